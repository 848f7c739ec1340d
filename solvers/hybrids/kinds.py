"""Several shading genres in one grid, each on shaded cells of its own."""

from itertools import combinations

from puzzles.puzzle import Puzzle
from solvers.applying import apply
from solvers.engine.board import Board
from solvers.engine.rule import Rule, Ruleset


class KindsOfShading(Rule):
    """Each part's name says what one of its cells is in: "the snake", "a lens"."""

    name = "kinds-apart"

    def __init__(self, *parts: Ruleset, opening: str) -> None:
        self._parts = parts
        self.reads = tuple(each for part in parts for rule in part.rules for each in rule.inputs)
        apart = "Cells of different kinds never share a side, but may touch at corners."
        self.text = "\n".join([f"{opening} {apart}", *(part.text for part in parts)])

    def check(self, puzzle: Puzzle) -> None:
        for part in self._parts:
            part.check(puzzle)

    def encode(self, board: Board) -> None:
        puzzle, formula = board.puzzle, board.formula
        layers = []
        for part in self._parts:
            view = board.view(puzzle)
            apply(part, view)
            layers.append(view.shade)
            for cell, literal in view.shade.items():
                board.fact(f"{{at}}={part.id}", literal, f"{{at}} is part of {part.name}", (cell,))
        for cell, shaded in board.shade.items():
            kinds = [layer[cell] for layer in layers]
            formula.definitions += (-shaded, *kinds), *((shaded, -kind) for kind in kinds)
            formula.definitions += combinations([-kind for kind in kinds], 2)
        text = "{at} and {last} are adjacent, so if both are shaded they are of one kind."
        for a, b in puzzle.pairs:
            out = board.group(text, (a, b), effort=0.5, obvious=True)
            for layer in layers:
                out += (-layer[a], -board.shade[b], layer[b]), (-layer[b], -board.shade[a], layer[a])
