"""Masyu's circles, and the twists on them: other fits, a choice of fit, skipping, and lying about their place."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzles.clue_types import BLACK, WHITE
from puzzles.clues import ClueType
from puzzles.options import Option, OptionType
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule
from solvers.engine.wording import lowered
from solvers.language.scope import Here
from solvers.language.terms import Claim
from solvers.words.around import ahead, axes, back, neighbours, right, ways
from solvers.words.clues import Given
from solvers.words.hidden import arrivals, moved
from solvers.words.logic import each, when
from solvers.words.loops import visits
from solvers.words.marks import line, visited
from solvers.words.sites import CELLS

CIRCLES = (WHITE, BLACK)
SHADE_CIRCLES = Option(
    "shade_circles", OptionType.FLAG, "Circles may be shaded. By default they may only if every cell holds one."
)


class Fit(NamedTuple):
    """What the loop does in a circle's cell."""

    text: str  # completes "The loop ...", with {} for the circle
    claim: Claim
    prefix: str = ""  # starts the name of a rule that uses it


_LONG_ARM = line & line[ahead]
_STRAIGHT = each(ways, line ^ line[right])
_BENT = each(axes, line ^ line[back])

FITS_WHITE = Fit(
    "goes straight through {} and turns in the cell just before or after",
    _STRAIGHT & each(axes, ~(line & line[ahead] & line[ahead][back])),
)
FITS_BLACK = Fit(
    "turns on {} and goes straight through the next cell on both sides", _BENT & each(ways, when(line, line[ahead]))
)
SYUMA_WHITE = Fit(
    "goes straight through {} and turns in the next cell on both sides", _STRAIGHT & each(ways, ~_LONG_ARM), "syuma-"
)
SYUMA_BLACK = Fit(
    "turns on {} and goes straight through the next cell on at least one side",
    _BENT & ~each(ways, ~_LONG_ARM),
    "syuma-",
)


class _MaySkip(Given):
    option: Option

    def is_true(self, at: Here) -> bool:
        return _may_skip(self.option, at.scope.puzzle)


def _may_skip(skippable: bool | Option, puzzle: Puzzle) -> bool:
    if not isinstance(skippable, Option):
        return skippable
    chosen = puzzle.option(skippable.name)
    return len(puzzle.clues_of(*CIRCLES)) == len(puzzle.cells) if chosen is None else bool(chosen)


@dataclass(eq=False)
class Circle(Rule):
    """The loop visits every circle of one colour, and fits it. Each twist is a field, so that they combine freely."""

    type: ClueType
    fit: Fit
    deformed: Fit | None = None  # the black circle's fit, where that will do as well
    skippable: bool | Option = False  # whether the loop may miss it, or the option that decides
    lies: bool = False  # it moves first; this goes with `CIRCLES_MOVE`

    def __post_init__(self) -> None:
        twists = {"liar-": self.lies, "deformable-": self.deformed, "skippable-": self.skippable}
        self.name = "".join(filter(twists.get, twists)) + self.fit.prefix + self.type.noun.replace(" ", "-")
        self.text = self._general(bool(self.skippable))
        if isinstance(self.skippable, Option):
            self.text += f" It may miss one only under the option {self.skippable.name}."
            allowed = _MaySkip(self.skippable)
            self.statements = when(allowed, self._statement(True)), when(~allowed, self._statement(False))
        else:
            self.statements = (self._statement(self.skippable),)

    def describe(self, puzzle: Puzzle) -> str:
        return self._general(_may_skip(self.skippable, puzzle))

    def _statement(self, may_skip: bool) -> Claim:
        fits = self.fit.claim | self.deformed.claim if self.deformed else self.fit.claim
        claim = when(visited, fits) if may_skip else visited & fits
        if not self.lies:
            return each(self.type, claim, self._sentence("the {clue} at {at}", may_skip))
        say = f"The {{clue}} at {{at}} moves to an adjacent cell, and {lowered(self._sentence('that cell', may_skip))}"
        return each(self.type, moved(claim) if may_skip else moved(claim) & visits(neighbours), say, effort=1.5)

    def _general(self, may_skip: bool) -> str:
        return self._sentence(f"{'a' if may_skip else 'every'} {self.type.noun}", may_skip)

    def _sentence(self, place: str, may_skip: bool) -> str:
        otherwise = ", or else treats it as a black circle" if self.deformed else ""
        if may_skip:
            return f"If the loop visits {place}, it {self.fit.text.format('it')}{otherwise}."
        return f"The loop {self.fit.text.format(place)}{otherwise}."


WHITE_CIRCLE, BLACK_CIRCLE = Circle(WHITE, FITS_WHITE), Circle(BLACK, FITS_BLACK)
CIRCLES_MOVE = Rule(
    "circles-move-apart",
    "Every circle lies about its place: it first moves to an adjacent cell, and the rules hold for it there. "
    "No two end in one cell, but one may end where another began, and two may swap. You need not draw the moves.",
    each(CELLS, arrivals(*CIRCLES) <= 1, "No two circles can both move to {at}.", effort=0.6),
)
