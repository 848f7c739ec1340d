"""Rules about which cells are shaded, that need no clue but given shading."""

from itertools import pairwise

from puzzles.clues import Kind
from puzzles.genre import Trait
from puzzles.grid import Cell
from puzzles.marks import Layer
from puzzles.puzzle import Puzzle
from puzzles.verdicts import givens
from solvers.engine.board import Board
from solvers.engine.connectivity import ConnectedCells
from solvers.engine.formula import FALSE
from solvers.engine.rule import Lemma, Rule


def colour_word(shaded: bool) -> str:
    return "shaded" if shaded else "unshaded"


def coloured(board: Board, shaded: bool) -> dict[Cell, int]:
    """For each cell, the literal that says it has that colour."""
    return board.shade if shaded else {cell: -literal for cell, literal in board.shade.items()}


class Shading(Rule):
    """Opens every shading ruleset: the answer is shade, and some of it may be given."""

    name = "given-shading"
    text = "Shade some cells."
    claims = (Kind.SHADED, Kind.UNSHADED)
    layers = (Layer.SHADE,)

    def describe(self, puzzle: Puzzle) -> str:
        given = " Cells given as shaded or crossed out stay so." if puzzle.clues_of(*self.claims) else ""
        return self.text + given

    def encode(self, board: Board) -> None:
        _give(board, Kind.SHADED, True, "{at} is given as shaded.")
        _give(board, Kind.UNSHADED, False, "{at} is given as unshaded.")


class CirclesAsShade(Rule):
    name = "given-circles"
    text = "A black circle is a shaded cell, and a white circle an unshaded one."
    claims = (Kind.BLACK, Kind.WHITE)
    traits = (Trait.CIRCLES_AS_SHADE,)

    def encode(self, board: Board) -> None:
        _give(board, Kind.BLACK, True, "The black circle at {at} is shaded.")
        _give(board, Kind.WHITE, False, "The white circle at {at} is unshaded.")


class CluesUnshaded(Rule):
    name = "clues-unshaded"

    def __init__(self, *kinds: Kind, text: str = "Cells with a clue stay unshaded.") -> None:
        self.reads, self.text = kinds, text

    def encode(self, board: Board) -> None:
        for kind in self.reads:
            _give(board, kind, False, "The clue cell {at} is unshaded.")


def _give(board: Board, kind: Kind, shaded: bool, text: str) -> None:
    for clue in board.puzzle.clues_of(kind):
        literal = board.shade[clue.cell]
        board.group(text, (), clue, effort=0.2, obvious=True).append((literal if shaded else -literal,))


class ShadedApart(Rule):
    name = "shaded-apart"
    text = "No two shaded cells share a side."

    def encode(self, board: Board) -> None:
        shade = board.shade
        for pair in board.puzzle.pairs:
            out = board.group("{at} and {last} are adjacent, so not both are shaded.", pair, effort=0.4, obvious=True)
            out.append((-shade[pair[0]], -shade[pair[1]]))


class No2x2(Rule):
    def __init__(self, shaded: bool = True) -> None:
        self._shaded = shaded
        self.name = f"no-{colour_word(shaded)}-2x2"
        self.text = f"No 2x2 block is wholly {colour_word(shaded)}."

    def encode(self, board: Board) -> None:
        other = coloured(board, not self._shaded)
        text = f"The 2x2 from {{at}} to {{last}} cannot be all {colour_word(self._shaded)}."
        for square in board.puzzle.squares():
            a, b, c, d = square
            board.group(text, square, effort=0.7).append((other[a], other[b], other[c], other[d]))


class Connected(Rule):
    def __init__(self, shaded: bool = True) -> None:
        self._shaded = shaded
        self.name = f"{colour_word(shaded)}-connected"
        self.text = f"All {colour_word(shaded)} cells are connected."

    def encode(self, board: Board) -> None:
        puzzle = board.puzzle
        dense = not self._shaded and board.relies_on("shaded-apart") and min(puzzle.rows, puzzle.cols) > 1
        anchors = (
            [] if dense else [s[1:] for s, v in givens(puzzle).items() if (s.layer, v) == (Layer.SHADE, self._shaded)]
        )
        cuts = ConnectedCells(puzzle.rows, puzzle.cols, coloured(board, self._shaded), anchors, dense)
        board.group(f"All {colour_word(self._shaded)} cells must stay connected.", effort=1.5, cuts=cuts)


class NoCellWalledIn(Lemma):
    """The smallest cuts of `unshaded-connected`, stated up front."""

    name = "no-cell-walled-in"
    premises = ("shaded-apart", "unshaded-connected")

    def encode(self, board: Board) -> None:
        puzzle, shade = board.puzzle, board.shade
        if min(puzzle.rows, puzzle.cols) < 3:
            return
        # Off the grid counts as shaded.
        rim = [FALSE] * puzzle.cols
        rows = [rim, *([-shade[r, c] for c in range(puzzle.cols)] for r in range(puzzle.rows)), rim]
        out = board.group("No unshaded cell is walled in.")
        for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
            out += zip(above, below, [FALSE, *row], [*row[1:], FALSE], strict=False)


class NoCheckerboard(Lemma):
    name = "no-checkerboard"
    premises = ("shaded-connected", "unshaded-connected")
    known_to_solvers = True

    def encode(self, board: Board) -> None:
        shade = board.shade
        text = "The 2x2 from {at} to {last} cannot be a checkerboard: joining one colour would cut off the other."
        for square in board.puzzle.squares():
            a, b, c, d = map(shade.__getitem__, square)
            board.group(text, square).extend(((-a, b, c, -d), (a, -b, -c, d)))


class RimChangesTwice(Lemma):
    name = "rim-changes-twice"
    premises = ("shaded-connected", "unshaded-connected")
    known_to_solvers = True

    def encode(self, board: Board) -> None:
        last_row, last_col = board.puzzle.rows - 1, board.puzzle.cols - 1
        if not (last_row and last_col):
            return
        rim = [(0, c) for c in range(last_col)] + [(r, last_col) for r in range(last_row)]
        rim += [(last_row - r, last_col - c) for r, c in rim]
        shade, formula = board.shade, board.formula
        starts = [formula.all_of((-shade[a], shade[b])) for a, b in pairwise([*rim, rim[0]])]
        text = "Round the edge of the grid, each colour forms one stretch, or one would cut off the other."
        board.group(text, effort=1.4).extend(formula.at_most(starts, 1))
