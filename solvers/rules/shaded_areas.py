"""Rules about the connected areas of one colour: their shapes, their sizes and how they touch."""

from dataclasses import replace

from puzzles.clue_types import BLACK, NUMBER, POINTER, WHITE, gives_shade
from puzzles.clues import ClueType
from solvers.engine.rule import Rule
from solvers.language.terms import Claim, any_of
from solvers.words.areas import area, some_per_area
from solvers.words.around import facing, near, neighbours, offset, ray
from solvers.words.checks import require
from solvers.words.clues import has, is_known, value
from solvers.words.counting import count, run, some
from solvers.words.logic import each, given, named, said, when
from solvers.words.marks import shaded, unshaded
from solvers.words.patterns import forbid
from solvers.words.sites import CELLS
from solvers.words.spreading import adjoins, linked

CORNER_NEIGHBOURS = near((-1, -1), (-1, 1), (1, -1), (1, 1))
_PARTNERS = count(shaded[neighbours])

HAS_PARTNER = when(shaded, _PARTNERS >= 1)
DOMINOES = Rule(
    "dominoes",
    "Every connected area of shaded cells is a domino.",
    each(CELLS, HAS_PARTNER, "If {at} is shaded, it needs a partner to make a domino.", effort=0.7),
    each(
        CELLS, when(shaded, _PARTNERS <= 1), "A domino through {at} cannot take a third cell.", effort=0.4, obvious=True
    ),
)
SOME_SHADING = Rule("some-shading", "", said(some(shaded[CELLS]), "At least one cell is shaded.", effort=1.5))
"""Said by "Shade some cells", for the genres in which puzz.link fails an empty grid."""
CIRCLES_GIVEN = Rule(
    "given-circles",
    "A black circle is shaded, and a white circle is not.",
    given(replace(BLACK, gives=gives_shade(1)), shaded, "The black circle at {at} is shaded."),
    given(replace(WHITE, gives=gives_shade(0)), unshaded, "The white circle at {at} is unshaded."),
)


def _no_bend(colour: Claim, shape: str) -> Claim:
    say = f"A {shape} cannot bend, so the 2x2 from {{at}} to {{last}} cannot have just three {colour.adjective} cells."
    return forbid(colour, "##/#.", say=say, effort=0.7)


def all_rectangles(colour: Claim) -> Rule:
    text = f"Every connected area of {colour.adjective} cells is a rectangle, which may be a square."
    return Rule(f"{colour.adjective}-rectangles", text, _no_bend(colour, "rectangle"))


def all_squares(colour: Claim) -> Rule:
    is_top_left = colour & ~colour[offset(-1, 0)] & ~colour[offset(0, -1)]
    width, height = (run(colour, ray)[facing(way)] for way in "es")
    say = f"If {{at}} is the top left corner of the {colour.adjective} cells there, they go as far down as across."
    return Rule(
        f"{colour.adjective}-squares",
        f"Every connected area of {colour.adjective} cells is a square.",
        _no_bend(colour, "square"),
        each(CELLS, when(is_top_left, width == height), say),
    )


def no_rectangles(colour: Claim) -> Rule:
    diagonals = (-1, -1), (-1, 1), (1, -1), (1, 1)
    bends = any_of(colour[offset(r, 0)] & colour[offset(0, c)] & ~colour[offset(r, c)] for r, c in diagonals)
    say = f"No area of {colour.adjective} cells can be closed off as a rectangle."
    return Rule(
        f"no-{colour.adjective}-rectangles",
        f"No connected area of {colour.adjective} cells is a rectangle or a square.",
        said(some_per_area(area(colour), bends), say, effort=1.3),
    )


def all_linked(colour: Claim) -> Rule:
    text = f"All {colour.adjective} cells form one group, in which a touch at a corner is enough."
    return Rule(f"{colour.adjective}-linked", text, linked(colour))


def numbers_adjoin(number: ClueType) -> Rule:
    return Rule(
        "areas-beside",
        "A number is the total size of the shaded areas that share a side with its cell.",
        each(
            number,
            adjoins(named(shaded & ~has(number)), value),
            "The shaded areas beside the {n} at {at} have {n} cell{s} in all.",
        ),
    )


def arrows_count(text: str, condition: Claim, say: str) -> Rule:
    return Rule(
        "arrow-count",
        text,
        require(NUMBER, ~is_known(value), "The number at {at} has no arrow. Give it one, or make it a ?."),
        each(POINTER, when(condition, count(shaded[ray]) == value), say),
    )
