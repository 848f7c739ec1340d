"""How many clues a block holds, and which cells belong with which clue."""

from collections import defaultdict
from collections.abc import Iterator

from puzzles.clues import Clue, Kind
from puzzles.errors import InputError
from puzzles.grid import Cell, cell_name
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Clause, Model
from solvers.engine.rule import Lemma, Rule
from solvers.rules.block_trees import hang_from_roots, no_ring_skipped
from solvers.rules.blocks import Blocks


def block_clues(puzzle: Puzzle) -> list[Clue]:
    return puzzle.clues_of(Kind.NUMBER, Kind.LIST, Kind.LETTER)


def territories(board: Board) -> dict[Cell, dict[Cell, int]]:
    """For each clue cell, whether each cell of the grid is in its block. Use it through `Board.shared`."""
    formula, cells, blocks = board.formula, board.puzzle.cells, board.shared(Blocks)
    found: dict[Cell, dict[Cell, int]] = {}
    for clue in block_clues(board.puzzle):
        formula.mind_clock()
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
    formula.definitions += hang_from_roots(board, roots)
    for home, member in found.items():
        formula.definitions += [(-roots[cell], -member[cell]) for cell in cells if cell > home or cell not in found]

    def cuts(model: Model) -> Iterator[Clause]:
        for block in blocks.found_in(model):
            for home, member in found.items():
                if member[block[0]] in model and home not in block:
                    ways_out = [-edge for edge in blocks.outline(block)]
                    yield from ([-member[cell], *ways_out] for cell in block)

    formula.define_lazily(cuts)
    return found


class NoBlockWithoutClue(Rule):
    """Its sentence is part of the one that says how many clues a block holds."""

    name = "block-has-clue"
    text = ""

    def encode(self, board: Board) -> None:
        blocks, homes = board.shared(Blocks), {clue.cell for clue in block_clues(board.puzzle)}

        def cuts(model: Model) -> Iterator[Clause]:
            for block in filter(homes.isdisjoint, blocks.found_in(model)):
                yield [-edge for edge in blocks.outline(block)]

        board.group("No part of the grid may be walled off without a clue.", effort=1.2, cuts=cuts)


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
    """Says of each cell what `NoBlockWithoutClue` says only of finished blocks."""

    name = "cell-joins-clue"
    premises = ("block-has-clue",)
    known_to_solvers = True

    def encode(self, board: Board) -> None:
        members, blocks = board.shared(territories), board.shared(Blocks)
        for cell in board.puzzle.cells:
            if cell not in members:
                out = board.group("{at} has to be in the block of some clue.", (cell,), effort=0.8)
                out += [member[cell] for member in members.values()], [-wall for wall in blocks.walls(cell)]


class NoEdgeInTerritory(Lemma):
    name = "no-edge-in-territory"
    premises = ("edges-part-blocks",)

    def encode(self, board: Board) -> None:
        out = board.group("No edge lies inside the block of a clue.")
        for member in board.shared(territories).values():
            board.formula.mind_clock()
            out += [(-edge, -member[a], -member[b]) for (a, b), edge in board.edges.items()]
