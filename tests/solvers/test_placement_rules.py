"""Each rule of the genres answered in digits or symbols, broken alone."""

import pytest

from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.referees import placement

EMPTY = "..../..../..../...."
BOXED = {"digit": "1234/3412/2143/4321"}
QUARTERS = "aabb/aabb/ccdd/ccdd"

BREACHES = [
    Breach("sudoku", "given-digits", "2.../..../..../....", BOXED),
    Breach("sudoku", "lines-differ", EMPTY, {"digit": "2134/3412/2143/4321"}),
    Breach("sudoku", "boxes-differ", EMPTY, {"digit": "1234/2341/3412/4123"}),
    Breach("skyscrapers", "given-digits", "2.../..../..../....", BOXED),
    Breach("skyscrapers", "lines-differ", EMPTY, {"digit": "1134/3412/2143/4321"}),
    Breach("skyscrapers", "buildings-seen", EMPTY, BOXED, more="top = '. . 3 .'"),
    Breach("kakuro", "white-digits", "#../...", {"digit": "512/123"}),
    Breach("kakuro", "runs-differ", "#../...", {"digit": "012/121"}),
    Breach("kakuro", "run-sum", r"\4 . ./. . .", {"digit": "012/123"}),
    Breach("akari", "walls-empty", "#../...", {"mark": "**./..*"}),
    Breach("akari", "all-lit", "#../...", {"mark": ".*./..."}),
    Breach("akari", "lamps-apart", "#../...", {"mark": ".*./*.*"}),
    Breach("akari", "wall-count", "2../...", {"mark": ".*./..*"}),
    Breach("star-battle", "line-stars", EMPTY, {"mark": "*.*./..../*.*./...."}, QUARTERS),
    Breach("star-battle", "region-stars", EMPTY, {"mark": ".*../...*/*.../..*."}, "aaaa/bbbb/bccc/dddd"),
    Breach("star-battle", "stars-apart", EMPTY, {"mark": "*.../..*./.*../...*"}, QUARTERS),
    Breach("shakashaka", "walls-empty", "..#/..#", {"mark": "431/12."}),
    Breach("shakashaka", "white-rectangles", "..#/..#", {"mark": "43./1.."}),
    Breach("shakashaka", "wall-count", "..0/..#", {"mark": "43./12."}),
]


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_grid_breaks_only_its_rule(breach):
    assert_only_breach(breach, placement)


def test_every_rule_has_a_grid():
    assert not unbroken_rules(BREACHES)
