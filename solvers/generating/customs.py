"""How a genre is usually set. Its sample puzzle shows most of that, and `customs.toml` says the rest."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Any

from puzzles.clues import ClueType, Where
from puzzles.errors import InputError
from puzzles.genre import Part
from puzzles.grid import Shape
from puzzles.marks import Layer, Marks
from puzzles.options import OptionValue
from puzzles.pens import Course
from puzzles.puzzle import Puzzle
from puzzles.samples import sample_text
from puzzles.tidy import tidy
from solvers.catalog import BASES
from solvers.engine.rule import Ruleset, ruleset_of
from solvers.generating.bands import BANDS, Difficulty
from solvers.generating.opening import additive_types
from solvers.generating.table import USUAL_SIZE, told_of
from solvers.loading import load
from solvers.proof import prove

_USUAL_REGION_CELLS = 6
_BLANK_INK = {Layer.DIGIT: 1.0, Layer.MARK: 0.15}
_CAGE_CELLS = 2.8
_MOST_SMALLEST = 0.38
_SUPPOSITIONS = dict.fromkeys([None, *Course], (1.0, 7.0)) | {Course.LOOP: (2.5, 14.0), Course.DIVISION: (1.0, 4.5)}
_ADDED_SHARES = {Where.PATH: 0.3, Where.AREA: 0.3, Where.SIDE: 0.12, Where.CORNER: 0.1, Where.CELL: 0.12}


@dataclass(frozen=True)
class Sowing:
    """How clues of one type are put in."""

    type: ClueType
    share: float  # of its places that hold one
    least: int  # of its values
    most: int
    is_written: bool  # it has a number even where that may be left out
    is_layout: bool  # it is placed before the answer is found, since its presence changes other rules
    is_kept: bool  # none is thinned out
    is_added: bool  # an add-on or a twist brought it
    is_varied: bool  # its values are drawn at random, where the rules allow, and the answer follows them


class Cut(StrEnum):
    BLOBS = "blobs"
    ROOMS = "rooms"  # rectangles
    BLOCKS = "blocks"  # rectangles, some of them joined
    ONE_A_ROW = "one a row"  # as many blobs as there are rows
    JIGSAW = "jigsaw"  # and all of one size


@dataclass(frozen=True)
class Regions:
    cut: Cut
    count: int
    smallest: int


@dataclass(frozen=True)
class Custom:
    """For one ruleset at one size."""

    sowings: tuple[Sowing, ...]
    regions: Regions | None
    cages: int  # that would fill the grid
    is_symmetric: bool
    blanks: bool  # a spare number leaves its wall or circle behind
    most_hidden: float  # the share of the spare clues that may go
    most_smallest: float  # the share of the varied clues that may have the least value
    climbs: int  # if the hints judge each variation of a draft: how many in a row may gain nothing
    all_sides: bool  # clues outside stand below and to the right too
    suppositions: tuple[float, float]  # the marks that one leads to, if hints find it plain, and if hard
    ink: Mapping[Layer, float]  # the share of each layer that an answer marks
    options: Mapping[str, OptionValue]
    bank: tuple[Shape, ...]
    shapes: int  # how many of the bank a puzzle uses


@lru_cache(maxsize=64)
def _sample(base: str) -> tuple[Puzzle, Marks]:
    """A blank base has an empty grid."""
    if base in BASES:
        return Puzzle(BASES[base].genre, *USUAL_SIZE), {}
    puzzle = load(sample_text(base)).puzzle
    return puzzle, prove(puzzle).solution or {}


def check_grid(grid: Puzzle) -> None:
    """Refuse a size or an option that the rules refuse, unless they refuse any grid that has no clues yet."""
    sample = _sample(grid.genre.base)[0]
    ruleset = ruleset_of(grid)
    try:
        ruleset.check(tidy(Puzzle(grid.genre, sample.rows, sample.cols, options=sample.options)))
    except InputError:
        return
    ruleset.check(grid)


def custom_of(ruleset: Ruleset, rows: int, cols: int, difficulty: Difficulty) -> Custom:
    genre = ruleset.genre
    sample, answer = _sample(genre.base)
    told, crowding = told_of(genre.id, difficulty), BANDS[difficulty].aim.crowding
    grid = Puzzle(genre, rows, cols)
    by_size = {name: max(1, rows // per) for name, per in told.get("option_per_rows", {}).items()}
    return Custom(
        sowings=_sowings(ruleset, grid, sample, told, crowding),
        regions=_regions(grid, sample, told, crowding),
        cages=round(crowding * rows * cols / _cage_cells(rows)),
        is_symmetric=told.get("symmetric", False),
        blanks=told.get("blanks", False),
        most_hidden=told.get("most_hidden", 1),
        most_smallest=told.get("most_smallest", _MOST_SMALLEST),
        climbs=told.get("climbs", 0),
        all_sides=any(r == sample.rows or c == sample.cols for clue in sample.clues for r, c in clue.cells),
        suppositions=tuple(told.get("suppositions", _SUPPOSITIONS[genre.pens[0].course])),
        ink={layer: told.get("ink", _ink(answer, layer)) for layer in genre.layers},
        options={name: value for name, value in {**sample.options, **by_size}.items() if genre.has_option(name)},
        bank=genre.paper.bank or sample.shapes,
        shapes=round(len(sample.shapes) * rows * cols / len(sample.cells)) or rows * cols // 20,
    )


def _cage_cells(side: int) -> float:
    """With more digits a sum says less, so cages are smaller."""
    return _CAGE_CELLS * math.pow(min(1, USUAL_SIZE[0] / side), 0.6)


def _ink(answer: Marks, layer: Layer) -> float:
    marks = [bool(value) for spot, value in answer.items() if spot.layer is layer]
    return sum(marks) / len(marks) if any(marks) else _BLANK_INK.get(layer, 0.45)


def _regions(grid: Puzzle, sample: Puzzle, told: Mapping[str, Any], crowding: float) -> Regions | None:
    is_added = Part.REGIONS not in sample.genre.parts
    cut = Cut(told.get("regions", Cut.BLOBS))
    is_plain = grid.genre.paper.boxes or not (sample.borders or is_added)
    if Part.REGIONS not in grid.genre.parts or (is_plain and cut is not Cut.JIGSAW):
        return None
    usual = _USUAL_REGION_CELLS if is_added else len(sample.cells) / len(sample.regions)
    count = max(2, round(crowding * len(grid.cells) / told.get("region_cells", usual)))
    smallest = told.get("smallest_region", 2 if is_added else min(map(len, sample.regions)))
    return Regions(cut, grid.rows if cut in (Cut.ONE_A_ROW, Cut.JIGSAW) else count, smallest)


def _sowings(
    ruleset: Ruleset, grid: Puzzle, sample: Puzzle, told: Mapping[str, Any], crowding: float
) -> tuple[Sowing, ...]:
    shares = told.get("clues") or {each.id: _share(sample, each) for each in sample.genre.clues}
    additive, sowings = additive_types(ruleset), []
    for kind in ruleset.genre.clues:
        is_added = kind.id not in sample.genre.clue_types
        if not (share := _ADDED_SHARES.get(kind.where, 0.5) if is_added else shares.get(kind.id)):
            continue
        if kind.values.fewest and (kind.values.labelled or not kind.values.numbers):
            raise InputError(f"The generator cannot choose a {kind.noun} for {ruleset.name}. Choose another ruleset.")
        values = None if is_added else told.get("values")
        least, most = values or (0, _largest(grid, sample, kind))
        is_layout = kind.id not in additive or (kind.where is Where.AREA and share == 1)
        is_drawn_in = kind.where in (Where.PATH, Where.AREA) or (is_added and kind.where is not Where.OUTSIDE)
        is_kept = not told.get("blanks") if is_layout else is_drawn_in and kind.where is not Where.REGION
        share = min(1, share * crowding) if is_layout and share < 1 else share
        is_written = kind.look.cage if is_added else any(clue.values for clue in sample.clues_of(kind))
        is_varied = is_layout and bool(values)
        sowings.append(Sowing(kind, share, least, most, is_written, is_layout, is_kept, is_added, is_varied))
    return tuple(sowings)


def _share(sample: Puzzle, kind: ClueType) -> float:
    clues = sample.clues_of(kind)
    match kind.where:
        case Where.REGION:
            return len(clues) / len(sample.regions)
        case Where.OUTSIDE:
            return min(1, len(clues) / (sample.rows + sample.cols))
        case Where.AREA | Where.PATH:
            return sum(len(clue.cells) for clue in clues) / len(sample.cells)
    return len(clues) / len(sample.cells)


def _largest(grid: Puzzle, sample: Puzzle, kind: ClueType) -> int:
    """A value well above a side's length is taken to grow with the area."""
    side, sample_side = max(grid.rows, grid.cols), max(sample.rows, sample.cols)
    values = [value for clue in sample.clues_of(kind) for value in clue.values if isinstance(value, int)]
    if not values:
        return side * (side + 1) // 2 if kind.where is Where.OUTSIDE and Layer.DIGIT in grid.genre.layers else side
    if max(values) > 2 * sample_side:
        return math.ceil(max(values) * (side / sample_side) ** 2)
    return max(side, math.ceil(max(values) * side / sample_side))
