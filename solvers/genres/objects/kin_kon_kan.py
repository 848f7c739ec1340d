"""Kin-Kon-Kan: a mirror in each region, and beams that pair up."""

from puzzles.clue_types import BEAM
from puzzles.pens import MIRRORS
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule, Ruleset
from solvers.language.scope import Saying, Site
from solvers.rules.credits import NIKOLI
from solvers.words.around import cells
from solvers.words.beams import beams_pair_up, bounces, lit
from solvers.words.clues import value
from solvers.words.counting import count
from solvers.words.logic import each, given, when
from solvers.words.marks import empty
from solvers.words.sites import CELLS, REGIONLESS, REGIONS

_MIRROR = ~empty


def _say_bounces(_: Puzzle, site: Site) -> Saying:
    assert site.clue
    letter, count = site.clue.values[0], site.clue.number
    times = {0: "meets no mirror", 1: "bounces once", 2: "bounces twice"}.get(count or 0, f"bounces {count} times")
    return Saying(f"Beam {letter}, from {{at}}, {times}.")


ONE_MIRROR = Rule(
    "one-mirror",
    "Put exactly one diagonal mirror in each region, and none elsewhere. Mirrors reflect on both sides.",
    each(REGIONS, count(_MIRROR[cells]) == 1, "The region at {at} holds exactly one mirror.", effort=0.6, obvious=True),
    given(REGIONLESS, empty, "{at} is in no region, so it has no mirror."),
)
_PAIRS = Rule(
    "beam-pairs",
    "A beam enters at each letter outside the grid, turns at every mirror, and must leave at another place with "
    "the same letter. Beams may cross.",
    beams_pair_up,
)
_BOUNCES = Rule(
    "beam-bounces",
    "A number by a letter counts that beam's bounces, and a mirror met twice counts twice. "
    "Without a number, the beam may bounce any number of times.",
    each(BEAM, bounces == value, _say_bounces),
)
_LIT = Rule(
    "mirror-lit",
    "Every mirror is met by some beam.",
    each(CELLS, when(_MIRROR, lit), "A mirror at {at} would have to be met by a beam."),
)

KIN_KON_KAN = Ruleset("kin-kon-kan", "Kin-Kon-Kan", (MIRRORS,), (ONE_MIRROR, _PAIRS, _BOUNCES, _LIT), credit=NIKOLI)
