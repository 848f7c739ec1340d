"""Cells and lines that have to stay connected."""

from collections.abc import Iterator

from puzzles.graph import components
from puzzles.grid import Cell, cell_name, touching
from solvers.hints.bridges import has_bridges
from solvers.hints.cut_offs import CutOff, Network
from solvers.hints.phrases import cell_list, cell_noun
from solvers.hints.sources import Demand
from solvers.hints.telling.sight import FAILS, Sight, Telling
from solvers.words.graphs import Connected, ReachRim, by_cell
from solvers.words.loops import LinesConnected
from solvers.words.marks import unshaded
from solvers.words.spreading import Linked

_MOST_NAMED = 3


def _connects(demand: Demand, sight: Sight) -> Iterator[Telling]:
    network = Network.of(demand.word, demand.at.scope)
    if network and (cut_off := network.cut_off(network.state(sight.true))):
        cells = [cell for cell in sight.vocabulary.cells_of(cut_off.members) if cell in sight.puzzle]
        clause, name = _severed(demand.word, cut_off, cells, sight)
        shown = cells if len(cells) <= sight.puzzle.cols else ()
        brief = "or the loop closes early" if " loop " in clause else "to stay connected"
        yield Telling(clause, FAILS, name, is_whole=True, cells=shown, brief=brief)


def _severed(word: object, cut_off: CutOff, cells: list[Cell], sight: Sight) -> tuple[str, str]:
    first = cell_name(cells[0]) if cells else "a cell"
    if isinstance(word, LinesConnected):
        if has_bridges(sight.puzzle):
            islands = [clue.cell for clue in sight.puzzle.clues if clue.cell in cells]
            return f"{_cut_off(islands, 'island')} from the other islands", ""
        if _is_ring(cut_off, sight):
            return f"the loop closes early, through {first}", ""
        return f"the line at {first} is cut off from the rest", ""
    assert isinstance(word, Connected | ReachRim)
    kind = cell_noun(word.claim)
    rest = "the edge of the grid" if isinstance(word, ReachRim) else f"the other {kind}s"
    wall = sight.vocabulary.cells_of(cut_off.wall)
    is_diagonal = word.claim.key == unshaded.key and len(wall) > 2 and len({sum(cell) % 2 for cell in wall}) == 1
    is_diagonal &= len(cells) > 1  # nobody calls one cell's neighbours a wall
    return f"{_cut_off(cells, kind)} from {rest}", "Diagonal wall" if is_diagonal else ""


def _is_ring(cut_off: CutOff, sight: Sight) -> bool:
    members = set(cut_off.members)
    degrees = {len(members.intersection(sides)) for sides in sight.board.lines.sides.values()}
    return degrees - {0} == {2}


def _linked(demand: Demand, sight: Sight) -> Iterator[Telling]:
    """By sides or by corners."""
    word, at = demand
    if not isinstance(word, Linked):
        return
    members = by_cell(word.claim, at.scope)
    free = {cell for cell, literal in members.items() if not sight.is_false(literal)}
    rooms = components(sorted(free), lambda cell: [other for other in touching(cell) if other in free])
    held = ([cell for cell in room if sight.is_true(members[cell])] for room in sorted(rooms, key=len))
    if len(pieces := [piece for piece in held if piece]) > 1:
        kind = cell_noun(word.claim)
        clause = f"{_cut_off(pieces[0], kind)} from the other {kind}s, even at the corners"
        yield Telling(clause, FAILS, is_whole=True, cells=pieces[0][: sight.puzzle.cols], brief="to stay linked")


def _cut_off(cells: list[Cell], kind: str) -> str:
    if len(cells) < 2:
        return f"{cell_list(cells) or f'one {kind}'} is cut off"
    which = cell_list(cells) if len(cells) <= _MOST_NAMED else f"the {kind}s around {cell_name(cells[0])}"
    return f"{which} are cut off"


TELLERS = (_connects, _linked)
