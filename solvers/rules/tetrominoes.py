"""One tetromino in each region, as in LITS."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from puzzles.clues import Clue, Kind
from puzzles.grid import TETROMINOES, Cell, areas, orientations
from puzzles.puzzle import Puzzle
from solvers.engine.bitboard import Bitboard, indexes
from solvers.engine.board import Board
from solvers.engine.formula import Clause, Model
from solvers.engine.rule import Lemma, Rule
from solvers.rules.regions import RegionNumbers

_FORMS = [(kind, form) for kind, shape in enumerate(TETROMINOES) for form in orientations(shape)]


def _kinds(board: Board) -> list[range]:
    """For each region, a literal for each kind of tetromino, true if that one lies there."""
    return [board.formula.news(len(TETROMINOES)) for _ in board.puzzle.regions]


def _contacts(board: Board) -> dict[tuple[int, int], int]:
    """For each two neighbouring regions, true if their shaded cells share a side."""
    region_of, shade, formula = board.puzzle.region_of, board.shade, board.formula
    sides: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for a, b in sorted(board.puzzle.borders):
        if a in region_of and b in region_of and region_of[a] != region_of[b]:
            first, second = sorted((region_of[a], region_of[b]))
            sides[first, second].append(formula.all_of((shade[a], shade[b])))
    return {regions: formula.any_of(literals) for regions, literals in sides.items()}


class TetrominoPerRegion(Rule):
    name = "one-tetromino"
    text = "The shaded cells of each region form one tetromino."
    reads = (Kind.REGIONS,)

    def encode(self, board: Board) -> None:
        puzzle, formula = board.puzzle, board.formula
        bits = Bitboard(puzzle.rows, puzzle.cols)
        shade = bits.table(board.shade)
        for region, kinds, fits in zip(puzzle.regions, board.shared(_kinds), _fits(puzzle, bits), strict=True):
            out = board.group("The region at {at} holds one tetromino.", region)
            covering: dict[int, list[int]] = {bits.index(cell): [] for cell in region}
            placements = formula.news(len(fits))
            for placed, (kind, cells) in zip(placements, fits, strict=True):
                out.append((-placed, kinds[kind]))
                for cell in cells:
                    out.append((-placed, shade[cell]))
                    covering[cell].append(placed)
                if board.explaining:  # so that a drawn tetromino has its kind with this rule switched off
                    otherwise = [-shade[cell] if cell in cells else shade[cell] for cell in covering]
                    formula.definitions.append((kinds[kind], *otherwise))
            out.append(placements)
            out += [(-shade[cell], *placed) for cell, placed in covering.items()]
            out += formula.at_most([shade[cell] for cell in covering], 4)
        for gap in sorted(puzzle.regionless):
            board.group("{at} is in no region, so it is unshaded.", (gap,), obvious=True).append((-board.shade[gap],))


def _fits(puzzle: Puzzle, bits: Bitboard) -> Iterator[list[tuple[int, tuple[int, ...]]]]:
    """For each region, the kind and the bit indexes of every tetromino that fits in it."""

    def is_whole(cells: tuple[int, ...]) -> bool:
        return len(list(areas([divmod(cell, bits.stride) for cell in cells], puzzle.borders.__contains__))) == 1

    forms = [(kind, [bits.index(cell) for cell in form]) for kind, form in _FORMS]
    region_of = puzzle.region_of.get
    with_dangling_border = {region_of(a) for a, b in puzzle.borders if region_of(a) == region_of(b)}
    for index, room in enumerate(map(bits.mask, puzzle.regions)):
        fits: list[tuple[int, tuple[int, ...]]] = [
            (kind, (corner + a, corner + b, corner + c, corner + d))
            for kind, (a, b, c, d) in forms
            for corner in indexes(room >> a & room >> b & room >> c & room >> d)
        ]
        yield [fit for fit in fits if is_whole(fit[1])] if index in with_dangling_border else fits


class NeighboursDiffer(Rule):
    name = "tetrominoes-differ"
    text = "Two tetrominoes that share a side have different shapes; turning or flipping one makes no difference."

    def encode(self, board: Board) -> None:
        kinds, regions = board.shared(_kinds), board.puzzle.regions
        text = "The tetrominoes of the regions at {at} and {last} differ in shape if they share a side."
        for (a, b), contact in board.shared(_contacts).items():
            out = board.group(text, (regions[a][0], regions[b][0]))
            out += [(-contact, -first, -second) for first, second in zip(kinds[a], kinds[b], strict=True)]


class NeighboursPerRegion(RegionNumbers):
    name = "tetromino-neighbours"
    text = "A number counts the other tetrominoes that share a side with the one in its region."

    def encode_number(self, board: Board, clue: Clue, number: int, region: list[Cell]) -> None:
        index = board.puzzle.region_of[clue.cell]
        contacts = [contact for regions, contact in board.shared(_contacts).items() if index in regions]
        out = board.group("The {n} at {at} counts the tetrominoes beside its region's.", region, clue)
        out += board.formula.exactly(contacts, number)


class RegionsLinked(Lemma):
    """Each region's shading is one piece, so connecting the regions connects it all, with far fewer cuts."""

    name = "regions-linked"
    premises = ("one-tetromino", "shaded-connected")
    supersedes = ("shaded-connected",)

    def encode(self, board: Board) -> None:
        links: list[list[tuple[int, int]]] = [[] for _ in board.puzzle.regions]
        for (a, b), contact in board.shared(_contacts).items():
            links[a].append((b, contact))
            links[b].append((a, contact))
        out = board.group("All shaded cells must stay connected.", cuts=partial(_region_cuts, links))
        if len(links) > 1:
            out += [[contact for _, contact in neighbours] for neighbours in links]


def _region_cuts(links: list[list[tuple[int, int]]], model: Model) -> Iterator[Clause]:
    left = set(range(len(links)))
    while left:
        cluster = [left.pop()]
        for region in cluster:
            joined = [other for other, contact in links[region] if other in left and contact in model]
            left.difference_update(joined)
            cluster += joined
        if len(cluster) < len(links):
            members = set(cluster)
            yield [contact for region in cluster for other, contact in links[region] if other not in members]
