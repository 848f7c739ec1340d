"""One closed loop, and where it must and must not go."""

from collections.abc import Iterable
from itertools import combinations, pairwise

from puzzles.clues import Kind
from puzzles.grid import Cell
from puzzles.marks import EDGES, LINES, Layer
from puzzles.options import Option, OptionType
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.connectivity import ConnectedLines
from solvers.engine.formula import FALSE, Clause, when
from solvers.engine.rule import Lemma, Rule


class ClosedPaths(Rule):
    name = "loop-path"

    def __init__(self, on_edges: bool = False) -> None:
        self.layers = EDGES if on_edges else LINES
        route = "along the cell edges" if on_edges else "through the centres of adjacent cells"
        self.text = f"Draw a single closed loop {route}. It never branches or crosses itself."

    def encode(self, board: Board) -> None:
        lines = board.lines
        where = "the corner of {cells}" if lines.on_edges else "{at}"
        text = f"A line must carry on, without branching, at {where}."
        for node, (n, e, s, w) in lines.sides.items():
            out = board.group(text, lines.cells_at(node), effort=0.4, obvious=True)
            out += (-n, e, s, w), (n, -e, s, w), (n, e, -s, w), (n, e, s, -w)
            out += (-n, -e, -s), (-n, -e, -w), (-n, -s, -w), (-e, -s, -w)


class OneLoop(Rule):
    name = "one-loop"
    text = ""

    def encode(self, board: Board) -> None:
        lines = board.lines
        cuts = ConnectedLines(lines, trusting=not board.explaining)
        board.group("There is only one loop, so no part may close off alone.", effort=1.5, cuts=cuts, guess=cuts.guess)
        if self._needs_loop(board):
            board.group("There has to be a loop.", effort=2).append(
                [literal for row in lines.across for literal in row] or [FALSE]
            )

    def _needs_loop(self, board: Board) -> bool:
        # Where clues and shading leave no two free cells side by side, puzz.link asks for no loop.
        clues = {clue.cell for clue in board.puzzle.clues}
        return Layer.SHADE not in board.puzzle.genre.implied or not (
            Kind.POINTER in board.puzzle.genre.clues and all(a in clues or b in clues for a, b in board.puzzle.pairs)
        )


class FullOption(Rule):
    name = "full-option"
    text = ""

    def __init__(self, places: str = "cell") -> None:
        self.options = (Option("full", OptionType.FLAG, f"The loop visits every {places}.", False),)

    def describe(self, puzzle: Puzzle) -> str:
        return self.options[0].text if puzzle.option("full") else ""

    def encode(self, board: Board) -> None:
        if board.puzzle.option("full"):
            visit(board, board.lines.sides)


class CluesOffLoop(Rule):
    name = "clues-off-loop"

    def __init__(self, *kinds: Kind, text: str) -> None:
        self.reads, self.text = kinds, text

    def encode(self, board: Board) -> None:
        for clue in board.puzzle.clues_of(*self.reads):
            out = board.group("The loop stays out of the clue cell {at}.", (), clue, effort=0.2, obvious=True)
            out += [(-side,) for side in board.lines.sides[clue.cell]]


class ShadeOrLoop(Rule):
    name = "shade-or-loop"
    layers = implied = (Layer.SHADE,)

    def __init__(self, *clue_kinds: Kind, text: str) -> None:
        """Cells with a clue of these kinds are neither."""
        self.reads, self.text = clue_kinds, text

    def encode(self, board: Board) -> None:
        clues = {clue.cell: clue for clue in board.puzzle.clues_of(*self.reads)}
        for (cell, (n, e, s, w)), shaded in zip(board.lines.sides.items(), board.shade.values(), strict=True):
            if cell in clues:
                out = board.group(
                    "The clue cell {at} has no loop or shading.", (), clues[cell], effort=0.2, obvious=True
                )
                out += (-shaded,), (-n,), (-e,), (-s,), (-w,)
            else:
                out = board.group("{at} is either shaded or on the loop.", (cell,), effort=0.5, obvious=True)
                out += (-shaded, -n), (-shaded, -e), (-shaded, -s), (-shaded, -w), (shaded, n, e, s, w)
        if board.relies_on("shaded-apart"):
            board.lines.must_visit += [(a, b) for a, b in board.puzzle.pairs if a not in clues and b not in clues]


