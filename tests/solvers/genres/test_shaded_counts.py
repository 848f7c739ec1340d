"""The shading genres whose clues count cells, against their referees."""

import pytest

from tests.breaches import Breach, assert_only_breach, unbroken_rules
from tests.referees import shaded_counts
from tests.shading_puzzles import assert_seeded_puzzle_agrees

# Rows, columns, a seed that gives a puzzle with a solution, and any options.
PUZZLES = {
    "canal-view": [(2, 5, 0), (5, 2, 101), (3, 4, 204)],
    "kurochute": [(2, 5, 0), (5, 2, 105), (3, 4, 210)],
    "context": [(2, 5, 0), (5, 2, 108), (3, 4, 204)],
    "smullyanic-dynasty": [(2, 5, 0), (5, 2, 101), (3, 4, 202)],
    "yajisan-kazusan": [(2, 5, 3), (5, 2, 101), (3, 4, 204)],
    "tetro-chain": [(2, 5, 37), (4, 3, 103), (3, 4, 204)],
    "coral": [(2, 5, 44), (5, 2, 108), (3, 4, 207)],
    "creek": [(2, 5, 0), (5, 2, 108), (3, 4, 204)],
    "kakurasu": [(2, 5, 7), (5, 2, 103), (3, 4, 202)],
    "look-air": [(2, 5, 0), (5, 2, 101), (3, 4, 204)],
}
BREACHES = [
    Breach("canal-view", "given-shading", ".../.?x", {"shade": ".../..#"}),
    Breach("canal-view", "shaded-connected", ".../..0", {"shade": ".#./#.."}),
    Breach("canal-view", "no-shaded-2x2", "?../...", {"shade": ".##/.##"}),
    Breach("canal-view", "clues-unshaded", ".../..0", {"shade": ".../..#"}),
    Breach("canal-view", "shaded-seen", ".../..0", {"shade": ".../.#."}),
    Breach("kurochute", "given-shading", ".../.?x", {"shade": ".../..#"}),
    Breach("kurochute", "shaded-apart", ".../.1.", {"shade": "..#/..#"}),
    Breach("kurochute", "unshaded-connected", "?../...", {"shade": "..#/.#."}),
    Breach("kurochute", "clues-unshaded", "?../...", {"shade": "#../..."}),
    Breach("kurochute", "one-at-distance", ".../.1.", {"shade": ".../#.#"}),
    Breach("kurochute", "some-shading", "?../...", {"shade": ".../..."}),
    Breach("context", "given-shading", ".../.?x", {"shade": ".../..#"}),
    Breach("context", "shaded-apart", ".../..0", {"shade": ".../.##"}),
    Breach("context", "unshaded-connected", ".../..0", {"shade": ".#./#.."}),
    Breach("context", "context-count", ".../..0", {"shade": ".../.#."}),
    Breach("context", "some-shading", ".../..0", {"shade": ".../..."}),
    Breach("smullyanic-dynasty", "given-shading", ".../x.3", {"shade": ".../#.#"}),
    Breach("smullyanic-dynasty", "shaded-apart", ".2./2.3", {"shade": ".##/.##"}),
    Breach("smullyanic-dynasty", "unshaded-connected", ".../x.3", {"shade": ".#./..#"}),
    Breach("smullyanic-dynasty", "knights-and-knaves", ".2./2.3", {"shade": ".../..#"}),
    Breach("smullyanic-dynasty", "some-shading", ".../..0", {"shade": ".../..."}),
    Breach("yajisan-kazusan", "given-shading", ". . ./0^ . x", {"shade": ".../..#"}),
    Breach("yajisan-kazusan", "shaded-apart", ". . ./0^ . x", {"shade": ".../##."}),
    Breach("yajisan-kazusan", "unshaded-connected", ". . ./0^ . x", {"shade": "..#/.#."}),
    Breach("yajisan-kazusan", "arrow-count", ". . ./0^ . x", {"shade": "#../..."}),
    Breach("yajisan-kazusan", "some-shading", ". . ./0^ . x", {"shade": ".../..."}),
    Breach("tetro-chain", "given-shading", ".../#..", {"shade": ".../..."}),
    Breach("tetro-chain", "tetrominoes", ". . ./. 0> .", {"shade": ".../#.."}),
    Breach("tetro-chain", "shaded-linked", ". . . 2</. . . ./. 1v . ./. . . .", {"shade": ".##./..##/#.../###."}),
    Breach("tetro-chain", "tetrominoes-differ", "..../..?./....", {"shade": "###./#..#/.###"}),
    Breach("tetro-chain", "clues-unshaded", ". . ./. 0> .", {"shade": ".##/##."}),
    Breach("tetro-chain", "arrow-count", ". . ./. 0> .", {"shade": "###/..#"}),
    Breach("coral", "given-shading", "..../..x.", {"shade": "####/..#."}, "", "left = '4 1'"),
    Breach("coral", "shaded-connected", ".../...", {"shade": ".##/#.."}, "", "left = '2 .'"),
    Breach("coral", "no-shaded-2x2", ".../...", {"shade": ".##/.##"}, "", "left = '2 .'"),
    Breach("coral", "unshaded-reach-edge", "..../..../....", {"shade": ".##./.#.#/####"}, "", "top = '. . . ?'"),
    Breach("coral", "line-runs", ".../...", {"shade": ".../..."}, "", "left = '2 .'"),
    Breach(
        "creek",
        "given-shading",
        ".x./...",
        {"shade": ".#./..."},
        "",
        "[clues]\ncorner = ['? r0c2 r0c3 r1c2 r1c3', '0 r2c1 r2c2 r3c1 r3c2']",
    ),
    Breach(
        "creek",
        "unshaded-connected",
        ".../...",
        {"shade": "..#/.#."},
        "",
        "[clues]\ncorner = ['0 r2c3 r2c4 r3c3 r3c4']",
    ),
    Breach("creek", "corner-count", ".../...", {"shade": ".../..#"}, "", "[clues]\ncorner = ['0 r2c3 r2c4 r3c3 r3c4']"),
    Breach("creek", "some-shading", ".../...", {"shade": ".../..."}, "", "[clues]\ncorner = ['0 r2c3 r2c4 r3c3 r3c4']"),
    Breach("kakurasu", "given-shading", ".x./...", {"shade": ".##/..."}, "", "top = '0 . 1'"),
    Breach("kakurasu", "weighted-sums", ".../...", {"shade": ".../.#."}, "", "left = '. 3'"),
    Breach("kakurasu", "some-shading", ".../...", {"shade": ".../..."}, "", "top = '. . 0'\nleft = '0 .'"),
    Breach("look-air", "given-shading", ".../.?x", {"shade": ".../..#"}),
    Breach("look-air", "shaded-squares", ".../x.3", {"shade": "..#/.##"}),
    Breach("look-air", "squares-unlike", ".../.1.", {"shade": "#.#/.#."}),
    Breach("look-air", "shaded-cross", ".../x.3", {"shade": ".../..#"}),
    Breach("look-air", "some-shading", ".../..0", {"shade": ".../..."}),
]


@pytest.mark.parametrize("rules", PUZZLES)
def test_every_shading_is_judged_alike(rules):
    for recipe in PUZZLES[rules]:
        assert_seeded_puzzle_agrees(shaded_counts, rules, *recipe)


@pytest.mark.parametrize("breach", BREACHES, ids=str)
def test_a_grid_breaks_only_one_rule(breach):
    assert_only_breach(breach, shaded_counts)


def test_every_rule_has_such_a_grid():
    assert not unbroken_rules(BREACHES)
