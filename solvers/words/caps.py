"""Upper bounds that a proof can prune by."""

from solvers.engine.formula import Clauses
from solvers.language.scope import Here
from solvers.language.terms import Claim, Number


class Capped(Claim):
    number: Number
    most: Number
    is_surveyed = True

    def survey(self, at: Here) -> None:
        if (most := self.most.amount(at)) is not None:
            self.number.survey_bounds(at, 0, most.high)

    def define(self, at: Here) -> int:
        return (self.number <= self.most).literal(at)

    def affirm(self, at: Here) -> Clauses:
        return (self.number <= self.most).affirm(at)


def capped(number: Number, most: Number) -> Claim:
    """`number <= most`, where the puzzle alone settles `most`. A proof then never offers a larger digit."""
    return Capped(number, most)