class TwoWaysOrShaded(Lemma):
    """Saves a hint the two rules that it comes from. A proof gains nothing by it."""

    name = "two-ways-or-shaded"
    premises = ("loop-path", "shade-or-loop")
    known_to_solvers = True

    def encode(self, board: Board) -> None:
        clues = {clue.cell for clue in board.puzzle.clues}
        for cell, sides in board.lines.sides.items() if board.explaining else ():
            if cell not in clues:
                out = board.group("If {at} is not shaded, the loop needs a way in and a way out.", (cell,), effort=0.5)
                out += when(-board.shade[cell], combinations(sides, 3))


class NoDeadEndBesideShade(Lemma):
    """Likewise for hints alone."""

    name = "no-dead-end"
    premises = ("loop-path", "shade-or-loop", "shaded-apart")
    known_to_solvers = True

    def encode(self, board: Board) -> None:
        lines, clues = board.lines, {clue.cell for clue in board.puzzle.clues}
        text = "If {at} is shaded, {last} is on the loop and needs two other neighbours to join."
        for pair in board.puzzle.pairs if board.explaining else ():
            for shaded, other in (pair, pair[::-1]) if clues.isdisjoint(pair) else ():
                ways = [side for side in lines.sides[other] if side != lines.between(pair)]
                board.group(text, (shaded, other), effort=1.1).extend(when(board.shade[shaded], combinations(ways, 2)))


class InsideOutside(Lemma):
    """The loop parts an inside from an outside, which tells the solver that it crosses any boundary evenly often."""

    name = "inside-outside"
    premises = ("loop-path",)
    known_to_solvers = in_reserve = True

    def encode(self, board: Board) -> None:
        board.shared(inside_faces)


class NoTinyLoop(Lemma):
    name = "no-tiny-loop"
    premises = ("loop-path", "one-loop")

    def encode(self, board: Board) -> None:
        lines = board.lines
        if not _spread_out(lines.must_visit):
            return
        out = board.group("A loop round one corner is too short.")
        for (above, below), between in zip(pairwise(lines.across), lines.down, strict=True):
            sides = zip(above, below, between, between[1:], strict=False)
            out += [(-top, -bottom, -left, -right) for top, bottom, left, right in sides]


def visit(board: Board, nodes: Iterable[Cell]) -> None:
    """Put each node on the loop, as a reason of its own."""
    lines = board.lines
    text = "The loop must visit the corner of {cells}." if lines.on_edges else "The loop must visit {at}."
    for node in nodes:
        board.group(text, lines.cells_at(node), effort=0.5).append(lines.sides[node])
        lines.must_visit.append((node,))


def inside_faces(board: Board) -> dict[Cell, int]:
    """For the square below and right of each node, whether it is inside the loop. Use it through `Board.shared`."""
    lines = board.lines
    faces = [(r, c) for r in range(lines.rows - 1) for c in range(lines.cols - 1)]
    inside = dict(zip(faces, board.formula.news(len(faces)), strict=True))
    out = board.group("The loop always has its inside on one side and its outside on the other.", effort=3)
    for (r, c), (_, east, south, _) in lines.sides.items():
        here = inside.get((r, c), FALSE)
        out += _parts(east, here, inside.get((r - 1, c), FALSE))
        out += _parts(south, here, inside.get((r, c - 1), FALSE))
    return inside


def _parts(line: int, a: int, b: int) -> tuple[Clause, ...]:
    return (-line, a, b), (-line, -a, -b), (line, -a, b), (line, a, -b)


def _spread_out(musts: list[tuple[Cell, ...]]) -> bool:
    """Whether no 2x2 of nodes can meet them all."""
    if not musts:
        return False
    corners = {(r - down, c - across) for r, c in musts[0] for down in (0, 1) for across in (0, 1)}
    return not any(
        all(any(0 <= r - top <= 1 and 0 <= c - left <= 1 for r, c in must) for must in reversed(musts))
        for top, left in corners
    )


def one_loop(on_edges: bool = False) -> tuple[Rule, ...]:
    """The rules of a plain loop, with its lemmas."""
    return ClosedPaths(on_edges), OneLoop(), NoTinyLoop(), InsideOutside()
