"""A keyed puzzle's answer as layers, so that a recipe can be read off it."""

from collections import Counter

from puzzles.clues import Clue, Kind
from puzzles.formats.penpa.findings import Locator
from puzzles.formats.penpa.layout import whole_board
from puzzles.formats.penpa.scheme import Scheme
from puzzles.genre import Genre, Trait
from puzzles.marks import EDGES, LINES, MIRRORS, Layer, Marks, Symbol, spots
from puzzles.puzzle import Puzzle


def keyed_puzzle(scheme: Scheme, locator: Locator) -> tuple[Puzzle, Marks] | None:
    answer, givens = (
        dict(filter(None, (locator.spot(item, element) for item, element in marks.items())))
        for marks in (scheme.wanted, scheme.givens)
    )
    if not answer:
        return None
    layout = whole_board(scheme.sheet.board)
    rows, cols = len(layout.rows), len(layout.cols)
    used = {spot.layer for spot in answer}
    used = used.union(*(both for both in (LINES, EDGES) if used.intersection(both)))
    layers = tuple(layer for layer in Layer if layer in used)
    divides = Layer.EDGE_H in layers and not _forms_loops(answer)
    if not divides:
        givens = {spot: value for spot, value in givens.items() if spot.layer not in EDGES}
    symbols = tuple(sorted({Symbol(value) for spot, value in answer.items() if spot.layer is Layer.MARK}))
    clues = tuple(Clue(spot[1:], Kind.SHADED) for spot, value in givens.items() if spot.layer is Layer.SHADE and value)
    genre = Genre(
        "keyed",
        "Keyed puzzle",
        layers,
        frozenset({Kind.SHADED}),
        symbols=symbols,
        traits=frozenset({Trait.DIVISION} if divides else ()),
        codes=_codes(layers, symbols, divides=divides),
    )
    puzzle = Puzzle(genre, rows, cols, clues, title=scheme.sheet.title, author=scheme.sheet.author)
    solution = {
        spot: 0 if divides and not all(cell in puzzle for cell in spot.cells) else answer.get(spot, givens.get(spot, 0))
        for layer in layers
        for spot in spots(layer, rows, cols)
    }
    return puzzle, solution


def _forms_loops(answer: Marks) -> bool:
    edges = [spot for spot in answer if spot.layer in EDGES]
    ends = Counter(spot[1:] for spot in edges)
    ends.update((r + (layer is Layer.EDGE_V), c + (layer is Layer.EDGE_H)) for layer, r, c in edges)
    return all(count % 2 == 0 for count in ends.values())


def _codes(layers: tuple[Layer, ...], symbols: tuple[Symbol, ...], *, divides: bool) -> tuple[str, ...]:
    has_mirrors = not set(MIRRORS).isdisjoint(symbols)
    kinds = {
        Layer.DIGIT: ("digits",),
        Layer.LINE_H: ("pieces",) * has_mirrors + ("segments", "longest", "turns", "path"),
        Layer.SHADE: ("runs", "cells", "first"),
        Layer.EDGE_H: ("widths", "sizes") if divides else ("inside",),
        Layer.MARK: ("first",),
    }
    return tuple(dict.fromkeys(kind for layer, each in kinds.items() if layer in layers for kind in each))
