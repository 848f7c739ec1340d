"""What follows from shading that connects, or that forms shapes."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise, product

from puzzles.graph import components
from puzzles.grid import TETROMINOES
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, Clause, Model
from solvers.engine.rule import Lemma, Serves
from solvers.language.scope import Scope
from solvers.words.graphs import connected, reach_rim
from solvers.words.logic import each
from solvers.words.marks import shaded, unshaded
from solvers.words.patterns import forbid
from solvers.words.shapes import bank_placed, forms, meets, shapes_apart
from solvers.words.sites import REGIONLESS, REGIONS

_CHECKERBOARD = "The 2x2 from {at} to {last} cannot be a checkerboard: joining one colour would cut off the other."
_MEETING = meets(shaded)


class NoCellWalledIn(Lemma):
    """The smallest cuts of `connected`, stated up front."""

    name = "no-cell-walled-in"
    premises = (forbid(shaded, "##"), connected(unshaded))

    def encode(self, board: Board) -> None:
        puzzle, shade = board.puzzle, board.shade
        if min(puzzle.rows, puzzle.cols) < 3:
            return
        # Off the grid counts as shaded.
        rim = [FALSE] * puzzle.cols
        unshaded_cells = [-literal for literal in shade.values()]
        rows = [rim, *(unshaded_cells[start : start + puzzle.cols] for start in range(0, len(shade), puzzle.cols)), rim]
        out = board.group("No unshaded cell is walled in.")
        for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
            out += zip(above, below, [FALSE, *row], [*row[1:], FALSE], strict=False)


class NoCheckerboard(Lemma):
    name = "no-checkerboard"
    premises = (connected(shaded), connected(unshaded))
    serves = Serves.BOTH
    statements = (forbid(shaded, "#./.#", say=_CHECKERBOARD),)


class NoCheckerboardInCave(NoCheckerboard):
    name = "no-checkerboard-in-cave"
    premises = (reach_rim(shaded), connected(unshaded))


class RimChangesTwice(Lemma):
    name = "rim-changes-twice"
    premises = NoCheckerboard.premises
    serves = Serves.BOTH

    def encode(self, board: Board) -> None:
        last_row, last_col = board.puzzle.rows - 1, board.puzzle.cols - 1
        if not (last_row and last_col):
            return
        rim = [(0, c) for c in range(last_col)] + [(r, last_col) for r in range(last_row)]
        rim += [(last_row - r, last_col - c) for r, c in rim]
        shade, formula = board.shade, board.formula
        starts = [formula.both(-shade[a], shade[b]) for a, b in pairwise([*rim, rim[0]])]
        text = "Round the edge of the grid, each colour forms one stretch, or one would cut off the other."
        board.group(text, effort=1.4).extend(formula.at_most(starts, 1))


class RegionsLinked(Lemma):
    """Each region's shading is one piece, so connecting the regions connects it all, with far fewer cuts."""

    name = "regions-linked"
    premises = (each(REGIONS, forms(shaded, TETROMINOES)), each(REGIONLESS, unshaded), connected(shaded))
    supersedes = (connected(shaded),)

    def encode(self, board: Board) -> None:
        links: dict[int, dict[int, int]] = {region: {} for region in range(len(board.puzzle.regions))}
        for (a, b), contact in _MEETING.contacts(board.shared(Scope)).items():
            links[a][b] = links[b][a] = contact
        out = board.group("All shaded cells must stay connected.", cuts=partial(_region_cuts, links))
        if len(links) > 1:
            out += [list(neighbours.values()) for neighbours in links.values()]


def _region_cuts(links: Mapping[int, Mapping[int, int]], model: Model) -> Iterator[Clause]:
    for cluster in components(links, lambda a: [b for b, contact in links[a].items() if contact in model]):
        if len(cluster) < len(links):
            members = set(cluster)
            yield [contact for region in cluster for other, contact in links[region].items() if other not in members]


class RoomForShapes(Lemma):
    """Shapes that do not touch share no grid point. A search would take for ever to find that they are too many."""

    name = "room-for-shapes"
    premises = (bank_placed(shaded), shapes_apart(shaded))
    serves = Serves.BOTH

    def encode(self, board: Board) -> None:
        points = sum(
            len({(r + down, c + across) for r, c in shape for down, across in product((0, 1), repeat=2)})
            for shape in board.puzzle.shapes
        )
        if points > (board.puzzle.rows + 1) * (board.puzzle.cols + 1):
            board.group("The grid is too small to hold all the shapes apart.").append((FALSE,))


LEMMAS = (
    NoCellWalledIn(),
    NoCheckerboard(),
    NoCheckerboardInCave(),
    RimChangesTwice(),
    RegionsLinked(),
    RoomForShapes(),
)
