"""Loops that fill the grid, but for some cells."""

from dataclasses import dataclass
from itertools import combinations

from puzzles.clues import Kind
from puzzles.grid import Cell
from solvers.engine.board import Board
from solvers.engine.formula import TRUE
from solvers.engine.rule import Lemma, Rule
from solvers.engine.wording import listed
from solvers.rules.circles import CIRCLES, arrivals
from solvers.rules.loops import visit

_WORDS = {
    Kind.WHITE: "a circle",
    Kind.BLACK: "a circle",
    Kind.ARROWS: "arrows",
    Kind.SHADED: "a block",
    Kind.UNSHADED: "a cross",
    Kind.SHAPES: "part of a shape",
}


@dataclass(eq=False)
class VisitsRest(Rule):
    """The loop visits every cell but those that hold one of the `spared` kinds, about which this says nothing."""

    spared: tuple[Kind, ...]
    circles_lie: bool = False

    name = "visit-all"

    def __post_init__(self) -> None:
        things = listed(dict.fromkeys(_WORDS[kind] for kind in self.spared), "or")
        self.text = (
            f"The loop visits every cell that does not hold {things}." if things else "The loop visits every cell."
        )

    def encode(self, board: Board) -> None:
        moving = CIRCLES if self.circles_lie and Kind.WHITE in self.spared else ()
        fixed = {clue.cell for clue in board.puzzle.clues_of(*self.spared) if clue.kind not in moving}
        landings = arrivals(board) if moving else {}
        shapes = Kind.SHAPES in self.spared
        unless = listed(["a circle moves there"] * bool(moving) + ["a shape covers it"] * shapes, "or")
        for cell in board.puzzle.cells:
            if cell in fixed:
                continue
            if excuses := landings.get(cell, []) + ([board.shade[cell]] if shapes else []):
                out = board.group(f"The loop must visit {{at}}, unless {unless}.", (cell,), effort=0.7)
                out.append((*excuses, *board.lines.sides[cell]))
            else:
                visit(board, [cell])


def _surely_visited(board: Board) -> list[Cell]:
    return sorted({nodes[0] for nodes in board.lines.must_visit if len(nodes) == 1})


class WayInAndOut(Lemma):
    """Saves a hint the two rules that it comes from. A proof gains nothing by it."""

    name = "way-in-and-out"
    premises = ("loop-path", "visit-all")
    known_to_solvers = True

    def encode(self, board: Board) -> None:
        for cell in _surely_visited(board) if board.explaining else ():
            out = board.group("The loop must visit {at}, so it needs a way in and a way out.", (cell,), effort=0.5)
            out += combinations(board.lines.sides[cell], 3)


class VisitedCellsUncovered(Lemma):
    """Makes it bookkeeping that no shape covers a circle."""

    name = "visited-uncovered"
    premises = ("shapes-off-loop",)
    known_to_solvers = True

    def encode(self, board: Board) -> None:
        for cell in _surely_visited(board):
            out = board.group("The loop must visit {at}, so no shape covers it.", (cell,), effort=0.3, obvious=True)
            out.append((-board.shade[cell],))


class ColoursBalance(Lemma):
    """Without this count, refuting a nearly full loop on an unbalanced grid takes the solver exponential time."""

    known_to_solvers = True

    def __init__(self, visiting: str = "visit-all") -> None:
        self.name, self.premises = f"{visiting}-balance", ("loop-path", visiting)

    def encode(self, board: Board) -> None:
        lines = board.lines
        sure = set(_surely_visited(board))
        if 2 * len(sure) < len(lines.sides):
            return
        visited = {node: TRUE if node in sure else lines.visited[node] for node in lines.sides}
        dark = [literal for node, literal in visited.items() if sum(node) % 2]
        light_missed = [-literal for node, literal in visited.items() if not sum(node) % 2]
        text = "On a checkerboard the loop changes colour at each step, so it visits both colours equally often."
        board.group(text, effort=6).extend(board.formula.exactly(dark + light_missed, len(light_missed)))


def visit_rest(*spared: Kind, circles_lie: bool = False) -> tuple[Rule, ...]:
    """`VisitsRest`, with its lemmas."""
    return VisitsRest(spared, circles_lie), WayInAndOut(), ColoursBalance()
