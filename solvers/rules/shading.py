"""Rules about which cells are shaded."""

from puzzles.clue_types import NUMBER, OUTSIDE, REGION_NUMBER, SHADED, UNSHADED
from puzzles.clues import ClueType
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule
from solvers.language.terms import Claim
from solvers.words.around import ray, region, ways
from solvers.words.checks import numbers_from
from solvers.words.clues import value
from solvers.words.counting import count, run, total
from solvers.words.graphs import connected, no_ring
from solvers.words.logic import each, given
from solvers.words.marks import shaded, unshaded
from solvers.words.patterns import forbid
from solvers.words.sites import REGIONLESS


def _opening(puzzle: Puzzle) -> str:
    any_given = puzzle.clues_of(SHADED, UNSHADED)
    return "Shade some cells." + (" Cells given as shaded or crossed out stay so." if any_given else "")


def _all_connected(colour: Claim) -> Rule:
    return Rule(f"{colour.adjective}-connected", f"All {colour.adjective} cells are connected.", connected(colour))


def _no_2x2(colour: Claim) -> Rule:
    say = f"The 2x2 from {{at}} to {{last}} cannot be all {colour.adjective}."
    text = f"No 2x2 block is wholly {colour.adjective}."
    return Rule(f"no-{colour.adjective}-2x2", text, forbid(colour, "##/##", say=say, effort=0.7))


GIVEN_SHADING = Rule(
    "given-shading",
    "Shade some cells.",
    given(SHADED, shaded, "{at} is given as shaded."),
    given(UNSHADED, unshaded, "{at} is given as unshaded."),
    tell=_opening,
)
SHADED_APART = Rule(
    "shaded-apart",
    "No two shaded cells share a side.",
    forbid(shaded, "##", say="{at} and {last} are adjacent, so not both are shaded.", effort=0.4, obvious=True),
)
SHADED_CONNECTED, UNSHADED_CONNECTED = _all_connected(shaded), _all_connected(unshaded)
NO_SHADED_2X2, NO_UNSHADED_2X2 = _no_2x2(shaded), _no_2x2(unshaded)
NO_UNSHADED_RING = Rule("no-unshaded-ring", "The unshaded cells never close into a ring.", no_ring(unshaded))
REGION_COUNTS = Rule(
    "region-shaded-count",
    "A number counts the shaded cells in its region.",
    each(REGION_NUMBER, count(shaded[region]) == value, "The {n} at {at} counts the shaded cells of its region."),
    optional=True,
)
ONLY_IN_REGIONS = each(REGIONLESS, unshaded, "{at} is in no region, so it is unshaded.", obvious=True)


def clues_unshaded(
    *types: ClueType, text: str = "Cells with a clue stay unshaded.", name: str = "clues-unshaded"
) -> Rule:
    return Rule(name, text, given(types, unshaded, "The clue cell {at} is unshaded."))


def numbers_unshaded(number: ClueType = NUMBER) -> Rule:
    return clues_unshaded(number, text="Cells with a number stay unshaded.")


def numbers_see(number: ClueType = NUMBER) -> Rule:
    say = "The {n} at {at} sees exactly {n} unshaded cell{s}, itself included."
    return Rule(
        "cells-seen",
        "A number counts the unshaded cells that it sees along its row and column, itself included. "
        "Only shading and the edge of the grid block its view.",
        numbers_from(1, number, "it always sees its own cell"),
        each(number, total(run(unshaded, ray)[ways]) + 1 == value, say, effort=1.2),
    )


def outside_counts(counted: Claim = shaded, what: str = "shaded cells") -> Rule:
    return Rule(
        "outside-count",
        f"A number outside the grid counts the {what} in its row or column.",
        each(OUTSIDE, count(counted[ray]) == value, f"The {{n}} beside {{line}} counts its {what}."),
        optional=True,
    )
