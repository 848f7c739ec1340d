"""The encodings of a link's body. Each is a table, which serves for reading and for writing."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple, Protocol

from puzzles.clues import UNKNOWN, Kind
from puzzles.errors import InputError, quote
from puzzles.formats.puzzlink.board import (
    ARROW_DIRECTIONS,
    BLACK,
    MAZE_SIGNS,
    WALL,
    WHITE,
    Face,
    number,
    pointer,
    zero_unknown,
)

Places = tuple[Face | None, ...]

_BASE_36 = digits + ascii_lowercase
_HEX = _BASE_36[:16]
_LOHKOUS_TOKEN = re.compile("[0-9]{1,10}+(?![0-9])|[a-z]")


class UnwritableError(Exception):
    """The encoding has no token for a clue."""


@dataclass
class Cursor:
    text: str
    position: int = 0
    ran_out: bool = False

    @property
    def rest(self) -> str:
        return self.text[self.position :]

    def error(self) -> InputError:
        where = f"at {quote(self.rest, 12)}" if self.rest else "at its end"
        return InputError(f"That puzz.link link is damaged or cut off {where}. Copy it again, or attach it as a file.")


class Codec(Protocol):
    @property
    def kinds(self) -> frozenset[Kind]: ...

    def read(self, cursor: Cursor, count: int) -> list[Face | None]:
        """What `count` places hold. Fewer come back if the text runs out, and more if its last token runs over."""

    def write(self, places: Places) -> str: ...


class Wide(NamedTuple):
    """A number too large for the table: a prefix, then a fixed count of digits."""

    prefix: str
    width: int
    like: Face
    offset: int = 0
    base: int = 16

    def read(self, cursor: Cursor) -> Face | None:
        start = cursor.position + len(self.prefix)
        text = cursor.text[start : start + self.width]
        if not cursor.text.startswith(self.prefix, cursor.position) or len(text) < self.width:
            return None
        if text.strip(_BASE_36[: self.base]):
            return None
        cursor.position = start + self.width
        return self.like._replace(values=(int(text, self.base) + self.offset,))

    def write(self, face: Face) -> str | None:
        match face.values:
            case (int(value),) if face._replace(values=self.like.values) == self.like:
                if 0 <= value - self.offset < self.base**self.width:
                    return self.prefix + _spell(value - self.offset, self.base, self.width)
        return None


@dataclass(frozen=True)
class Table:
    """Tokens of one or two characters, and the places that each covers. Of two alike, we write the first."""

    tokens: Mapping[str, Places]
    wide: Sequence[Wide] = ()

    @cached_property
    def kinds(self) -> frozenset[Kind]:
        return frozenset(face.kind for places in self.tokens.values() for face in places if face)

    @cached_property
    def _spellings(self) -> dict[Places, str]:
        return {places: token for token, places in reversed(list(self.tokens.items()))}

    @cached_property
    def _lengths(self) -> list[int]:
        return sorted({len(places) for places in self.tokens.values()}, reverse=True)

    def read(self, cursor: Cursor, count: int) -> list[Face | None]:
        found: list[Face | None] = []
        text, tokens = cursor.text, self.tokens
        while len(found) < count and (at := cursor.position) < len(text):
            if (token := text[at]) in tokens or (token := text[at : at + 2]) in tokens:
                found += tokens[token]
                cursor.position += len(token)
            elif face := next(filter(None, (wide.read(cursor) for wide in self.wide)), None):
                found.append(face)
            else:
                raise cursor.error()
        cursor.ran_out |= len(found) < count
        return found

    def write(self, places: Places) -> str:
        shortest = self._lengths[-1]
        places += (None,) * (-len(places) % shortest)
        text, start = "", 0
        while start < len(places):
            token, length = self._longest_token(places[start : start + self._lengths[0]])
            text, start = text + token, start + length
        return text

    def _longest_token(self, ahead: Places) -> tuple[str, int]:
        for length in self._lengths:
            if token := self._spellings.get(ahead[:length]):
                return token, length
        for wide in self.wide:
            if ahead[0] and (token := wide.write(ahead[0])):
                return token, 1
        raise UnwritableError


class Lohkous:
    """A run of digits is a clue, and a letter is the distance from one clue to the next."""

    kinds = frozenset({Kind.NUMBER, Kind.LIST})

    def read(self, cursor: Cursor, count: int) -> list[Face | None]:
        found: list[Face | None] = []
        reached = 0
        while reached < count and cursor.position < len(cursor.text):
            token = _LOHKOUS_TOKEN.match(cursor.text, cursor.position)
            if not token:
                raise cursor.error()
            cursor.position = token.end()
            if token[0].isdigit():
                found.append(zero_unknown(map(int, token[0])))
            else:
                reached += ascii_lowercase.index(token[0]) + 1
                found += [None] * (reached - len(found))
        cursor.ran_out |= len(found) < count
        return found

    def write(self, places: Places) -> str:
        stops = sorted({0, len(places), *(index for index, face in enumerate(places) if face)})
        text = ""
        for start, end in pairwise(stops):
            if face := places[start]:
                text += "".join(map(str, face.values)).replace(UNKNOWN, "0")
            laps, last = divmod(end - start - 1, len(ascii_lowercase))
            text += "z" * laps + ascii_lowercase[last]
        return text


def _spell(value: int, base: int, width: int) -> str:
    return "".join(_BASE_36[value // base**power % base] for power in reversed(range(width)))


def _skips(first: str) -> dict[str, Places]:
    """The characters from `first` to z skip 1, 2 and so on."""
    return {char: (None,) * count for count, char in enumerate(_BASE_36[_BASE_36.index(first) :], 1)}


def _each(tokens: Iterable[str], faces: Iterable[Face | None], skip: int = 0) -> dict[str, Places]:
    return {token: (face, *[None] * skip) for token, face in zip(tokens, faces, strict=True)}


def _packed(faces: Places, count: int) -> Table:
    """Each character is `count` digits in base `len(faces)`, the highest first."""
    return Table(dict(zip(_BASE_36, product(faces, repeat=count), strict=False)))


def bits(face: Face) -> Table:
    return _packed((None, face), 5)


def numbers(kind: Kind) -> Table:
    like = Face(kind)
    forms = [("-", 2, 0), ("+", 3, 0), ("=", 3, 4096), ("@", 3, 8192), ("%", 3, 8192), ("*", 4, 12240), ("$", 5, 77776)]
    return Table(
        _each(_HEX + ".", (Face(kind, (value,)) for value in (*range(16), UNKNOWN))) | _skips("g"),
        [Wide(prefix, width, like, offset) for prefix, width, offset in forms],
    )


def small(dot: Face) -> Table:
    """The numbers 0 to 4, each with up to two empty cells after it."""
    clues = [number(value) for value in range(5)]
    with_gaps = _each("01234", clues) | _each("56789", clues, skip=1) | _each("abcde", clues, skip=2)
    return Table(with_gaps | _skips("g") | {".": (dot,), "f": (None,)})


def _arrows() -> Table:
    tokens, wide = _skips("a"), []
    for code, direction in enumerate(ARROW_DIRECTIONS):
        faces = (pointer(direction, value) for value in (*range(16), UNKNOWN))
        tokens |= _each((f"{code}{char}" for char in _HEX + "."), faces)
        wide += [Wide(str(code + 5), 2, pointer(direction, 0)), Wide(f"-{code}", 3, pointer(direction, 0))]
    return Table(tokens | {"+": (number(UNKNOWN),)}, wide)


def _tapa() -> Table:
    tokens = _each("012345678.", map(number, (*range(9), UNKNOWN))) | {"9": (number(1, 1, 1, 1),)} | _skips("g")
    lists = [*product(range(6), repeat=2), *product(range(4), repeat=3), *product(range(2), repeat=4)]
    faces: list[Face | None] = [*map(zero_unknown, lists)]
    codes = [_spell(code, 36, 2) for code in range(int("a0", 36), int("g0", 36))]
    return Table(tokens | _each(codes, faces + [None] * (len(codes) - len(faces))))


def _sashigane() -> Table:
    arrows = (Face(Kind.ARROWS, directions=direction) for direction in ARROW_DIRECTIONS[1:])
    signs = _each(".@%", (WHITE, Face(Kind.BLANK), Face(Kind.BLANK))) | _each("ghij", arrows)
    return Table(_each(_HEX, map(number, range(16))) | signs | _skips("k"), [Wide("-", 2, number(0))])


_SUMS = {"-": 0} | {char: total for total, char in enumerate(_BASE_36[:20] + ascii_uppercase)}
_SUM_PAIRS = {a + b: (Face(Kind.SUMS, (down, across)),) for a, down in _SUMS.items() for b, across in _SUMS.items()}

NUMBERS = numbers(Kind.NUMBER)
OUTSIDE_NUMBERS = numbers(Kind.OUTSIDE)
CIRCLES = _packed((None, WHITE, BLACK), 3)
ARROWS = _arrows()
TAPA = _tapa()
SASHIGANE = _sashigane()
HITORI = Table(
    _each(_BASE_36 + "@%", map(number, (*range(36), UNKNOWN, UNKNOWN))) | {".": (None,)},
    [Wide("-", 2, number(0), base=36)],
)
MAZE = Table(_each("1234", MAZE_SIGNS) | _skips("5"))
BEAM_LETTERS = Table({letter: (Face(Kind.BEAM, (letter,)),) for letter in ascii_uppercase} | _skips("a"))
KAKURO_CELLS = Table(_skips("k") | {".": (WALL,)} | _SUM_PAIRS)
KAKURO_RIM = Table({char: (Face(Kind.OUTSIDE, (total,)) if total else None,) for char, total in _SUMS.items()})
