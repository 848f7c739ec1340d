"""What the shading genres say of grids that break one rule, and of clues that make no sense."""

import pytest

from puzzles.errors import InputError
from puzzles.marks import from_layers
from solvers.catalog import find_ruleset
from solvers.diagnosis import find_broken
from solvers.loading import load
from solvers.proof import Status, encode, prove
from tests.referees import shading, shading_classics
from tests.referees.common import Grid

BRIDGE = 'bridges = ["r1c1 r1c2 r1c3"]'
CELLS = 'shapes = ["#", "#"]'
ROOMS = 'regions = """\na b c d\ne f g h\ni j k k\n"""'
HALVES = "[options]\nsubgrids = [1, 2]\neach_once = "


def read(rules, grid, more=""):
    """A puzzle from a grid with rows split by `/`, and more lines of a puzzle file."""
    rows = "\n".join(" ".join(row) if " " not in grid else row for row in grid.split("/"))
    return load(f'rules = "{rules}"\ngrid = """\n{rows}\n"""\n{more}').puzzle


@pytest.mark.parametrize(
    ("rules", "grid", "more", "drawing", "rule"),
    [
        ("kurodoko", "3../...", "", ".../...", "cells-seen"),
        ("kurodoko", "?../...", "", "#../...", "clues-unshaded"),
        ("sundoko", ".../...", BRIDGE, "#.#/#..", "lenses"),
        ("sundoko", ".../...", BRIDGE, "#.#/###", "lenses"),
        ("sundoko", ".../...", BRIDGE, "#.#/.#.", "lenses"),
        ("sundoko", "..../....", 'bridges = ["r1c1 r2c1 r2c2 r2c3 r1c3"]', "#.#./#.#.", "bridge-cells"),
        ("snake", ".../...", "", "###/.#.", "snake-path"),
        ("snake", ".../...", "", "#.#/#.#", "snake-path"),
        ("snake", "..../..../....", "", "###./#.#./###.", "snake-path"),
        ("snake", "..../..../....", "", "###./#.#./##..", "snake-apart"),
        ("snake", ".*./...", "", "###/...", "snake-circles"),
        ("snake", "o../...", "", "###/...", "snake-circles"),
        ("snake", ".../...", 'left = "2 ."', "###/...", "outside-count"),
        ("shape", ".../...", CELLS, "#../...", "shape-bank"),
        ("shape", ".../...", CELLS, "#../.#.", "shapes-apart"),
        ("nurikabe", "2../...", "", ".##/##.", "islands"),
        ("nurikabe", "2../...", "", "..#/.##", "islands"),
        ("cave", "..../..../....", "", "..../.#../....", "shaded-reach-edge"),
        ("tapa", ".2./...", "", "#../##.", "ring-runs"),
        ("hitori", "121/345", "", ".../.#.", "no-unshaded-repeats"),
        ("norinori", ".../...", "", "#.#/...", "dominoes"),
        ("norinori", "..../....", "", "#..#/#..#", "two-per-region"),
        ("nurimisaki", "3.?/...", "", ".#./...", "capes"),
        ("nurimisaki", "?.../..../....", "", "..../###./....", "no-other-capes"),
        ("nurimaze", "SG../..../....", ROOMS, "..../#.#./#.#.", "regions-one-colour"),
        ("nurimaze", "SG../..../....", ROOMS, "...#/.#.#/....", "no-unshaded-ring"),
        ("nurimaze", "S.G./..../o...", ROOMS, "..../.###/....", "maze-route"),
        ("shady-combination", "..../....", HALVES + '["heyawake", "yin-yang"]', "..../..#.", "seams-match"),
        ("shady-combination", "..../....", HALVES + '["heyawake", "yin-yang"]', "..../....", "each-once"),
    ],
)
def test_the_one_broken_rule_is_named(rules, grid, more, drawing, rule):
    puzzle, layers = read(rules, grid, more), {"shade": drawing.split("/")}
    referee = getattr(shading, rules.replace("-", "_"), None) or getattr(shading_classics, rules)
    assert set(referee(puzzle, Grid.from_layers(layers))) == {rule}
    reasons = find_broken(puzzle, prove(puzzle).solution, from_layers(layers, puzzle.rows, puzzle.cols))
    assert rule in {reason.rule for reason in reasons}


def test_a_snake_beside_a_lens_breaks_the_rule_on_kinds():
    puzzle = read("sss", "..../..../*..*", BRIDGE)
    drawing = from_layers({"shade": ["#.#.", "..#.", "####"]}, 3, 4)
    assert "kinds-apart" in {reason.rule for reason in find_broken(puzzle, prove(puzzle).solution, drawing)}


@pytest.mark.parametrize(
    ("rules", "grid", "more", "cause"),
    [
        ("kurodoko", "0../...", "", "r1c1 is 0"),
        ("nurikabe", "0../...", "", "r1c1 is 0"),
        ("nurimisaki", "1../...", "", "2 or more"),
        ("tapa", "0,1 . ./. . .", "", "run of 0"),
        ("nurimaze", "S.o/...", "", "no goal"),
        ("nurimaze", "S.S/G..", "", "2 starts"),
        ("shape", ".../...", "", "no bank"),
        ("shape", ".../...", 'shapes = ["#.#"]', "piece"),
        ("sundoko", ".../...", 'bridges = ["r1c1 r1c2"]', "no mirror line"),
        ("sss", ".../...", 'bridges = ["r1c1 r1c2 r1c3 r2c3"]', "no mirror line"),
        ("sundoko", ".../...", 'bridges = ["r1c1 r2c2 r1c3"]', "not a path"),
        ("shady-combination", "..../....", HALVES + '["lits"]', "one ruleset for each subgrid"),
        ("shady-combination", "..../....", HALVES + '["lits", "masyu"]', "not shading"),
        ("shady-combination", "..../....", HALVES + '["lits", "shady-combination"]', "again"),
        ("shady-combination", "1..1/....", HALVES + '["lits", "norinori"]', "Norinori cannot read"),
        ("shady-combination", "*.../....", HALVES + '["lits", "heyawake"]', "the left subgrid"),
    ],
)
def test_senseless_clues_are_refused(rules, grid, more, cause):
    with pytest.raises(InputError, match=cause):
        read(rules, grid, more)


@pytest.mark.parametrize("rules", ["kurodoko", "cave", "nurikabe", "nurimisaki", "tapa", "sundoko"])
def test_a_huge_number_has_no_solution(rules):
    assert prove(read(rules, "99999 . ./. . .")).status is Status.NONE


def test_a_bank_too_large_for_the_grid_has_no_solution():
    assert prove(read("shape", "/".join(["." * 10] * 9), 'shapes = "pentominoes"'), 10).status is Status.NONE


def test_subgrids_are_named_in_facts_and_their_rules_are_described():
    puzzle = read("shady-combination", "..../....", HALVES + '["cave", "country-road"]\nloop_apart = true')
    assert "the left subgrid is Cave" in {fact.text for fact in encode(puzzle, explaining=True).formula.facts}
    text = find_ruleset("shady-combination").describe(puzzle)
    assert find_ruleset("cave").text in text
    assert "always joined" in text
    assert "LITS" not in text


def test_a_list_of_numbers_makes_its_subgrid_tapa():
    puzzle = read("shady-combination", ". . . . . ./. 1,5 . . . ./. . . . . .", HALVES + '["cave", "tapa"]')
    assert "Cave cannot read the clues of the left subgrid." in {
        group.label.text for group in encode(puzzle, explaining=True).formula.groups if group.label
    }
