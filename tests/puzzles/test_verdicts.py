"""Comparing a drawing with the solution."""

from functools import cache

from puzzles.marks import EDGES, Layer, Spot, drawn
from puzzles.samples import sample_text
from puzzles.verdicts import Verdict, givens, judge
from solvers.loading import load
from solvers.proof import prove


@cache
def sample(rules):
    puzzle = load(sample_text(rules)).puzzle
    return puzzle, prove(puzzle).solution


def only(marks, *layers):
    return {spot: value for spot, value in drawn(marks).items() if spot.layer in layers}


def test_implied_layer_may_be_left_out_but_not_be_wrong():
    puzzle, solution = sample("yajilin")
    loop, shade = only(solution, Layer.LINE_H, Layer.LINE_V), only(solution, Layer.SHADE)
    unshaded = next(spot for spot, value in solution.items() if spot.layer is Layer.SHADE and not value)
    assert judge(puzzle, solution, loop) is Verdict.CORRECT
    assert judge(puzzle, solution, loop | {next(iter(shade)): 1}) is Verdict.CORRECT
    assert judge(puzzle, solution, loop | {unshaded: 1}) is Verdict.WRONG
    assert judge(puzzle, solution, shade) is Verdict.INCOMPLETE


def test_a_false_note_spoils_only_an_unfinished_drawing():
    puzzle, solution = sample("yajilin")
    loop, note = only(solution, Layer.LINE_H, Layer.LINE_V), {next(iter(only(solution, Layer.SHADE))): 0}
    assert judge(puzzle, solution, loop | note) is Verdict.CORRECT
    assert judge(puzzle, solution, note) is Verdict.WRONG


def test_givens_need_not_be_traced():
    for rules in ("yin-yang", "sudoku", "roman-loop", "sundoko", "snake"):
        puzzle, solution = sample(rules)
        given = givens(puzzle)
        assert given
        assert judge(puzzle, solution, {s: v for s, v in drawn(solution).items() if s not in given}) is Verdict.CORRECT


def test_the_frame_of_a_division_may_be_traced():
    puzzle, solution = sample("shikaku")
    assert judge(puzzle, solution, drawn(solution) | {Spot(Layer.EDGE_H, 0, 0): 1}) is Verdict.CORRECT


def test_fillomino_by_numbers_or_by_borders():
    puzzle, solution = sample("fillomino")
    edges = only(solution, *EDGES)
    assert judge(puzzle, solution, only(solution, Layer.DIGIT)) is Verdict.CORRECT
    assert judge(puzzle, solution, edges) is Verdict.CORRECT
    assert judge(puzzle, solution, only(edges, Layer.EDGE_H)) is Verdict.INCOMPLETE
