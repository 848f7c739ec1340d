"""Numbers that count the unshaded cells in sight, as in Kurodoko."""

from collections.abc import Sequence

from puzzles.clues import Kind
from puzzles.errors import InputError
from puzzles.genre import Trait
from puzzles.grid import DIRECTIONS, cell_name
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Formula
from solvers.engine.rule import Rule


def refuse_numbers_below(least: int, puzzle: Puzzle, reason: str) -> None:
    for clue in puzzle.clues_of(Kind.NUMBER):
        if clue.number is not None and clue.number < least:
            raise InputError(
                f"The number at {cell_name(clue.cell)} is {clue.number}, but {reason}. Make it {least} or more, or a ?."
            )


class NumbersSee(Rule):
    name = "cells-seen"
    text = (
        "A number counts the unshaded cells that it sees along its row and column, itself included. "
        "Only shading and the edge of the grid block its view."
    )
    claims = (Kind.NUMBER,)

    def __init__(self, circled: bool = False) -> None:
        self.traits = (Trait.CIRCLED_NUMBERS,) if circled else ()

    def check(self, puzzle: Puzzle) -> None:
        refuse_numbers_below(1, puzzle, "it always sees its own cell")

    def encode(self, board: Board) -> None:
        puzzle, formula = board.puzzle, board.formula
        for clue in puzzle.clues_of(Kind.NUMBER):
            if (number := clue.number) is None:
                continue
            rays = [puzzle.ray(clue.cell, direction)[:number] for direction in DIRECTIONS]
            n, e, s, w = (_run(formula, [-board.shade[cell] for cell in ray]) for ray in rays)
            upright, level = formula.add_counts(n, s, number), formula.add_counts(e, w, number)
            text = "The {n} at {at} sees exactly that many unshaded cells, itself included."
            out = board.group(text, [cell for ray in rays for cell in ray], clue, effort=1.2)
            for count, (reached, passed) in enumerate(zip(upright, [*upright[1:], FALSE], strict=True)):
                out.append((-reached, -_at_least(level, number - count)))
                out.append((passed, _at_least(level, number - 1 - count)))


# Counts here are lists whose item k says "at least k", as those of `Formula.tally`.


def _at_least(count: Sequence[int], least: int) -> int:
    return count[max(least, 0)] if least < len(count) else FALSE


def _run(formula: Formula, literals: Sequence[int]) -> list[int]:
    """How many of the literals are true before the first that is not."""
    count = [TRUE]
    for literal in literals:
        count.append(formula.all_of((count[-1], literal)) if len(count) > 1 else literal)
    return count
