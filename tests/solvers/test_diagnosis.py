"""Conflicts among clues, faults in drawings, and spare clues."""

from dataclasses import replace

from puzzles.clue_types import BLACK, SHADED, WHITE
from puzzles.marks import Layer, Spot, drawn, line_between
from puzzles.samples import sample_text
from solvers.diagnosis import find_broken, find_conflict, find_mistakes, redundant_clues
from solvers.loading import load
from solvers.proof import Status, prove
from tests.agreement import make


def test_conflict_names_only_the_clues_in_it():
    clash = [((0, 1), WHITE), ((0, 2), WHITE), ((0, 3), WHITE)]
    puzzle = make("masyu", 5, 7, [*clash, ((4, 6), BLACK), ((3, 0), WHITE)])
    assert [reason.cells for reason in find_conflict(puzzle)] == [((0, 1),), ((0, 2),), ((0, 3),)]


def test_conflict_cites_the_rule_that_the_clues_break():
    puzzle = make("heyawake", 3, 4, [((0, 0), SHADED), ((0, 1), SHADED), ((2, 3), SHADED)])
    assert [reason.rule for reason in find_conflict(puzzle)] == ["given-shading", "given-shading", "shaded-apart"]


def test_no_conflict_where_there_is_a_solution():
    assert find_conflict(load(sample_text("lits")).puzzle) == []


def test_a_lone_false_mark_dooms_the_clues_that_it_spoils():
    puzzle = make("masyu", 3, 4, [((0, 0), BLACK), ((2, 3), BLACK)])
    solution, stray = prove(puzzle).solution, line_between((0, 1), (1, 1))
    assert find_mistakes(puzzle, solution, {stray: 1, line_between((0, 0), (0, 1)): 1}) == [stray]
    assert {reason.rule for reason in find_broken(puzzle, solution, {stray: 1})} == {"black-circle", "loop-path"}


def test_a_rule_of_the_whole_grid_is_placed_by_the_marks_that_break_it():
    puzzle = make("heyawake", 4, 5)
    solution = {Spot(Layer.SHADE, r, c): 0 for r, c in puzzle.cells}
    (reason,) = find_broken(puzzle, solution, {Spot(Layer.SHADE, 0, 1): 1, Spot(Layer.SHADE, 1, 0): 1})
    assert reason.rule == "unshaded-connected"
    assert {(0, 0), (0, 1), (1, 0)} <= set(reason.cells)


def test_a_right_drawing_breaks_nothing():
    puzzle = load(sample_text("yajilin")).puzzle
    solution = prove(puzzle).solution
    assert find_broken(puzzle, solution, drawn(solution)) == []


def test_redundant_clues_are_exactly_those_that_can_go():
    spare = WHITE.at((0, 1))
    puzzle = make("masyu", 3, 4, [((0, 0), BLACK), ((2, 3), BLACK), spare])
    found = redundant_clues(puzzle)
    assert spare in found
    for clue in puzzle.clues:
        without = replace(puzzle, clues=tuple(other for other in puzzle.clues if other != clue))
        assert (prove(without).status is Status.UNIQUE) == (clue in found)
