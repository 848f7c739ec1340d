"""How many clues a block holds, and which cells belong with which clue."""

from collections import defaultdict
from collections.abc import Iterator

from puzzles.clue_types import LETTER, LIST, NUMBER
from puzzles.clues import Clue
from puzzles.errors import InputError
from puzzles.grid import Cell, cell_name
from puzzles.puzzle import Puzzle
from solvers.encodings.partition import Partition
from solvers.encodings.trees import hang_from_roots, no_ring_skipped
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Clause, Model
from solvers.engine.rule import Lemma, Rule, Serves
from solvers.language.scope import Scope
from solvers.words.areas import block, some_per_area
from solvers.words.blocks import edges_part
from solvers.words.clues import has_clue


def block_clues(puzzle: Puzzle) -> list[Clue]:
    return puzzle.clues_of(NUMBER, LIST, LETTER)


def blocks_of(board: Board) -> Partition:
    return block.on(board.shared(Scope)).partition


def refuse_zeros(puzzle: Puzzle) -> None:
    for clue in block_clues(puzzle):
        if 0 in clue.values:
            raise InputError(f"The clue at {cell_name(clue.cell)} holds a 0, but a span is at least 1. Change it.")


def territories(board: Board) -> dict[Cell, dict[Cell, int]]:
    """For each clue cell, whether each cell of the grid is in its block. Use it through `Board.shared`."""
    formula, cells, blocks = board.formula, board.puzzle.cells, blocks_of(board)
    found: dict[Cell, dict[Cell, int]] = {}
    for clue in block_clues(board.puzzle):
        formula.check_limits()
        member = dict(zip(cells, formula.news(len(cells)), strict=True))
        member |= {home: other[clue.cell] for home, other in found.items()} | {clue.cell: TRUE}
        found[clue.cell] = member
        for (a, b), edge in board.edges.items():
            formula.definitions += (edge, -member[a], member[b]), (edge, member[a], -member[b])
        rings: defaultdict[int, list[int]] = defaultdict(list)
        for (r, c), literal in member.items():
            rings[abs(r - clue.cell[0]) + abs(c - clue.cell[1])].append(literal)
        formula.definitions += no_ring_skipped(formula, map(rings.__getitem__, sorted(rings)))

    # A block's root is its first clue, or any cell if it has none.
    roots = dict(zip(cells, formula.news(len(cells)), strict=True))
    formula.definitions += hang_from_roots(blocks, roots)
    for home, member in found.items():
        formula.definitions += [(-roots[cell], -member[cell]) for cell in cells if cell > home or cell not in found]

    def cuts(model: Model) -> Iterator[Clause]:
        for held in blocks.found_in(model):
            for home, member in found.items():
                if member[held[0]] in model and home not in held:
                    ways_out = blocks.ways_out(held)
                    yield from ([-member[cell], *ways_out] for cell in held)

    formula.define_lazily(cuts)
    return found


class CluesPerBlock(Rule):
    def __init__(self, paired: bool = False) -> None:
        self._others = int(paired)
        self.name = "two-clues-per-block" if paired else "one-clue-per-block"
        self.text = f"Each block holds exactly {'two clue cells' if paired else 'one clue cell'}."

    def check(self, puzzle: Puzzle) -> None:
        seen: set[Cell] = set()
        for clue in block_clues(puzzle):
            if clue.cell in seen:
                raise InputError(f"{cell_name(clue.cell)} holds two clues. Write them as one list, such as 2,A.")
            seen.add(clue.cell)

    def encode(self, board: Board) -> None:
        members, formula = board.shared(territories), board.formula
        if self._others and len(members) % 2:
            board.group(f"There are {len(members)} clues, so they cannot all pair up.").append((FALSE,))
        text = f"The block of the {{n}} at {{at}} holds {'exactly one' if self._others else 'no'} other clue."
        for clue in block_clues(board.puzzle):
            others = [members[clue.cell][home] for home in members if home != clue.cell]
            board.group(text, (), clue, effort=0.5).extend(formula.exactly(others, self._others))


class CellsJoinClues(Lemma):
    """Says of each cell what `some_per_area` says only of finished blocks."""

    name = "cell-joins-clue"
    premises = (some_per_area(block, has_clue),)
    serves = Serves.BOTH

    def encode(self, board: Board) -> None:
        members, blocks = board.shared(territories), blocks_of(board)
        for cell in board.puzzle.cells:
            if cell not in members:
                out = board.group("{at} has to be in the block of some clue.", (cell,), effort=0.8)
                out += [member[cell] for member in members.values()], blocks.ways_out([cell])


class NoEdgeInTerritory(Lemma):
    name = "no-edge-in-territory"
    premises = (edges_part,)

    def encode(self, board: Board) -> None:
        out = board.group("No edge lies inside the block of a clue.")
        for member in board.shared(territories).values():
            board.formula.check_limits()
            out += [(-edge, -member[a], -member[b]) for (a, b), edge in board.edges.items()]
