"""A keyed puzzle's answer as layers, so that a recipe can be read off it."""

from collections import Counter
from dataclasses import replace
from itertools import product

from puzzles import pens
from puzzles.clue_types import SHADED
from puzzles.formats.penpa.findings import Locator
from puzzles.formats.penpa.layout import whole_board
from puzzles.formats.penpa.scheme import Scheme
from puzzles.formats.penpa.tally import CIRCLE, LINE, forms_loops
from puzzles.genre import Genre
from puzzles.grid import Cell
from puzzles.marks import EDGES, LINES, Layer, Marks, spots
from puzzles.puzzle import Puzzle


def keyed_puzzle(scheme: Scheme, locator: Locator) -> tuple[Puzzle, Marks] | None:
    has_lines = any(item.channel == LINE for item in scheme.wanted)  # then black circles are pearls, not shading
    printed = {item: element for item, element in scheme.givens.items() if not (has_lines and item.channel == CIRCLE)}
    answer, givens = (
        dict(filter(None, (locator.spot(item, element) for item, element in marks.items())))
        for marks in (scheme.wanted, printed)
    )
    if not answer:
        return None
    layout = whole_board(scheme.sheet.board)
    rows, cols = len(layout.rows), len(layout.cols)
    used = {spot.layer for spot in answer}
    used = used.union(*(both for both in (LINES, EDGES) if used.intersection(both)))
    layers = tuple(layer for layer in Layer if layer in used)
    divides = Layer.EDGE_H in layers and not forms_loops(scheme.wanted)
    if not divides:
        givens = {spot: value for spot, value in givens.items() if spot.layer not in EDGES}
    shaded = {spot.cells[0] for spot, value in givens.items() if spot.layer is Layer.SHADE and value}
    if shivers := _are_shivers(answer, set(product(range(rows), range(cols))) - shaded - layout.holes):
        shaded |= layout.holes
    clues = tuple(SHADED.at(cell) for cell in sorted(shaded))
    has_lamps = any(item.channel == "akari" for item in scheme.wanted)
    usual = (
        pens.DIGITS,
        pens.SHIVER_PATHS if shivers else pens.LOOP,
        pens.SHADING,
        pens.DIVISION if divides else pens.EDGE_LOOP,
        _symbol_pen(answer, pens.LAMP if has_lamps else pens.STAR),
    )
    own = tuple(pen for pen in usual if pen.layers[0] in layers)
    genre = Genre("keyed", "Keyed puzzle", own, (SHADED,), codes=_codes(layers, divides=divides, shivers=shivers))
    puzzle = Puzzle(genre, rows, cols, clues, title=scheme.sheet.title, author=scheme.sheet.author)
    solution = {
        spot: 0 if divides and not all(cell in puzzle for cell in spot.cells) else answer.get(spot, givens.get(spot, 0))
        for layer in layers
        for spot in spots(layer, rows, cols)
    }
    return puzzle, solution


def _symbol_pen(answer: Marks, star: pens.Mark) -> pens.Pen:
    used = {value for spot, value in answer.items() if spot.layer is Layer.MARK}
    sets = (pens.HALF_CELLS.marks, pens.MIRRORS.marks, (star,))
    present = (marks for marks in sets if any(mark.value in used for mark in marks))
    return replace(pens.STARS, marks=tuple(mark for marks in present for mark in marks))


def _are_shivers(answer: Marks, cells: set[Cell]) -> bool:
    """Whether open paths that turn in every cell fill the grid, with any mirrors."""
    lines = Counter((spot.layer, cell) for spot in answer if spot.layer in LINES for cell in spot.cells)
    exits = Counter(cell for _, cell in lines)
    slants = {mark.value for mark in pens.MIRRORS.marks}
    mirrors = {spot.cells[0] for spot, value in answer.items() if spot.layer is Layer.MARK and value in slants}
    return 1 in exits.values() and max(lines.values()) == 1 and cells <= exits.keys() | mirrors


def _codes(layers: tuple[Layer, ...], *, divides: bool, shivers: bool) -> tuple[str, ...]:
    kinds = {
        Layer.DIGIT: ("digits",),
        Layer.LINE_H: ("pieces",) * shivers + ("segments", "longest", "turns", "path"),
        Layer.SHADE: ("runs", "cells", "first"),
        Layer.EDGE_H: ("widths", "sizes") if divides else ("inside",),
        Layer.MARK: ("first",),
    }
    return tuple(dict.fromkeys(kind for layer, each in kinds.items() if layer in layers for kind in each))
