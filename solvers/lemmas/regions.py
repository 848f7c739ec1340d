"""Rules about the shading of regions, stated for all the regions at once. A proof is much quicker to encode so."""

from functools import partial
from itertools import filterfalse

from puzzles.clue_types import REGION_NUMBER
from solvers.engine.bitboard import Bitboard
from solvers.engine.board import Board
from solvers.engine.connectivity import ConnectedParts
from solvers.engine.formula import Clause, Model
from solvers.engine.rule import Lemma
from solvers.words.areas import TOO_FEW_TO_PART, area, count_areas
from solvers.words.around import ahead, cells, region
from solvers.words.clues import value
from solvers.words.counting import alike, some
from solvers.words.logic import each
from solvers.words.marks import shaded
from solvers.words.sites import REGION_BORDERS, REGIONS, clues_among


class AlikeAcrossSides(Lemma):
    """A region is one colour if no side within it parts two colours. Saying so needs no search for the regions."""

    name = "alike-across-sides"
    premises = supersedes = (each(REGIONS, alike(shaded[cells])),)

    def encode(self, board: Board) -> None:
        puzzle, shade, out = board.puzzle, board.shade, board.group("A region is all one colour.")
        for a, b in filterfalse(puzzle.borders.__contains__, puzzle.pairs):
            if a not in puzzle.regionless and b not in puzzle.regionless:
                out += (-shade[a], shade[b]), (shade[a], -shade[b])


class ApartAtAllBorders(Lemma):
    name = "apart-at-all-borders"
    premises = supersedes = (each(REGION_BORDERS, ~(shaded & shaded[ahead])),)

    def encode(self, board: Board) -> None:
        puzzle, shade = board.puzzle, board.shade
        borders = filter(puzzle.regionless.isdisjoint, filter(puzzle.borders.__contains__, puzzle.pairs))
        board.group("No shaded cells meet at a border.").extend([(-shade[a], -shade[b]) for a, b in borders])


class SomeInAllRegions(Lemma):
    name = "some-in-all-regions"
    premises = supersedes = (
        each(REGIONS, some(shaded[cells]) | some((~(value != 0))[clues_among(cells, REGION_NUMBER)])),
    )

    def encode(self, board: Board) -> None:
        puzzle, shade, out = board.puzzle, board.shade, board.group("A region without a 0 has a shaded cell.")
        zeros = {clue.cell for clue in puzzle.clues_of(REGION_NUMBER) if clue.number == 0}
        out += [[shade[cell] for cell in members] for members in filter(zeros.isdisjoint, puzzle.regions)]


class OnePieceInAllRegions(Lemma):
    name = "one-piece-in-all-regions"
    premises = supersedes = (each(REGIONS, count_areas(area(shaded), region) <= 1),)

    def encode(self, board: Board) -> None:
        puzzle, formula, bits = board.puzzle, board.formula, Bitboard(board.puzzle.rows, board.puzzle.cols)
        table, stride, large = bits.spaced(list(board.shade.values())), bits.stride, list[int]()
        cuts = partial(_piece_cuts, ConnectedParts(bits, table), large)
        out = board.group("A region's shading is one piece.", cuts=cuts)
        for members in puzzle.regions:
            if len(members) < TOO_FEW_TO_PART:
                continue
            # Unless it is the only one, a shaded cell has another beside it.
            only, own = formula.new(), {r * stride + c: table[r * stride + c] for r, c in members}
            out += formula.at_most_if(only, list(own.values()), 1)
            out += [
                (only, -here, *filter(None, map(own.get, (index - stride, index - 1, index + 1, index + stride))))
                for index, here in own.items()
            ]
            if len(members) > TOO_FEW_TO_PART:
                large.append(bits.mask(members))


def _piece_cuts(parts: ConnectedParts, regions: list[int], model: Model) -> list[Clause]:
    return [cut for room in regions for cut in parts.cuts(room, model)]


LEMMAS = (AlikeAcrossSides(), ApartAtAllBorders(), SomeInAllRegions(), OnePieceInAllRegions())
