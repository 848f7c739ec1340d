"""Nurimisaki's circles, which mark the dead ends of the unshaded area."""

from puzzles.clues import Kind
from puzzles.genre import Trait
from puzzles.grid import DIRECTIONS
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.rule import Rule
from solvers.rules.sight import refuse_numbers_below


class CirclesAreCapes(Rule):
    name = "capes"
    text = (
        "A circle is a dead end: it is unshaded and has exactly one unshaded neighbour. Its number, if it has one, "
        "counts the unshaded cells in the straight line from it, itself included."
    )
    claims = (Kind.NUMBER,)
    traits = (Trait.CIRCLED_NUMBERS,)

    def check(self, puzzle: Puzzle) -> None:
        refuse_numbers_below(2, puzzle, "it counts its own cell and an unshaded neighbour")

    def encode(self, board: Board) -> None:
        puzzle, shade = board.puzzle, board.shade
        for clue in puzzle.clues_of(Kind.NUMBER):
            length, beside = clue.number or 0, puzzle.neighbours(clue.cell)
            rays = [puzzle.ray(clue.cell, direction)[:length] for direction in DIRECTIONS]
            text = "The circle at {at} is a dead end with one way out"
            text += ", in a straight line of exactly {n} unshaded cells." if length else "."
            out = board.group(text, [*beside, *(cell for ray in rays for cell in ray)], clue)
            out += board.formula.exactly([-shade[cell] for cell in beside], 1)
            for ray in filter(None, rays):
                closed = shade[ray[0]]
                if len(ray) < length - 1:
                    out.append((closed,))
                else:
                    out += [(closed, -shade[cell]) for cell in ray[1 : length - 1]]
                    out += [(closed, shade[cell]) for cell in ray[length - 1 :]]


class NoOtherCapes(Rule):
    name = "no-other-capes"
    text = "There are no other dead ends."
    reads = (Kind.NUMBER,)

    def encode(self, board: Board) -> None:
        puzzle, shade = board.puzzle, board.shade
        circled = {clue.cell for clue in puzzle.clues_of(Kind.NUMBER)}
        for cell in puzzle.cells:
            if cell not in circled:
                beside = puzzle.neighbours(cell)
                out = board.group("{at} has no circle, so it cannot be a dead end.", (cell, *beside), effort=0.8)
                out += [
                    (shade[cell], shade[way], *(-shade[other] for other in beside if other != way)) for way in beside
                ]
