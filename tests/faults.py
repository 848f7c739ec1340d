"""Checks that a diagnosis names the same rule as a referee."""

from puzzles.marks import Layer, Spot, edge_between, line_between, spots
from solvers.diagnosis import find_broken
from solvers.proof import prove

_SYMBOLS = {"/": 5, "\\": 6}


def as_marks(puzzle, grid):
    """A referee's grid as a finished drawing."""
    marks = {spot: 0 for layer in puzzle.genre.layers for spot in spots(layer, puzzle.rows, puzzle.cols)}
    marks |= {line_between(*line): 1 for line in grid.lines} | {edge_between(*edge): 1 for edge in grid.edges}
    marks |= {Spot(Layer.DIGIT, *cell): digit for cell, digit in grid.digits}
    return marks | {Spot(Layer.MARK, *cell): _SYMBOLS[mark] for cell, mark in grid.marks}


def lone_faults(cases, referee, rules):
    """For each of the rules that a candidate breaks alone, whether the diagnosis of the first such grid names it."""
    named = {}
    for puzzle, candidates in cases:
        solution = prove(puzzle).solution
        for grid in candidates if solution else ():
            rule, *others = {*referee(puzzle, grid)} or [None]
            if rule in rules and not others and rule not in named:
                named[rule] = rule in {reason.rule for reason in find_broken(puzzle, solution, as_marks(puzzle, grid))}
                if len(named) == len(rules):
                    return named
    return named
