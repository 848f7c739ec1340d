"""Grids of numbers that are no Latin square: some cells stay empty, or each region has its own range."""

from collections.abc import Callable
from dataclasses import replace

from puzzles.clue_types import GIVEN_DIGIT, WALL
from puzzles.clues import ClueType
from puzzles.errors import InputError
from puzzles.limits import MAX_NUMBER
from puzzles.options import Option
from puzzles.pens import DIGITS
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule
from solvers.language.terms import ALWAYS, Claim, Number
from solvers.words.around import ahead, back, cells, region, ring
from solvers.words.caps import capped
from solvers.words.checks import checked_by, require
from solvers.words.clues import how_many, value
from solvers.words.counting import count, reaches
from solvers.words.digits import digit, fill
from solvers.words.graphs import connected
from solvers.words.logic import each, given, let, named, same, when
from solvers.words.marks import shaded
from solvers.words.numbers import folded, listing
from solvers.words.occurrences import once_each
from solvers.words.patterns import forbid
from solvers.words.sites import CELLS, REGIONS, ROWS_AND_COLUMNS, SIDES

LARGE_DIGITS = replace(DIGITS, largest=MAX_NUMBER)
FULL_LARGE_DIGITS = replace(LARGE_DIGITS, everywhere=True)
REGION_SIZE = how_many(region)
LARGEST_REGION = folded(max, listing(1, folded(max, how_many(cells)[REGIONS])))
numbered = named(digit > 0)
"""A cell that the solver leaves empty has the digit 0."""

_GIVEN = "{at} is given[ as {n}]."
_MISPLACED = "The {n} at {at} is in a cell that takes no number. Move it."


def number_all(text: str, most: Number | int, blank: Claim = ~ALWAYS, givens: ClueType = GIVEN_DIGIT) -> Rule:
    return Rule(
        "given-digits",
        f"{text} Given numbers stay.",
        require(GIVEN_DIGIT, ~blank, _MISPLACED),
        fill(1, most, blank, says=("{at} holds a number from {range}.", "{at} takes no number.")),
        given(givens, digit == value, _GIVEN),
    )


def number_some(text: str, most: Number | int, blank: Claim = ~ALWAYS) -> Rule:
    return Rule(
        "given-digits",
        f"{text} Given numbers stay.",
        require(GIVEN_DIGIT, ~blank, _MISPLACED),
        fill(0, most, blank, says=("{at} cannot hold so large a number.", "{at} takes no number.")),
        given(GIVEN_DIGIT, (digit == value) & numbered, _GIVEN),
    )


def needs_range(option: Option, most: Callable[[Puzzle], int]) -> Claim:
    """Refuses a puzzle that does not say how many numbers or letters it has."""

    def check(puzzle: Puzzle) -> None:
        if puzzle.option(option.name) not in range(1, most(puzzle) + 1):
            raise InputError(
                f"{puzzle.genre.name} needs its range of {'letters' if option.range_from.isalpha() else 'numbers'}. "
                f"Set the option {option.name}, to at least 1 and at most {most(puzzle)}."
            )

    return checked_by(check)


def between(claim: Claim) -> Claim:
    """The claim holds somewhere ahead of this cell, and somewhere behind it."""
    return reaches(claim, ALWAYS) & reaches(claim, ALWAYS)[back]


def once_in_each_line(most: Number) -> Rule:
    return Rule(
        "once-in-line",
        "Every row and every column holds each of those numbers once.",
        each(ROWS_AND_COLUMNS, once_each(digit[cells], most), "Each number appears once in {site}.", effort=1.5),
    )


REST_SHADED = Rule(
    "rest-shaded",
    "The other cells are shaded, though you need not shade them.",
    given(CELLS, same(shaded, digit == 0), "{at} is either shaded or numbered."),
)
NUMBERED_REGIONS = (
    number_all("Put a number in every cell of every region.", LARGEST_REGION, blank=REGION_SIZE == 0),
    Rule(
        "region-numbers",
        "A region of N cells holds each of 1 to N once.",
        each(
            REGIONS,
            once_each(digit[cells], REGION_SIZE) & each(cells, capped(digit, REGION_SIZE)),
            "Each number from 1 up to its size appears once in {site}.",
        ),
        reads=(replace(WALL, is_hole=True),),
    ),
)
NEIGHBOURS_DIFFER = Rule(
    "neighbours-differ",
    "Equal numbers never share a side.",
    each(SIDES, when(numbered, digit != digit[ahead]), "{at} and {last} cannot hold the same number.", effort=0.6),
)
TOUCHING_DIFFER = Rule(
    "touching-differ",
    "Equal numbers never touch, even at a corner.",
    each(
        CELLS,
        when(REGION_SIZE > 0, let(lambda home: each(ring, digit != digit[home]))),
        "The number at {at} differs from all that touch it.",
        effort=0.7,
    ),
)
NUMBERS_CONNECTED = Rule(
    "numbers-connected",
    "All numbered cells are connected.",
    connected(numbered, "All numbered cells must stay connected."),
)
NO_NUMBERED_2X2 = Rule(
    "no-numbered-2x2",
    "No 2x2 block is wholly numbered.",
    forbid(numbered, "##/##", say="The 2x2 from {at} to {last} cannot be all numbers.", effort=0.7),
)
SIZE_IN_EACH_REGION = (
    number_some("Put numbers in some cells.", LARGEST_REGION),
    Rule(
        "one-in-region",
        "Every region holds exactly one number.",
        each(REGIONS, count(numbered[cells]) == 1, "There is exactly one number in {site}."),
    ),
    Rule(
        "region-size",
        "That number is the region's size, in cells.",
        given(
            CELLS,
            capped(digit, REGION_SIZE) & when(numbered, digit == REGION_SIZE),
            "A number at {at} is the size of its region.",
        ),
    ),
)
