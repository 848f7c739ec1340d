"""A puzzle file's `[givens]` table: the parts of the answer that are printed."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from puzzles.errors import InputError, quote
from puzzles.formats.puzzle_file.tokens import name_cells, read_cells
from puzzles.formats.puzzle_file.typed_toml import entries_of
from puzzles.genre import Genre
from puzzles.grid import Cell, adjacent, cell_name, step
from puzzles.marks import EDGES, LINES, Layer, Marks, Spot, edge_between, line_between, mark_character, mark_value
from puzzles.puzzle import Puzzle

_SIDES = {"top": "n", "right": "e", "bottom": "s", "left": "w"}
_SYMBOL_NAMES = {"1": "bottom-left", "2": "bottom-right", "3": "top-right", "4": "top-left"}
_SYMBOL_NAMES |= {"/": "slash", "\\": "backslash", "*": "star"}
_CELL_AND_WORD = re.compile(r"(r[0-9]+c[0-9]+)[\s,:=]+(\S.*)")


def _shading(text: str, puzzle: Puzzle) -> list[Spot]:
    return [Spot(Layer.SHADE, *cell) for cell in read_cells(text, puzzle)]


def _lines(text: str, puzzle: Puzzle) -> list[Spot]:
    steps = list(pairwise(read_cells(text, puzzle)))
    if not steps or any(b not in adjacent(a) for a, b in steps):
        raise InputError(f"{quote(text)} is not a line. Name each cell on it in order, as in r1c1 r1c2 r2c2.")
    return [line_between(*ends) for ends in steps]


def _edge(text: str, puzzle: Puzzle) -> list[Spot]:
    cell, word = _cell_and_word(text, puzzle)
    cells = [cell, step(cell, _SIDES[word])] if word in _SIDES else read_cells(text, puzzle)
    if len(cells) != 2 or cells[1] not in adjacent(cell):
        raise InputError(f"{quote(text)} is not an edge. Name two cells or a side, as in r1c1 r1c2 or r1c1 top.")
    return [edge_between(*cells)]


_DRAWN_OR_NOT: dict[str, tuple[tuple[Layer, ...], int, Callable[[str, Puzzle], list[Spot]]]] = {
    "shaded": ((Layer.SHADE,), 1, _shading),
    "unshaded": ((Layer.SHADE,), 0, _shading),
    "lines": (LINES, 1, _lines),
    "double_lines": (LINES, 2, _lines),
    "no_lines": (LINES, 0, _lines),
    "edges": (EDGES, 1, _edge),
    "no_edges": (EDGES, 0, _edge),
}
_KEY_OF = {(layer, value): key for key, (layers, value, _) in _DRAWN_OR_NOT.items() for layer in layers}
_KEYS = (*_DRAWN_OR_NOT, "digits", "symbols")


def read_givens(table: Mapping[str, object], puzzle: Puzzle) -> Marks:
    marks: Marks = {}
    for typed in table:
        key = typed.replace("-", "_")
        if key not in _KEYS:
            raise InputError(f"[givens] has no key {quote(typed)}. Its keys are: {', '.join(_KEYS)}.")
        for text in entries_of(table, typed):
            for spot, value in _read_entry(key, text.lower(), puzzle):
                if marks.setdefault(spot, value) != value:
                    raise InputError(f"{quote(text)} in '{key}' contradicts another given. Keep one.")
    return marks


def _read_entry(key: str, text: str, puzzle: Puzzle) -> Iterator[tuple[Spot, int]]:
    if key in _DRAWN_OR_NOT:
        _, value, read = _DRAWN_OR_NOT[key]
        yield from ((spot, value) for spot in read(text, puzzle))
        return
    cell, word = _cell_and_word(text, puzzle)
    if key == "digits":
        if not re.fullmatch("[0-9]{1,9}", word):
            raise InputError(f"{quote(text)} is not a digit. Name a cell and then its number, as in r1c2 7.")
        yield Spot(Layer.DIGIT, *cell), int(word)
        return
    symbols = _symbols(puzzle.genre)
    if (name := _hyphened(word)) not in symbols:
        raise InputError(f"{quote(text)} is not a symbol. Name a cell and then one of: {', '.join(symbols)}.")
    yield Spot(Layer.MARK, *cell), symbols[name]


def _symbols(genre: Genre) -> dict[str, int]:
    """By name. Of two names for one symbol, the later is written."""
    names = {"empty": 0} | {name: mark_value(character) for character, name in _SYMBOL_NAMES.items()}
    nouns = Counter(mark.noun for mark in genre.symbols.values())
    for value, mark in genre.symbols.items():
        if nouns[mark.noun] == 1:
            names.pop(_hyphened(mark.noun), None)
            names[_hyphened(mark.noun)] = value
        elif mark_character(Layer.MARK, value) not in _SYMBOL_NAMES:
            names[_hyphened(f"{mark.noun} {mark.code}")] = value
    return names


def _hyphened(words: str) -> str:
    return re.sub(r"[\s_]+", "-", words.lower())


def _cell_and_word(text: str, puzzle: Puzzle) -> tuple[Cell, str]:
    found = _CELL_AND_WORD.fullmatch(text)
    return read_cells(found[1] if found else text, puzzle)[0], found[2] if found else ""


def write_givens(puzzle: Puzzle) -> dict[str, list[str]]:
    words = {value: word for word, value in _symbols(puzzle.genre).items()}
    table = defaultdict(list)
    for spot, value in puzzle.given_marks.items():
        place = _place(spot, puzzle)
        if spot.layer is Layer.DIGIT:
            table["digits"].append(f"{place} {value}")
        elif spot.layer is Layer.MARK:
            table["symbols"].append(f"{place} {words[value]}")
        else:
            table[_KEY_OF[spot.layer, value]].append(place)
    return {key: table[key] for key in _KEYS if key in table}


def _place(spot: Spot, puzzle: Puzzle) -> str:
    inside = [cell for cell in spot.cells if cell in puzzle]
    if len(inside) == len(spot.cells):
        return name_cells(inside)
    side = next(word for word, way in _SIDES.items() if step(inside[0], way) in spot.cells)
    return f"{cell_name(inside[0])} {side}"
