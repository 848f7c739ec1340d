"""A keyed puzzle's marks as grids of characters, so that every kind of mark has a code."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from statistics import fmean
from string import ascii_uppercase, digits

from puzzles.formats.penpa.digest import ANY
from puzzles.formats.penpa.findings import Locator
from puzzles.formats.penpa.layout import whole_board
from puzzles.formats.penpa.scheme import Scheme
from puzzles.formats.penpa.sheet import Glyph, Text
from puzzles.formats.penpa.tally import LINE, NUMBER, SHADE, WALL, Element, Item, is_diagonal
from puzzles.grid import Cell, adjacent
from puzzles.keyed import BLANK, Chart

_NUMERAL = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_WAYS = ("up", "up and right", "right", "down and right", "down", "down and left", "left", "up and left")
_ARROW_SIGNS = {f"an arrow pointing {way}": str(number) for number, way in enumerate(_WAYS, 1)}
_ARROW_LEGEND = f"for an arrow the way it points ({', '.join(f'{n} {way}' for n, way in enumerate(_WAYS, 1))})"
_GLYPH_NOUNS = {
    ("math", 2): "a plus sign",
    ("math", 3): "a minus sign",
    ("ox_B", 1): "a ring",
    ("ox_B", 2): "a triangle",
    ("ox_B", 3): "a square",
    ("sun_moon", 1): "a sun",
    ("sun_moon", 2): "a moon",
}
_VAGUE_NOUNS = {"tri": "a triangle", "arrow": "an arrow", "math": "a plus or minus sign", "circle": "a circle"}
_UNNAMED = "a symbol that you add"
_LETTERS = ascii_uppercase.replace("O", "")  # too like the blank


class Charter:
    """Needs a square board. Printed marks count where they are of a sort that the answer has."""

    def __init__(self, scheme: Scheme, locator: Locator) -> None:
        self._scheme, self._locator = scheme, locator
        self._layout = whole_board(scheme.sheet.board)
        self._cells = set(product(range(len(self._layout.rows)), range(len(self._layout.cols))))
        self._all = scheme.givens | scheme.wanted
        self._vague = {
            item.channel for item, mark in scheme.wanted.items() if isinstance(mark, Glyph) and mark.n == ANY
        }
        self.crowded: set[Cell] = set()
        """The cells that hold two symbols, for which a legend has no sign."""
        self.charts = tuple(self._charts())

    def cell(self, item: Item) -> Cell | None:
        """The one that holds the mark, unless it lies between cells."""
        places = [self._layout.locate(point) for point in item.points]
        if item.channel == WALL or is_diagonal(item, self._layout.board):
            return sum(place.y for place in places) // 4, sum(place.x for place in places) // 4
        return places[0].cell if len(places) == 1 and places[0].in_cell else None

    def _charts(self) -> Iterator[Chart]:
        wanted = self._scheme.wanted
        in_cells = {item for item in self._all if self.cell(item)}
        entries = {item for item in in_cells if item.channel == NUMBER}
        fills = {item for item in in_cells if item.channel == SHADE}
        builders = [(self._entries, entries), (self._symbols, in_cells - entries - fills)]
        builders += [(self._colours, fills)] * (SHADE in self._scheme.lens.exact)
        margin = {other for cell in self._cells for other in adjacent(cell)} - self._cells
        for build, items in builders:
            cells = {self.cell(item) for item in items & wanted.keys()}
            if cells & self._cells:
                yield build(items)
            if cells & margin:
                chart = build(items)
                legend = f"take only the two cells just outside the grid, and {chart.legend}"
                yield replace(chart, name="outside", legend=legend, outside=True)
        if any(item.channel == LINE for item in wanted):
            yield self._line_ends()
        if between := [item for item in wanted.keys() - in_cells if item.channel != LINE]:
            yield self._rims(between)

    def _entries(self, items: set[Item]) -> Chart:
        texts = {item: mark.text.upper() for item in items if isinstance(mark := self._all[item], Text)}
        own = {item: text for item, text in texts.items() if item in self._scheme.wanted}
        nudges = {item: self._layout.locate(item.points[0]).nudge for item in items}
        numbers_only = all(map(_NUMERAL.fullmatch, own.values()))
        several = any(nudges[item] != (0, 0) for item in own)
        signs: dict[Cell, str] = defaultdict(str)
        for item in sorted(items, key=nudges.__getitem__):
            counts = _NUMERAL.fullmatch(texts[item]) or (texts[item].isalnum() and not numbers_only)
            if item in own or (counts and (several or nudges[item] == (0, 0))):
                signs[self._layout.locate(item.points[0]).cell] += texts[item]
        used = "".join(signs.values())
        letters = ascii_uppercase * any(map(str.isalpha, used))
        alphabet = "".join(dict.fromkeys(digits + letters + "".join(sorted(used.replace("-", "")))))
        thing = "number" if numbers_only else "entry"
        legend = f"write the {thing} in each cell, with {BLANK} for a cell that has none."
        legend += f" A printed {'number' if numbers_only else 'number or letter'} counts too." * (own != texts)
        legend += " Where a cell has several, write them all, in reading order." * several
        legend += " Write each entry in full." * (not numbers_only and max(map(len, own.values())) > 1)
        legend += " Keep the minus sign of a negative number." * ("-" in used)
        example = "Cells with 3, 1 and 2 give 312." if numbers_only else "Cells with A, nothing and B give A0B."
        return Chart("digits", dict(signs), f"{legend} {example}", alphabet)

    def _symbols(self, items: set[Item]) -> Chart:
        return self._lettered("marks", items)

    def _colours(self, items: set[Item]) -> Chart:
        return self._lettered("colours", items)

    def _lettered(self, name: str, items: set[Item]) -> Chart:
        wanted = self._scheme.wanted
        nouns = {item: self._noun(item, self._all[item]) for item in items}
        own = {noun for item, noun in nouns.items() if item in wanted}
        letters = _letters(sorted(own - _ARROW_SIGNS.keys()))
        clauses = [f"{letter} for {noun}" for noun, letter in letters.items()]
        if own & _ARROW_SIGNS.keys():
            letters |= _ARROW_SIGNS
            clauses.append(_ARROW_LEGEND)
        counted = [item for item, noun in nouns.items() if noun in letters and (item in wanted or noun != _UNNAMED)]
        signs: dict[Cell, str] = {}
        for item in counted:
            if (cell := self.cell(item)) and signs.setdefault(cell, letters[nouns[item]]) != letters[nouns[item]]:
                self.crowded.add(cell)
        legend = f"write a sign for each cell: {', '.join(clauses)}, and {BLANK} for any other cell."
        legend += " Printed ones count too." * any(item not in wanted for item in counted)
        return Chart(name, signs, legend, "".join(dict.fromkeys([*letters.values(), BLANK])))

    def _noun(self, item: Item, mark: Element) -> str:
        if item.channel == WALL:
            start, end = map(self._layout.locate, item.points)
            return f"a {'horizontal' if start.y == end.y else 'vertical'} line"
        if item.channel in self._vague and item.channel in _VAGUE_NOUNS:
            return _VAGUE_NOUNS[item.channel]
        if isinstance(mark, Glyph) and (mark.family, mark.n) in _GLYPH_NOUNS:
            return _GLYPH_NOUNS[mark.family, mark.n]
        noun = self._locator.finding(item, mark, "{mark}").text
        return _UNNAMED if noun == "a symbol" else "dark grey" if noun == "shading" else noun

    def _line_ends(self) -> Chart:
        lines = [item for item in self._all if item.channel == LINE]
        ends = (self._layout.locate(point) for item in lines for point in item.points)
        legend = "write for each cell in how many directions a line leaves its centre. A line passing through gives 2."
        legend += " Printed lines count too." * any(item not in self._scheme.wanted for item in lines)
        return Chart("exits", _counts(Counter(end.cell for end in ends if end.in_cell)), legend, last_resort=True)

    def _rims(self, items: list[Item]) -> Chart:
        touched: Counter[Cell] = Counter()
        for item in items:
            places = [self._layout.locate(point) for point in item.points]
            touched.update(product(_beside(fmean(at.y for at in places)), _beside(fmean(at.x for at in places))))
        legend = "write for each cell how many marks you add on its sides and corners. An edge counts on its side only."
        return Chart("rims", _counts(touched), legend, last_resort=True)


def _beside(half_cells: float) -> set[int]:
    """The row or column that holds a point, or the two that it lies between."""
    return {int((half_cells - 0.1) // 2), int((half_cells + 0.1) // 2)}


def _counts(counter: Mapping[Cell, int]) -> dict[Cell, str]:
    return {cell: str(count) for cell, count in counter.items()}


def _letters(nouns: list[str]) -> dict[str, str]:
    """Each gets the initial of one of its words, where that is free."""
    chosen: dict[str, str] = {}
    for noun in nouns[: len(_LETTERS)]:
        initials = [word[0].upper() for word in noun.split() if len(word) > 2]
        chosen[noun] = next(each for each in (*initials, *_LETTERS) if each in _LETTERS and each not in chosen.values())
    return chosen
