"""Words that refuse a senseless puzzle. They say nothing of the answer."""

from collections.abc import Callable, Iterator
from dataclasses import field
from functools import cached_property
from operator import attrgetter

from puzzles.clues import ClueType
from puzzles.errors import InputError
from puzzles.puzzle import Puzzle
from solvers.engine.formula import FALSE
from solvers.engine.wording import fill
from solvers.language.places import Sites
from solvers.language.scope import Here, Site
from solvers.language.terms import Claim, Number
from solvers.words.clues import value
from solvers.words.logic import as_sites, worded
from solvers.words.sites import Clues


class _Check(Claim):
    @cached_property
    def states(self) -> frozenset[str]:
        return frozenset()

    def state(self, at: Here) -> None:
        pass


class Checked(_Check):
    checker: Callable[[Puzzle], None]

    def check(self, at: Here) -> None:
        self.checker(at.scope.puzzle)


class Require(_Check):
    sites: Sites
    claim: Claim
    by_values: bool  # the claim minds only what is written in a clue
    message: str = field(compare=False)

    def check(self, at: Here) -> None:
        for here in self._unlike(at):
            if self.claim.literal(here) == FALSE:
                site = here.site
                raise InputError(
                    fill(worded(self.message, site), at.scope.puzzle, site.cells or [here.cell], site.clue)
                )

    def _unlike(self, at: Here) -> Iterator[Here]:
        """Of clues that the claim cannot tell apart, only the first."""
        if self.sites.are_none(at):
            return
        if not (type(self.sites) is Clues and self.by_values):
            yield from self.sites.visit(at)
            return
        every = reversed(at.scope.puzzle.clues_of(*self.sites.types))
        for clue in sorted({clue[2:]: clue for clue in every}.values(), key=attrgetter("cells")):
            yield at.entering(Site(clue.cells, clue), clue.cell, clue.directions[:1] or at.way)


def require(sites: Sites | ClueType | tuple[ClueType, ...], claim: Claim, message: str) -> Claim:
    """Refuses a puzzle whose clues alone make the claim false at a site."""
    return Require(as_sites(sites), claim, claim.reach == 0, message)


def numbers_from(least: int, clue_type: ClueType, reason: str) -> Claim:
    message = f"The number at {{at}} is {{n}}, but {reason}. Make it {least} or more, or a ?."
    return require(clue_type, value >= least, message)


def numbers_within(least: int, most: Number, clue_type: ClueType, message: str) -> Claim:
    """`most` is the same for every clue."""
    return Require(as_sites(clue_type), (value >= least) & (value <= most), by_values=True, message=message)


def checked_by(checker: Callable[[Puzzle], None]) -> Claim:
    """The function raises `InputError`. It must not mind a clue's values, which a modifier may let lie."""
    return Checked(checker)


def square_grid(puzzle: Puzzle) -> None:
    if puzzle.rows != puzzle.cols:
        raise InputError(
            f"{puzzle.genre.name} needs a square grid, and this one has {puzzle.rows} rows and {puzzle.cols} columns. "
            "Check its size."
        )


def no_zero_in_a_list(puzzle: Puzzle) -> None:
    for clue in puzzle.clues:
        if len(clue.values) > 1 and 0 in clue.values:
            raise InputError(f"The clue at {puzzle.place_name(clue.cell)} lists a run of 0 cells. Use 0 only alone.")
