"""The kinds of code that are read along rows and columns: where each fits, and how it is told to solvers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from string import digits

from puzzles.clues import Kind
from puzzles.codes.groups import Line, Solved
from puzzles.genre import Genre, Trait
from puzzles.grid import Cell
from puzzles.marks import EDGES, LINES, Layer, Symbol
from puzzles.puzzle import Puzzle

BLANK_ITEMS = frozenset({0, "U", "X"})


class Shape(Enum):
    """How many items a group has."""

    ONE = auto()
    EACH_CELL = auto()
    EACH_UNSHADED_CELL = auto()
    ANY = auto()


@dataclass(frozen=True)
class CodeKind:
    name: str
    read: Callable[[Solved, Line], Sequence[int | str]]
    fits: Callable[[Genre], bool]
    layers: tuple[Layer, ...]  # those that it may read
    shape: Shape
    text: str  # completes "For row 3, ..."; the fields are filled by `describe`
    alphabet: str = digits
    largest: Callable[[Puzzle, Line], int] = lambda puzzle, line: len(line.cells)
    looks_sideways: bool = False  # marks that leave the row or column count too
    signed: bool = False  # a number may be negative
    # Only for a keyed answer:
    unclear: frozenset[Cell] = frozenset()  # where `text` does not say what to write, so that no code may read them
    printed: frozenset[Cell] = frozenset()  # where everyone knows what to write
    holes: frozenset[Cell] = frozenset()
    last_resort: bool = False

    def describe(self, genre: Genre, letters: str) -> str:
        mirrors = Symbol.SLASH in genre.symbols
        return self.text.format(
            *letters,
            thing=_thing(genre),
            block="shiver" if _has_shivers(genre) else "block",
            skip=", skipping shaded cells" if Kind.SHADED in genre.clues else "",
            mirror_size=" and writing 0 for a mirror" if mirrors else "",
            mirror_letters=", p for a mirror that rises to the right, n for one that falls" if mirrors else "",
            number=_TRIANGLE_NUMBERS if _has_triangles(genre) else "the number in each cell",
        )


_TRIANGLE_NUMBERS = "where each cell's triangle lies: 1 bottom left, 2 bottom right, 3 top right, 4 top left"


def _thing(genre: Genre) -> str:
    if Symbol.STAR in genre.symbols:
        return "lamp" if Trait.LAMPS in genre.traits else "star"
    return "triangle" if _has_triangles(genre) else "mirror" if genre.symbols else "shaded cell"


def _has(layer: Layer) -> Callable[[Genre], bool]:
    return lambda genre: layer in genre.layers


def _has_triangles(genre: Genre) -> bool:
    return Symbol.TOP_LEFT in genre.symbols


def _has_shivers(genre: Genre) -> bool:
    return Kind.DASHED in genre.clues


def _is_divided(genre: Genre) -> bool:
    return Trait.DIVISION in genre.traits


def _has_closed_line(genre: Genre) -> bool:
    return Layer.LINE_H in genre.layers and not _has_shivers(genre) and Trait.POINTS not in genre.traits


def _largest_digit(puzzle: Puzzle, line: Line) -> int:
    if Trait.BLOCK_SIZES in puzzle.genre.traits:
        return len(puzzle.cells)
    return 9 if Kind.SUMS in puzzle.genre.clues or _has_triangles(puzzle.genre) else max(puzzle.rows, puzzle.cols)


_KINDS = (
    CodeKind(
        "cells",
        Solved.cells,
        _has(Layer.SHADE),
        (Layer.SHADE,),
        Shape.EACH_CELL,
        "write {0} for each shaded cell and {1} for each other cell. Two shaded cells and one unshaded give {0}{0}{1}.",
        alphabet="SU",
    ),
    CodeKind(
        "runs",
        Solved.runs,
        _has(Layer.SHADE),
        (Layer.SHADE,),
        Shape.ANY,
        "write the length of each run of shaded cells, or 0 if there is none. A run of 2 and then a run of 1 give 21.",
    ),
    CodeKind(
        "segments",
        Solved.segments,
        _has(Layer.LINE_H),
        LINES,
        Shape.ANY,
        "write the length of each straight piece of line that runs along it, in steps from centre to centre, "
        "or 0 if there is none. A piece through 4 cells and then one through 2 give 31.",
    ),
    CodeKind(
        "longest",
        Solved.longest,
        _has(Layer.LINE_H),
        LINES,
        Shape.ONE,
        "write the length of the longest straight piece of line that runs along it, in steps from centre to centre, "
        "or 0 if there is none. A piece through 4 cells gives 3.",
        largest=lambda puzzle, line: len(line.cells) - 1,
    ),
    CodeKind(
        "turns",
        Solved.turns,
        _has(Layer.LINE_H),
        LINES,
        Shape.ONE,
        "write how many of its cells hold a turn. Four turns give 4.",
        looks_sideways=True,
    ),
    CodeKind(
        "path",
        Solved.path,
        _has_closed_line,
        LINES,
        Shape.EACH_CELL,
        "write a sign for each cell: I where the line goes straight, L where it turns, + where it crosses itself, "
        "X where there is no line. A turn, a straight and an unused cell give LIX.",
        alphabet="ILX+",
        looks_sideways=True,
    ),
    CodeKind(
        "inside",
        Solved.inside,
        lambda genre: Layer.EDGE_H in genre.layers and not _is_divided(genre),
        EDGES,
        Shape.ANY,
        "write the length of each run of cells inside the loop, or 0 if there is none. "
        "A run of 3 and then a run of 1 give 31.",
    ),
    CodeKind(
        "digits",
        Solved.digits,
        lambda genre: Layer.DIGIT in genre.layers or _has_triangles(genre),
        (Layer.DIGIT, Layer.MARK),
        Shape.EACH_CELL,
        "write {number}, with 0 for a cell that has none. Cells with 3, 1 and 2 give 312.",
        largest=_largest_digit,
    ),
    CodeKind(
        "widths",
        Solved.widths,
        _is_divided,
        (*EDGES, Layer.DIGIT),
        Shape.ANY,
        "write how many cells lie between each border and the next. Stretches of 2, 1 and 3 cells give 213.",
    ),
    CodeKind(
        "sizes",
        Solved.sizes,
        lambda genre: _is_divided(genre) or _has_shivers(genre),
        (*EDGES, *LINES, Layer.DIGIT),
        Shape.EACH_UNSHADED_CELL,
        "write for each cell how many cells its {block} has{skip}{mirror_size}. "
        "Two cells of a {block} of 4 and then one of a {block} of 3 give 443.",
        largest=lambda puzzle, line: len(puzzle.cells),
        looks_sideways=True,
    ),
    CodeKind(
        "first",
        Solved.first,
        lambda genre: Layer.MARK in genre.layers or Layer.SHADE in genre.layers,
        (Layer.MARK, Layer.SHADE),
        Shape.ONE,
        "write the position of its first {thing}, or 0 if it has none. One in the third cell gives 3.",
    ),
    CodeKind(
        "pieces",
        Solved.pieces,
        _has_shivers,
        (*LINES, Layer.MARK),
        Shape.EACH_UNSHADED_CELL,
        "write a letter for each cell{skip}: t where a shiver turns, e where one ends{mirror_letters}. "
        "An end and then two turns give ett.",
        alphabet="tepn",
        looks_sideways=True,
    ),
)

KINDS = {kind.name: kind for kind in _KINDS}


def fitting_kinds(genre: Genre) -> list[CodeKind]:
    """The kinds that can be read off this genre's answer, its usual ones first."""
    names = dict.fromkeys([*genre.codes, *KINDS])
    return [KINDS[name] for name in names if name in KINDS and KINDS[name].fits(genre)]
