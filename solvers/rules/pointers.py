"""Yajilin's clues, and the option that goes with them."""

from puzzles.clues import Kind
from puzzles.errors import InputError
from puzzles.grid import cell_name
from puzzles.options import Option, OptionType
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE
from solvers.engine.rule import Rule
from solvers.rules.loops import inside_faces


class PointersCountShade(Rule):
    name = "arrow-count"
    text = "A number with an arrow counts the shaded cells from there to the edge of the grid."
    claims = (Kind.POINTER, Kind.NUMBER)

    def check(self, puzzle: Puzzle) -> None:
        for clue in puzzle.clues_of(Kind.NUMBER):
            if clue.number is not None:
                raise InputError(f"The number at {cell_name(clue.cell)} has no arrow. Give it one, or make it a ?.")

    def encode(self, board: Board) -> None:
        puzzle, shade = board.puzzle, board.shade
        blocked = {clue.cell for clue in puzzle.clues_of(*self.claims)}
        for clue in puzzle.clues_of(Kind.POINTER):
            if clue.number is not None:
                cells = [cell for cell in puzzle.ray(clue.cell, clue.directions) if cell not in blocked]
                out = board.group("The {n} at {at} counts the shaded cells looking {way}.", cells, clue)
                out += board.formula.exactly(map(shade.__getitem__, cells), clue.number)


class ShadeOutsideLoop(Rule):
    name = "shade-outside"
    text = ""
    options = (Option("outside", OptionType.FLAG, "Every shaded cell lies outside the loop.", False),)

    def describe(self, puzzle: Puzzle) -> str:
        return self.options[0].text if puzzle.option("outside") else ""

    def encode(self, board: Board) -> None:
        if board.puzzle.option("outside"):
            inside = board.shared(inside_faces)
            for cell, shaded in board.shade.items():
                out = board.group("If {at} is shaded, it lies outside the loop.", (cell,))
                out.append((-shaded, -inside.get(cell, FALSE)))
