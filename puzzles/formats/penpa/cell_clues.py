"""Reads what a setter put in the cells of the grid."""

import re
from collections.abc import Iterator

from puzzles.clues import UNKNOWN, Clue, Kind, Value
from puzzles.formats.penpa import looks
from puzzles.formats.penpa.looks import GREYS, Tone
from puzzles.formats.penpa.scene import Contents, Leftovers, Scene
from puzzles.formats.penpa.sheet import SLANTS, Glyph, Text
from puzzles.formats.penpa.stores import CANDIDATES
from puzzles.formats.penpa.wording import describe, plain, read_wording
from puzzles.genre import Genre, Trait
from puzzles.given_marks import kinds_read_as_marks
from puzzles.grid import DIRECTIONS, Cell
from puzzles.marks import Layer

NO_REGION = "∅"

_TEXT_CIRCLES = {6: Kind.WHITE, 7: Kind.BLACK, 11: Kind.BLACK}
_SIGNS = {
    **dict.fromkeys("Xx\N{MULTIPLICATION SIGN}", Kind.UNSHADED),
    **dict.fromkeys("Oo○", Kind.WHITE),
    **dict.fromkeys("△▲", Kind.TRIANGLE),
    **dict.fromkeys("Ss", Kind.START),
    **dict.fromkeys("Gg", Kind.GOAL),
    "●": Kind.BLACK,
    NO_REGION: Kind.REGIONS,
}
_LONGEST_RING_RUN = 8
_CLOCKWISE_TURNS = {"R": 0, "D": 1, "L": 2, "U": 3}  # a turned text turns its arrow too


def read_sums(contents: Contents) -> tuple[int, int] | None:
    """A Kakuro block's sums, down then across, 0 for none."""
    down = across = None
    for (below, right), text in contents.texts:
        if both := re.fullmatch(r"([0-9]{0,9})\s*\\\s*([0-9]{0,9})", plain(text)):
            down, across = both.groups()
        elif below != right and re.fullmatch(r"[0-9]{0,9}|\?|-1", plain(text)):
            down, across = (plain(text), across) if below > right else (down, plain(text))
        else:
            return None
    if down is None and across is None:
        return None
    return int(down) if down and down.isdigit() else 0, int(across) if across and across.isdigit() else 0


