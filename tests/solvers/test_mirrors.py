"""Kin-Kon-Kan, Shivers and their hybrid against their referees."""

from dataclasses import replace
from itertools import product
from math import inf
from random import Random

import pytest

from puzzles.clue_types import BEAM, DASHED, LETTER, NUMBER, SHADED
from puzzles.errors import InputError
from puzzles.samples import sample_text
from solvers.applying import apply
from solvers.engine.board import Board
from solvers.engine.formula import Formula
from solvers.engine.search import Search
from solvers.genres.objects.kin_kon_kan_shivers import KIN_KON_KAN_SHIVERS
from solvers.hybrids import letter_counts
from solvers.loading import load
from solvers.proof import Status, letter_values, prove
from tests.agreement import as_grid, assert_agrees, make, random_borders, scatter
from tests.faults import lone_faults
from tests.referees import mirrors
from tests.referees.common import Grid, all_cells, beside, exits, on_line
from tests.referees.mirrors import beam, bounces, mirror_layouts, paths, zigzags


def beams_through(puzzle, grid):
    """Each beam that the mirrors allow, as its two places and its cells."""
    cells = all_cells(puzzle)
    for place in sorted({other for cell in cells for other in beside(cell)} - cells):
        passed, way_out = beam(puzzle, grid, place)
        if place < way_out:
            yield (place, way_out), passed


def kin_kon_kan(rng):
    rows, cols = rng.choice([(3, 4), (4, 3), (2, 5)])
    borders, holes = random_borders(rng, rows, cols, rng.randint(3, 5)), frozenset(scatter(rng, rows, cols, 1))
    bare = make("kin-kon-kan", rows, cols, borders=borders, regionless=holes)
    grids = [Grid(marks=layout) for layout in mirror_layouts(bare)]
    planted, ends = rng.choice(grids), []
    for places, cells in beams_through(bare, planted):
        count, letter = bounces(planted, cells), rng.choice("ABCD")
        if rng.random() < (0.6 if count else 0.1):
            ends += [(place, BEAM, rng.choice([(letter,), (letter, count), (letter, "?")])) for place in places]
    return make("kin-kon-kan", rows, cols, ends, borders=borders, regionless=holes), grids


def shiver_clues(rng, grid, most):
    for cell in rng.sample(sorted(on_line(grid)), rng.randint(0, most)):
        length = next(len(path) for path in paths(grid) if cell in path)
        if len(exits(grid, cell)) == 1 and rng.random() < 0.5:
            yield cell, DASHED
        else:
            yield cell, NUMBER, (max(3, length),)


def shivers(rng):
    rows, cols = rng.choice([(3, 4), (4, 3), (2, 6)])
    shade = [(cell, SHADED) for cell in scatter(rng, rows, cols, rng.randint(0, 1))]
    cells = all_cells(make("shivers", rows, cols)) - {cell for cell, _ in shade}
    grids = [Grid(lines=lines) for lines in zigzags(cells)]
    letters = [(cell, LETTER, (rng.choice("AAB"),)) for cell in rng.sample(sorted(cells), rng.randint(0, 3))]
    return make("shivers", rows, cols, [*shade, *letters, *shiver_clues(rng, rng.choice(grids), 2)]), grids


def kin_kon_kan_shivers(rng):
    while True:
        borders = random_borders(rng, 3, 4, rng.randint(3, 4))
        shade = [(cell, SHADED) for cell in scatter(rng, 3, 4, rng.randint(0, 1))]
        bare = make("kin-kon-kan-shivers", 3, 4, shade, borders=borders)
        cells = all_cells(bare) - bare.regionless
        grids = [
            Grid(lines=lines, marks=layout)
            for layout in mirror_layouts(bare)
            for lines in zigzags(cells - dict(layout).keys())
        ]
        for grid in rng.sample(grids, min(len(grids), 200)):
            if lettered := letters_for(rng, bare, grid):
                extra = [*lettered, *shiver_clues(rng, grid, 1)]
                puzzle = make("kin-kon-kan-shivers", 3, 4, shade + extra, borders=borders)
                if not any(mirrors.kin_kon_kan_shivers(puzzle, grid)):
                    return puzzle, grids


def letters_for(rng, puzzle, grid):
    """Beams that light every mirror, and a letter for each shiver that can have one; nothing if none can."""
    found, dark, lettered = [], set(dict(grid.marks)), False
    beams = sorted(beams_through(puzzle, grid), key=lambda item: -bounces(grid, item[1]))
    for letter, (places, cells) in zip("ABCDEFG", beams, strict=True):
        if dark.intersection(cells):
            dark.difference_update(cells)
            found += [(place, BEAM, (letter,)) for place in places]
            for path in paths(grid):
                if len(path) == bounces(grid, cells) and path.intersection(cells) and not lettered:
                    found.append((rng.choice(sorted(path)), LETTER, (letter,)))
                    lettered = True
    return found if lettered else []


