"""The puzzle file: the typed form of a puzzle, and the form in which one is stored."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise
from string import ascii_lowercase

from puzzles.clues import Clue, Kind
from puzzles.errors import InputError, quote
from puzzles.formats.puzzle_file_givens import read_givens, write_givens
from puzzles.formats.puzzle_file_tokens import EMPTY, name_cells, read_cells, read_token, write_token
from puzzles.formats.puzzle_file_toml import entries_of, parse_toml
from puzzles.formats.source import Header, Reading
from puzzles.genre import Genre
from puzzles.grid import (
    PENTOMINOES,
    TETROMINOES,
    Cell,
    Pair,
    Shape,
    adjacent,
    areas,
    pair,
    parse_shape,
    touching,
)
from puzzles.limits import MAX_SHAPES, MAX_SIDE, check_size
from puzzles.marks import Marks
from puzzles.options import OptionValue
from puzzles.puzzle import Puzzle
from puzzles.tidy import tidy

_FORMATS = ("1", "2")  # the second adds [givens]
_WIDEST_COLUMN = 8
_TEXTS = ("title", "author", "theme", "notes")
_SIDES = ("top", "bottom", "left", "right")
_TABLES = {"options": "turns = 2", "givens": 'lines = ["r1c1 r1c2"]'}
_KEYS = ("format", "rules", *_TEXTS, "grid", "regions", *_SIDES, "shapes", "bridges", "borders", *_TABLES)
_BANKS = {"pentominoes": PENTOMINOES, "tetrominoes": TETROMINOES}
_START = re.compile(r"""^[^\S\n]*+["']?(?:rules|grid)["']?[^\S\n]*+=[^\S\n]*+[^\s=&]""", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class PuzzleFile:
    header: Header
    grid: list[list[str]]
    data: Mapping[str, object]
    givens: Mapping[str, object]

    def read_puzzle(self, genre: Genre, options: Mapping[str, OptionValue]) -> Reading:
        title, author, theme, notes = (_text(self.data, key) for key in _TEXTS)
        rows, cols = len(self.grid), len(self.grid[0])
        blank = Puzzle(genre, rows, cols, options=options, title=title, author=author, theme=theme, notes=notes)
        borders, regionless = self._regions(blank)
        puzzle = replace(
            blank,
            clues=tuple(self._clues(blank)),
            borders=frozenset(borders + [_border(text, blank) for text in entries_of(self.data, "borders")]),
            regionless=frozenset(regionless),
            shapes=_bank(entries_of(self.data, "shapes")),
            bridges=tuple(_bridge(text, blank) for text in entries_of(self.data, "bridges")),
            given_marks=read_givens(self.givens, blank),
        )
        return Reading(tidy(puzzle))

    def read_drawing(self, puzzle: Puzzle) -> Marks:
        raise InputError("A puzzle file holds clues and no answer. Send a link or a saved file with your drawing.")

    def _clues(self, blank: Puzzle) -> Iterator[Clue]:
        tokens = {(r, c): self.grid[r][c] for r, c in blank.cells}
        for side, places in _outside_places(blank).items():
            given = " ".join(entries_of(self.data, side)).split()
            if given and len(given) != len(places):
                raise InputError(f"'{side}' has {len(given)} tokens and needs {len(places)}. Write . for no clue.")
            tokens.update(zip(places, given, strict=False))
        for place, token in tokens.items():
            clues = read_token(token, place, blank.genre, outside=place not in blank)
            if clues is None:
                examples = "o * # x 7 ? 1,3 2>" if place in blank else "7 ? A A2"
                raise InputError(
                    f"{quote(token)} at {blank.place_name(place)} is not a clue. "
                    f"Use . for none or a token such as {examples}, with spaces between tokens."
                )
            yield from clues

    def _regions(self, blank: Puzzle) -> tuple[list[Pair], list[Cell]]:
        labels = _rows(self.data, "regions")
        if not labels:
            return [], []
        if (len(labels), len(labels[0])) != (blank.rows, blank.cols):
            raise InputError(
                f"'regions' has {len(labels)} rows of {len(labels[0])} and 'grid' has {blank.rows} of {blank.cols}. "
                "Give one label for each cell, with spaces between labels."
            )
        label = {(r, c): labels[r][c] for r, c in blank.cells}
        return [(a, b) for a, b in blank.pairs if label[a] != label[b]], [c for c in label if label[c] == EMPTY]


def is_puzzle_file(text: str) -> bool:
    return bool(_START.search(text))


def open_puzzle_file(text: str) -> PuzzleFile:
    data = _plain_keys(parse_toml(text))
    options, givens = (_take_table(data, name) for name in _TABLES)
    _check_keys(data)
    grid = _rows(data, "grid")
    if not grid:
        raise InputError('The puzzle file has no grid. Add grid = """, then a line for each row, then """.')
    rules = _text(data, "rules").strip()
    header = Header(
        rows=len(grid),
        cols=len(grid[0]),
        rules=(rules,) if rules else (),
        rules_stated=bool(rules),
        options=options,
        title=_text(data, "title"),
        author=_text(data, "author"),
    )
    return PuzzleFile(header, grid, data, givens)


def _take_table(data: dict[str, object], name: str) -> dict[str, object]:
    """TOML puts every key that follows a table's heading into that table, so the file's own keys are moved back."""
    written = data.get(name, {})
    if not isinstance(written, dict):
        raise InputError(f"Write the {name} under a line that says [{name}], one to a line, such as {_TABLES[name]}.")
    table = _plain_keys(written)
    data |= {key: table.pop(key) for key in _KEYS if key in table and key not in data}
    return table


def _plain_keys(table: Mapping[str, object]) -> dict[str, object]:
    plain = {key.strip().lower(): value for key, value in table.items()}
    if len(plain) < len(table):
        raise InputError("The puzzle file has the same key twice, in different letter case. Keep one.")
    return plain


def _check_keys(data: Mapping[str, object]) -> None:
    if (version := _text(data, "format")) not in ("", *_FORMATS):
        raise InputError(
            f"This puzzle file is in format {quote(version)}, and we read up to {_FORMATS[-1]}. Update gridproof."
        )
    for key in data:
        if key not in _KEYS:
            nearest = get_close_matches(key[:40], _KEYS, n=1, cutoff=0.7)
            fix = f"Did you mean '{nearest[0]}'?" if nearest else "Remove it, or put it under [options] if it is one."
            raise InputError(f"A puzzle file has no key {quote(key)}. {fix}")


def _text(data: Mapping[str, object], key: str) -> str:
    value = data.get(key, "")
    if isinstance(value, list | dict):
        raise InputError(f"'{key}' takes one piece of text. Put it in quotes.")
    return str(value)


def _rows(data: Mapping[str, object], key: str) -> list[list[str]]:
    lines = entries_of(data, key)
    if not lines:
        return []
    check_size(len(lines), len(lines[0].split()))
    rows = [line.split() for line in lines]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(
                f"Row {number} of '{key}' has {len(row)} tokens and row 1 has {len(rows[0])}. "
                "Give one for each cell, with spaces between them."
            )
    return rows


def _outside_places(puzzle: Puzzle) -> dict[str, list[Cell]]:
    rows, cols = range(puzzle.rows), range(puzzle.cols)
    return {
        "top": [(-1, c) for c in cols],
        "bottom": [(puzzle.rows, c) for c in cols],
        "left": [(r, -1) for r in rows],
        "right": [(r, puzzle.cols) for r in rows],
    }


def _bank(items: list[str]) -> tuple[Shape, ...]:
    if len(items) > MAX_SHAPES:
        raise InputError(f"'shapes' lists {len(items)} shapes. Use at most {MAX_SHAPES}.")
    return tuple(shape for item in items for shape in _BANKS.get(item.lower()) or [_shape(item)])


def _shape(text: str) -> Shape:
    rows = "".join(text.split())
    if not re.fullmatch(r"[#./]+", rows) or not 0 < rows.count("#") <= MAX_SIDE:
        raise InputError(
            f"{quote(text)} is not a shape. Draw one as ###/.#. in up to {MAX_SIDE} cells, or write pentominoes."
        )
    shape = parse_shape(rows)
    if len(list(areas(shape))) > 1:
        raise InputError(f"The shape {quote(text)} is in several pieces. Join its cells side to side.")
    return shape


def _border(text: str, puzzle: Puzzle) -> Pair:
    cells = read_cells(text, puzzle)
    if len(cells) != 2 or cells[1] not in adjacent(cells[0]):
        raise InputError(f"{quote(text)} is not a border. Name the two cells on either side, as in r1c1 r1c2.")
    return pair(*cells)


def _bridge(text: str, puzzle: Puzzle) -> tuple[Cell, ...]:
    cells = read_cells(text, puzzle)
    if len(set(cells)) < len(cells) or any(b not in touching(a) for a, b in pairwise(cells)):
        raise InputError(f"The bridge {quote(text)} skips or repeats a cell. Name each cell on it once, in order.")
    return tuple(cells)


def write_puzzle_file(puzzle: Puzzle) -> str:
    """A file that reads back as exactly this puzzle."""
    held: dict[Cell, list[Clue]] = defaultdict(list)
    for clue in puzzle.clues:
        held[clue.cell].append(clue)
    entries = {"format": _FORMATS[1]} if puzzle.given_marks else {}
    entries["rules"] = _toml(puzzle.genre.id)
    entries |= {key: _toml(text) for key in _TEXTS if (text := getattr(puzzle, key))}
    entries["grid"] = _block([write_token(held[cell]) for cell in puzzle.cells], puzzle.cols)
    borders = sorted(puzzle.borders)
    if Kind.REGIONS in puzzle.genre.clues and (len(puzzle.regions) > 1 or puzzle.regionless):
        labels = {cell: _label(puzzle.region_of.get(cell)) for cell in puzzle.cells}
        entries["regions"] = _block(list(labels.values()), puzzle.cols)
        borders = [(a, b) for a, b in borders if labels[a] == labels[b]]
    for side, places in _outside_places(puzzle).items():
        if any(held[place] for place in places):
            entries[side] = _toml(" ".join(write_token(held[place]) for place in places))
    bank = next((name for name, shapes in _BANKS.items() if shapes == puzzle.shapes), None)
    lists = {
        "shapes": bank or list(map(_draw_shape, puzzle.shapes)),
        "bridges": list(map(name_cells, puzzle.bridges)),
        "borders": list(map(name_cells, borders)),
    }
    entries |= {key: _toml(value) for key, value in lists.items() if value}
    lines = [f"{key} = {value}" for key, value in entries.items()]
    for name, table in (("options", puzzle.options), ("givens", write_givens(puzzle))):
        if table:
            lines += ["", f"[{name}]", *(f"{key} = {_toml(value)}" for key, value in table.items())]
    return "\n".join(lines) + "\n"


def _toml(value: object) -> str:
    """JSON is TOML too, once what cannot be seen is escaped. Half a surrogate pair has no form in either."""
    text = re.sub("[\ud800-\udfff]", "\ufffd", json.dumps(value, ensure_ascii=False))
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in text)


def _block(tokens: list[str], cols: int) -> str:
    width = min(max(map(len, tokens)), _WIDEST_COLUMN)
    rows = (" ".join(token.ljust(width) for token in tokens[i : i + cols]) for i in range(0, len(tokens), cols))
    body = "".join(row.rstrip() + "\n" for row in rows)
    quotes = "'''" if "\\" in body else '"""'
    return f"{quotes}\n{body}{quotes}"


def _label(region: int | None) -> str:
    if region is None:
        return EMPTY
    lap, letter = divmod(region, len(ascii_lowercase))
    return f"{ascii_lowercase[letter]}{lap or ''}"


def _draw_shape(shape: Shape) -> str:
    height, width = (max(axis) + 1 for axis in zip(*shape, strict=True))
    return "/".join("".join("#" if (r, c) in shape else "." for c in range(width)) for r in range(height))
