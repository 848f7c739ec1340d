"""Grids with black walls, where symbols go in the white cells."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from puzzles.clues import Kind
from puzzles.errors import InputError
from puzzles.genre import Trait
from puzzles.grid import Cell, cell_name, step
from puzzles.marks import Layer, Symbol
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.rule import Rule

_SIDES = 4


class Run(NamedTuple):
    """The white cells between two walls."""

    head: Cell  # the wall before the first cell, or the place outside the grid
    direction: str  # east or south
    cells: list[Cell]


def white_runs(puzzle: Puzzle, black: Collection[Cell]) -> Iterator[Run]:
    for direction, back in ("ew", "sn"):
        for cell in puzzle.cells:
            head = step(cell, back)
            if cell not in black and (head in black or head not in puzzle):
                cells = [cell]
                while (cell := step(cell, direction)) in puzzle and cell not in black:
                    cells.append(cell)
                yield Run(head, direction, cells)


def walls(puzzle: Puzzle) -> set[Cell]:
    return {clue.cell for clue in puzzle.clues_of(Kind.SHADED, Kind.NUMBER)}


class SymbolsOffWalls(Rule):
    """Opens the ruleset: the answer is these symbols."""

    name = "walls-empty"
    claims = (Kind.SHADED,)
    layers = (Layer.MARK,)

    def __init__(self, noun: str, symbols: tuple[Symbol, ...], text: str, traits: tuple[Trait, ...] = ()) -> None:
        self._noun, self.symbols, self.text, self.traits = noun, symbols, text, traits

    def encode(self, board: Board) -> None:
        board.offer_symbols(board.puzzle.cells)
        text = f"The wall at {{at}} holds no {self._noun}."
        for cell in sorted(walls(board.puzzle)):
            board.group(text, (cell,), effort=0.2, obvious=True).append((board.symbols[cell][0],))


class WallNumbers(Rule):
    name = "wall-count"
    claims = (Kind.NUMBER,)
    traits = (Trait.WALL_NUMBERS,)

    def __init__(self, noun: str) -> None:
        self._noun = noun
        self.text = f"A number on a wall counts the {noun}s in the cells that share a side with it."

    def check(self, puzzle: Puzzle) -> None:
        for clue in puzzle.clues_of(Kind.NUMBER):
            if (clue.number or 0) > _SIDES:
                raise InputError(
                    f"The wall at {cell_name(clue.cell)} cannot have {clue.number} {self._noun}s beside it. "
                    f"Use 0 to {_SIDES}."
                )

    def encode(self, board: Board) -> None:
        puzzle, black = board.puzzle, walls(board.puzzle)
        for clue in puzzle.clues_of(Kind.NUMBER):
            if clue.number is not None:
                cells = [cell for cell in puzzle.neighbours(clue.cell) if cell not in black]
                count = f"{clue.number or 'no'} {self._noun}{'s' * (clue.number != 1)}"
                out = board.group(f"The {{n}} at {{at}} has {count} beside it.", cells, clue)
                out += board.formula.exactly([-board.symbols[cell][0] for cell in cells], clue.number)
