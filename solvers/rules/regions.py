"""Rules about regions and their borders."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import compress, count, pairwise

from puzzles.clues import Clue, Kind
from puzzles.errors import InputError
from puzzles.genre import Trait
from puzzles.grid import Cell, Pair, areas, cell_name
from puzzles.options import Option, OptionType
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import Clause, Model
from solvers.engine.rule import Rule


class RegionNumbers(Rule):
    """A number says something of its region."""

    claims = (Kind.NUMBER,)
    reads = (Kind.REGIONS,)
    traits = (Trait.REGION_NUMBERS,)

    def check(self, puzzle: Puzzle) -> None:
        for clue in puzzle.clues_of(Kind.NUMBER):
            if clue.cell not in puzzle.region_of:
                raise InputError(f"The number at {cell_name(clue.cell)} is in no region. Move it into one.")

    def describe(self, puzzle: Puzzle) -> str:
        return self.text if puzzle.clues_of(Kind.NUMBER) else ""

    def encode(self, board: Board) -> None:
        puzzle = board.puzzle
        for clue in puzzle.clues_of(Kind.NUMBER):
            if clue.number is not None:
                self.encode_number(board, clue, clue.number, puzzle.regions[puzzle.region_of[clue.cell]])

    @abstractmethod
    def encode_number(self, board: Board, clue: Clue, number: int, region: list[Cell]) -> None: ...


class ShadedPerRegion(RegionNumbers):
    name = "region-shaded-count"
    text = "A number counts the shaded cells in its region."

    def encode_number(self, board: Board, clue: Clue, number: int, region: list[Cell]) -> None:
        out = board.group("The {n} at {at} counts the shaded cells of its region.", region, clue)
        out += board.formula.exactly(map(board.shade.__getitem__, region), number)


class LoopCellsPerRegion(RegionNumbers):
    name = "region-loop-count"
    text = "A number counts the cells that the loop visits in its region."

    def encode_number(self, board: Board, clue: Clue, number: int, region: list[Cell]) -> None:
        out = board.group("The {n} at {at} counts the loop's cells in its region.", region, clue)
        out += board.formula.exactly(map(board.lines.visited.__getitem__, region), number)


class PiecesPerRegion(RegionNumbers):
    name = "region-piece-count"
    text = (
        "A number counts the one-colour pieces of its region, both colours together, "
        "where cells connect only within the region."
    )

    def encode_number(self, board: Board, clue: Clue, number: int, region: list[Cell]) -> None:
        pieces = _Pieces(board, region)
        out = board.group("The {n} at {at} counts the one-colour pieces of its region.", region, clue, cuts=pieces.cuts)
        out += [(-pieces.first[b], -same) for (_, b), same in pieces.same.items()]
        out += board.formula.exactly(pieces.first.values(), number)


class _Pieces:
    """Counts a region's one-colour pieces by their first cells, which lazy cuts keep honest."""

    def __init__(self, board: Board, region: list[Cell]) -> None:
        puzzle, shade = board.puzzle, board.shade
        self.first = dict(zip(region, board.formula.news(len(region)), strict=True))
        sides = [(a, b) for a in region for b in puzzle.neighbours(a) if a < b and b in self.first]
        self.same = {(a, b): board.formula.same(shade[a], shade[b]) for a, b in sides if (a, b) not in puzzle.borders}
        self._around: dict[Cell, dict[Cell, int]] = {cell: {} for cell in region}
        for (a, b), same in self.same.items():
            self._around[a][b] = self._around[b][a] = same

    def cuts(self, model: Model) -> Iterator[Clause]:
        for piece in areas(self.first, lambda side: self.same.get(side) not in model):
            members, firsts = set(piece), [self.first[cell] for cell in piece]
            sides = [(cell, other, same) for cell in piece for other, same in self._around[cell].items()]
            if firsts[0] not in model:
                # No earlier cell is reached unless the piece grows.
                yield [firsts[0], *(same for _, other, same in sides if other not in members)]
            inner = [-same for cell, other, same in sides if cell < other and same in model]
            yield from ([-first, *inner] for first in firsts[1:] if first in model)


class NoRunOverTwoBorders(Rule):
    name = "two-borders"
    text = "No straight run of unshaded cells crosses two region borders."
    reads = (Kind.REGIONS,)

    def encode(self, board: Board) -> None:
        shade, text = board.shade, "The cells from {at} to {last} cross two borders, so one of them is shaded."
        cells, cols, is_border = board.puzzle.cells, board.puzzle.cols, board.puzzle.borders.__contains__
        rows = (cells[start : start + cols] for start in range(0, len(cells), cols))
        for line in (*rows, *(cells[start::cols] for start in range(cols))):
            literals = list(map(shade.__getitem__, line))
            for first, second in pairwise(compress(count(), map(is_border, pairwise(line)))):
                board.group(text, line[first : second + 2]).append(literals[first : second + 2])


class OnePassPerRegion(Rule):
    name = "one-pass"
    text = "The loop passes through every region exactly once."
    reads = (Kind.REGIONS,)
    options = (Option("skip_regions", OptionType.FLAG, "The loop may leave regions out.", False),)

    def describe(self, puzzle: Puzzle) -> str:
        return "The loop passes through each region at most once." if puzzle.option("skip_regions") else self.text

    def encode(self, board: Board) -> None:
        puzzle, lines, formula = board.puzzle, board.lines, board.formula
        may_skip = puzzle.option("skip_regions")
        text = f"The loop enters and leaves the region at {{at}} {'at most' if may_skip else 'exactly'} once."
        for region, borders in zip(puzzle.regions, region_borders(puzzle), strict=True):
            crossings = [lines.between(border) for border in borders]
            out = board.group(text, region)
            out += formula.at_most(crossings, 2)
            if not may_skip:
                lines.must_visit.append(tuple(region))
                alone = len(puzzle.regions) == 1
                out += formula.at_least(crossings, 2) if not alone else [[lines.visited[cell] for cell in region]]


class BorderCellsVisited(Rule):
    name = "border-cells"
    text = "Of two adjacent cells with a border between them, the loop visits at least one."
    reads = (Kind.REGIONS,)

    def encode(self, board: Board) -> None:
        puzzle, visited = board.puzzle, board.lines.visited
        text = "{at} and {last} face each other across a border, so the loop visits at least one."
        for border in sorted(puzzle.borders):
            if puzzle.regionless.isdisjoint(border):
                board.group(text, border, effort=0.8).append((visited[border[0]], visited[border[1]]))
        for cell, literal in visited.items() if board.explaining else ():
            board.fact("{at}=on", literal, "the loop visits {at}", (cell,))


def region_borders(puzzle: Puzzle) -> list[list[Pair]]:
    """The borders of each region. One that dangles has the region on both sides, and so comes twice."""
    borders: list[list[Pair]] = [[] for _ in puzzle.regions]
    region_of = puzzle.region_of
    for border in sorted(puzzle.borders):
        for cell in border:
            if cell in region_of:
                borders[region_of[cell]].append(border)
    return borders
