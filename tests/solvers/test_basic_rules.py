"""Each rule of the six basic genres, broken alone."""

import pytest

from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.referees import basics

RING = "11 14 34 31 11"
HALVES = "aaabbb/aaabbb/aaabbb"

BREACHES = [
    Breach("masyu", "loop-path", ".o../..../....", {"lines": "11 13 23 21 11, 23 24"}),
    Breach("masyu", "one-loop", ".o.../.....", {"lines": "11 13 23 21 11, 14 15 25 24 14"}),
    Breach("masyu", "white-circle", "..o../...../.....", {"lines": "11 15 35 31 11"}),
    Breach("masyu", "black-circle", "*.../..../....", {"lines": "11 12 32 31 11"}),
    Breach("masyu", "full-option", ".o../..../....", {"lines": "11 13 23 21 11"}, more="options.full = true"),
    Breach("yajilin", "loop-path", "..../.??./....", {"lines": "11 14 34 31 21"}),
    Breach("yajilin", "one-loop", "..../....", {"lines": "11 12 22 21 11, 13 14 24 23 13"}),
    Breach("yajilin", "shade-or-loop", "..../....", {"lines": "11 13 23 21 11", "shade": "...#/...."}),
    Breach("yajilin", "shaded-apart", "..../....", {"lines": "11 13 23 21 11", "shade": "...#/...#"}),
    Breach("yajilin", "arrow-count", ". . . ./. 0> . ./. . . .", {"lines": RING, "shade": "..../..#./...."}),
    Breach(
        "yajilin",
        "shade-outside",
        "..../.?../....",
        {"lines": RING, "shade": "..../..#./...."},
        more="options.outside = true",
    ),
    Breach("country-road", "loop-path", "..../..../....", {"lines": f"{RING}, 21 22"}, "aabb/aabb/aabb"),
    Breach("country-road", "one-loop", "...../.....", {"lines": "11 12 22 21 11, 14 15 25 24 14"}, "abbbb/abbbb"),
    Breach("country-road", "one-pass", "..../....", {"lines": "11 12 22 21 11"}, "aabb/aabb"),
    Breach("country-road", "border-cells", "..../..../....", {"lines": RING}, "aabb/aabb/aabb"),
    Breach("country-road", "region-loop-count", "4.../....", {"lines": "12 13 23 22 12"}, "aabb/aabb"),
    Breach("heyawake", "given-shading", "x.../....", {"shade": "#.../...."}),
    Breach("heyawake", "shaded-apart", "..../....", {"shade": "##../...."}),
    Breach("heyawake", "unshaded-connected", "..../....", {"shade": ".#../..#."}),
    Breach("heyawake", "two-borders", "..../....", {"shade": "#.../...."}, "aaaa/bccd"),
    Breach("heyawake", "region-shaded-count", "1.../....", {"shade": "...#/...."}, "aabb/aabb"),
    Breach("lits", "given-shading", "x...../....../......", {"shade": "######/#...#./......"}, HALVES),
    Breach("lits", "one-tetromino", "....../....../......", {"shade": "######/#...#./#....."}, HALVES),
    Breach("lits", "shaded-connected", "....../....../......", {"shade": "###.../#...#./...###"}, HALVES),
    Breach("lits", "no-shaded-2x2", "....../....../......", {"shade": ".#####/.##.#./......"}, HALVES),
    Breach(
        "lits",
        "tetrominoes-differ",
        "....../....../......",
        {"shade": "######/#....#/......"},
        HALVES,
    ),
    Breach(
        "lits",
        "tetromino-neighbours",
        "1...../....../....../......",
        {"shade": "######/#...#./####../......"},
        "aaabbb/aaabbb/cccccc/cccccc",
    ),
    Breach("yin-yang", "given-shading", "...x/..../....", {"shade": "####/#.#./#..."}),
    Breach("yin-yang", "given-circles", "...o/..../....", {"shade": "####/#.#./#..."}),
    Breach("yin-yang", "shaded-connected", "..../..../....", {"shade": "#.../..#./#..."}),
    Breach("yin-yang", "unshaded-connected", "..../..../....", {"shade": ".###/##.#/.###"}),
    Breach("yin-yang", "no-shaded-2x2", "..../..../....", {"shade": "..../.##./.##."}),
    Breach("yin-yang", "no-unshaded-2x2", "..../..../....", {"shade": "####/#..#/#..#"}),
    Breach("yin-yang", "region-piece-count", "2.../..../....", {"shade": "####/#.#./#..."}, "aaaa/bbbb/bbbb"),
]


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_grid_breaks_only_its_rule(breach):
    assert_only_breach(breach, basics)


def test_every_rule_has_a_grid():
    assert not unbroken_rules(BREACHES)