class CellReader:
    """Gathers one cell's numbers, arrows, circles and shading, then tells clues from what only dresses them."""

    def __init__(self, cell: Cell, scene: Scene, genre: Genre, leftovers: Leftovers) -> None:
        self._cell, self._scene, self._genre, self._leftovers = cell, scene, genre, leftovers
        self._kinds, self._traits = genre.clues, genre.traits
        self._as_marks = kinds_read_as_marks(genre)
        self._values: list[Value] = []
        self._arrows: list[str] = []
        self._circles: set[Kind] = set()
        self._others: set[Kind] = set()
        self._tones: set[Tone] = set()
        self._badges: list[Glyph] = []  # these mean nothing, unless as the background of a number

    def read(self, contents: Contents) -> Iterator[Clue]:
        if Kind.SUMS in self._kinds and (sums := read_sums(contents)):
            yield Clue(self._cell, Kind.SUMS, sums)
            return
        if contents.fill:
            self._tones.add(looks.tone(contents.fill))
        for _, text in contents.texts:
            self._take_text(text)
        for glyph in contents.glyphs:
            self._take_glyph(glyph)
        yield from self._written_clues()
        for kind in (*self._others, *self._circle_kinds()):
            yield Clue(self._cell, kind)
        yield from self._surface_clues()
        for glyph in () if self._values else self._badges:
            self._leave(describe(glyph))

    def _leave(self, what: str) -> None:
        self._leftovers.add(what, self._cell)

    def _take_text(self, text: Text) -> None:
        wording = read_wording(text, self._scene)
        if text.style in _TEXT_CIRCLES and text.mode and self._reads_text_circles(text):
            self._circles.add(_TEXT_CIRCLES[text.style])
        if (sign := _SIGNS.get(plain(text))) in self._kinds | self._as_marks and not (
            plain(text).isalpha() and Kind.LETTER in self._kinds
        ):
            self._others.add(sign)
        elif wording is None or self._is_pencil_mark(text) or (wording.directions and text.facing in SLANTS):
            self._leave(describe(text))
        else:
            self._values += [part for value in wording.values for part in self._split(value)]
            turns = _CLOCKWISE_TURNS.get(text.facing, 0)
            self._arrows += [DIRECTIONS[(DIRECTIONS.index(way) + turns) % 4] for way in wording.directions]

    def _reads_text_circles(self, text: Text) -> bool:
        circled = self._traits & {Trait.CIRCLED_NUMBERS, Trait.CIRCLES_AS_SHADE}
        return bool(circled) or not plain(text)

    def _is_pencil_mark(self, text: Text) -> bool:
        """Where cells are filled with digits, a small one is a cage's sum or a candidate, not a given."""
        fills_digits = Layer.DIGIT in self._genre.layers and Trait.BLOCK_SIZES not in self._traits
        return (
            fills_digits and bool(plain(text)) and (not text.mode or (text.mode == CANDIDATES and len(text.text) > 1))
        )

    def _split(self, value: Value) -> list[Value]:
        """Where cells hold lists, a number too large to be meant is several digits run together."""
        longest = max(self._scene.rows, self._scene.cols) if Trait.DIVISION in self._traits else _LONGEST_RING_RUN
        if Kind.LIST in self._kinds and isinstance(value, int) and value > longest and "0" not in str(value):
            return [int(digit) for digit in str(value)]
        return [value]

    def _take_glyph(self, glyph: Glyph) -> None:
        pointing = looks.pointing(glyph) if self._values and Kind.POINTER in self._kinds else []
        arrows = self._scene.directions(looks.arrows(glyph) or pointing)
        square = looks.square_tone(glyph)
        if arrows and all(arrows):
            self._arrows += arrows
        elif self._is_given_empty(glyph):
            self._others.add(Kind.UNSHADED)
        elif kind := looks.circle(glyph):
            self._circles.add(kind)
        elif square and square is not Tone.CLEAR:
            self._tones.add(square)
        elif square or looks.is_round(glyph):
            self._badges.append(glyph)
        elif glyph.family == "firefly" and Trait.POINTS in self._traits:
            self._circles.add(Kind.WHITE)
            self._arrows += self._scene.directions(looks.FIREFLY_DOTS[glyph.n - 1 : glyph.n])
        elif kind := self._plain_kind(glyph):
            self._others.add(kind)
        elif (glyph.n or any(glyph.flags)) and not (looks.arms(glyph) and Kind.PIECE in self._kinds):
            self._leave(describe(glyph))

    def _is_given_empty(self, glyph: Glyph) -> bool:
        """The smallest circles are dots, unless the rules read such circles."""
        if not looks.is_empty_note(glyph) or looks.circle(glyph) in self._kinds:
            return False
        return Kind.UNSHADED in self._kinds or looks.form(glyph) not in ("circle", "square")

    def _plain_kind(self, glyph: Glyph) -> Kind | None:
        if looks.is_triangle(glyph) and Kind.TRIANGLE in self._kinds:
            return Kind.TRIANGLE
        return Kind.SHADED if glyph.family == "kakuro" and Kind.SUMS in self._kinds else None

    def _written_clues(self) -> Iterator[Clue]:
        cell, values = self._cell, tuple(self._values)
        directions = "".join(way for way in DIRECTIONS if way in self._arrows)
        is_number = len(values) == 1 and not str(values[0]).isalpha()
        is_lone_arrow = not values and Kind.POINTER in self._kinds and Kind.ARROWS not in self._kinds
        if len(directions) == 1 and (is_number or is_lone_arrow):
            yield Clue(cell, Kind.POINTER, values or (UNKNOWN,), directions)
            return
        if directions:
            yield Clue(cell, Kind.ARROWS, (), directions)
        if values == (UNKNOWN,) and Kind.BLANK in self._kinds and not self._circles:
            yield Clue(cell, Kind.BLANK)
        elif len(values) > 1 and Kind.LIST in self._kinds:
            yield Clue(cell, Kind.LIST, values)
        else:
            for value in values:
                yield Clue(cell, Kind.LETTER if str(value).isalpha() else Kind.NUMBER, (value,))
        if self._is_empty_badge():
            yield Clue(cell, Kind.NUMBER, (UNKNOWN,))

    def _is_empty_badge(self) -> bool:
        """A circle with nothing in it, in a genre whose numbers may be drawn in circles and that has no others."""
        if self._values or self._arrows or not self._circles or not self._kinds.isdisjoint(self._circles):
            return False
        typed = any(not plain(text) for _, text in self._scene.contents[self._cell].texts)
        is_wall = Trait.WALL_NUMBERS in self._traits and Kind.BLACK in self._circles
        return Kind.NUMBER in self._kinds and (typed or is_wall or Trait.POINTS in self._traits)

    def _circle_kinds(self) -> set[Kind]:
        if self._is_empty_badge() or (self._values and Trait.SHADED_CIRCLES in self._traits):
            return set()
        return self._circles & self._kinds if self._values or self._arrows else self._circles

    def _surface_clues(self) -> Iterator[Clue]:
        tones, kinds = self._tones - {Tone.CLEAR}, self._kinds
        if not tones:
            return
        if Kind.GREY in kinds:
            yield Clue(self._cell, Kind.GREY)
        elif Tone.GREEN in tones and Kind.UNSHADED in kinds:
            yield Clue(self._cell, Kind.UNSHADED)
        elif self._is_backdrop(tones):
            return
        elif Tone.GREEN in tones and Layer.SHADE in self._genre.layers:
            yield Clue(self._cell, Kind.UNSHADED)
        elif tones.isdisjoint(GREYS):
            self._leave("a coloured cell")
        elif blocks_with_clues(self._genre) and (Kind.SHADED not in kinds or Tone.DARK not in tones):
            if Tone.DARK in tones:
                self._leave("a dark cell, which counts as blocked and not as shaded,")
            yield Clue(self._cell, Kind.NUMBER, (UNKNOWN,))
        elif Kind.UNSHADED in kinds and Kind.SHADED not in kinds:
            yield Clue(self._cell, Kind.UNSHADED)
        elif Kind.SHADED in kinds or Tone.DARK in tones:
            yield Clue(self._cell, Kind.SHADED)
        elif Kind.REGIONS in kinds and Trait.BOXES not in self._traits:
            yield Clue(self._cell, Kind.REGIONS)
        else:
            self._leave("a grey cell")

    def _is_backdrop(self, tones: set[Tone]) -> bool:
        """Whether the cell's surface only sets off the clue written on it."""
        if not (self._values or self._arrows) or self._traits & {Trait.REGION_NUMBERS, Trait.BOXES}:
            return False
        if Kind.NUMBER in self._as_marks:  # a number on a block is no given digit
            return tones.isdisjoint(GREYS)
        if blocks_with_clues(self._genre) or Trait.WALL_NUMBERS in self._traits:
            return True
        return not tones.isdisjoint(GREYS) and (Tone.DARK not in tones or Kind.SHADED not in self._kinds)


def blocks_with_clues(genre: Genre) -> bool:
    """As in Yajilin, where a cell is taken out of play by giving it an empty clue."""
    return {Kind.POINTER, Kind.NUMBER} <= genre.clues and Trait.POINTS not in genre.traits