_RULES = {
    kin_kon_kan: {"one-mirror", "beam-pairs", "beam-bounces", "mirror-lit"},
    shivers: {f"shivers-{rule}" for rule in ("turn", "three-cells", "open", "avoid-shade", "cover")}
    | {"shiver-end", "shiver-length", "shiver-letter"},
}


@pytest.mark.parametrize(("draw", "count"), [(kin_kon_kan, 10), (shivers, 6), (kin_kon_kan_shivers, 2)])
def test_encoding_agrees_with_referee(draw, count):
    rng, referee = Random(1), getattr(mirrors, draw.__name__)
    counts = [assert_agrees(puzzle, referee, grids) for puzzle, grids in (draw(rng) for _ in range(count))]
    assert any(counts), "no puzzle had a solution, so the test shows little"


def test_letters_hold_beyond_the_counts_encoded_up_front(monkeypatch):
    monkeypatch.setattr(letter_counts, "_USUAL_COUNT", 1)
    rng = Random(3)
    assert sum(assert_agrees(puzzle, mirrors.shivers, grids) for puzzle, grids in (shivers(rng) for _ in range(5)))


@pytest.mark.parametrize("draw", _RULES)
def test_diagnosis_names_the_one_broken_rule(draw):
    rng = Random(2)
    cases = ((puzzle, [*slips(puzzle), *grids]) for puzzle, grids in (draw(rng) for _ in range(60)))
    assert lone_faults(cases, getattr(mirrors, draw.__name__), _RULES[draw]) == dict.fromkeys(_RULES[draw], True)


@pytest.mark.parametrize("rule", ["mirror-or-shiver", "beams-avoid-shade", "letter-bounces", "shiver-on-beam"])
def test_diagnosis_names_each_rule_that_joins_the_hybrid(rule):
    sample = load(sample_text("kin-kon-kan-shivers")).puzzle
    puzzle = replace(sample, clues=tuple(clue for clue in sample.clues if clue.type is not NUMBER))
    board = Board(Formula(explaining=False), puzzle)
    apply(KIN_KON_KAN_SHIVERS.extend("lax", "Lax", without=[rule]), board)
    grids = []
    with Search(board.formula, inf) as search:
        while len(grids) < 50 and (model := search.solve()):
            grids.append(as_grid(puzzle, board.marks(model)))
            search.add([board.differs_from(model)])
    assert lone_faults([(puzzle, grids)], mirrors.kin_kon_kan_shivers, {rule}) == {rule: True}


def slips(puzzle):
    """A solution with one line or mirror more or fewer."""
    solution = prove(puzzle).solution
    if solution:
        grid = as_grid(puzzle, solution)
        if grid.lines:
            yield from (grid._replace(lines=grid.lines ^ {line}) for line in puzzle.pairs)
        if grid.marks:
            empty = all_cells(puzzle) - dict(grid.marks).keys()
            yield from (grid._replace(marks=grid.marks | {mark}) for mark in product(sorted(empty), "/"))


def test_a_long_shiver_gives_its_letter_a_value():
    puzzle = make("shivers", 2, 7, [((0, 0), LETTER, ("A",)), ((1, 6), NUMBER, (14,)), ((0, 0), DASHED)])
    proof = prove(puzzle)
    assert proof.status is Status.UNIQUE
    assert letter_values(puzzle, proof.solution) == {"A": 14}


def test_huge_numbers_have_no_solution():
    ends = [((-1, 0), BEAM, ("A", 99_999)), ((0, -1), BEAM, ("A",))]
    assert prove(make("kin-kon-kan", 3, 4, ends)).status is Status.NONE
    assert prove(make("shivers", 3, 4, [((0, 0), NUMBER, (99_999,))])).status is Status.NONE


@pytest.mark.parametrize(
    ("rules", "given", "cause"),
    [
        ("kin-kon-kan", [((-1, 0), BEAM, ("A",))], "lacks its other end"),
        ("shivers", [((0, 0), NUMBER, (2,))], "at least 3"),
        ("shivers", [((0, 0), SHADED), ((0, 0), DASHED)], "is shaded"),
        ("kin-kon-kan-shivers", [((0, 0), LETTER, ("A",))], "has no beam"),
        ("kin-kon-kan-shivers", [((-1, c), BEAM, ("A",)) for c in range(4)], "exactly two"),
    ],
)
def test_senseless_clues_are_refused(rules, given, cause):
    with pytest.raises(InputError, match=cause):
        make(rules, 3, 4, given)
