"""The encodings of a link's body. Each is a table, which serves for reading and for writing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from string import ascii_lowercase, digits
from typing import NamedTuple, Protocol

from puzzles import clue_types
from puzzles.clues import UNKNOWN
from puzzles.errors import InputError, quote
from puzzles.formats.puzzlink.board import (
    ARROW_DIRECTIONS,
    BLACK,
    WHITE,
    Face,
    number,
    pointer,
)

Places = tuple[Face | None, ...]

BASE_36 = digits + ascii_lowercase
HEX = BASE_36[:16]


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
    def type_ids(self) -> frozenset[str]: ...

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
        if text.strip(BASE_36[: self.base]):
            return None
        cursor.position = start + self.width
        return self.like._replace(values=(int(text, self.base) + self.offset,))

    def write(self, face: Face) -> str | None:
        match face.values:
            case (int(value),) if face._replace(values=self.like.values) == self.like:
                if 0 <= value - self.offset < self.base**self.width:
                    return self.prefix + spell(value - self.offset, self.base, self.width)
        return None


@dataclass(frozen=True)
class Table:
    """Tokens of up to three characters, and the places that each covers. Of two alike, we write the first."""

    tokens: Mapping[str, Places]
    wide: Sequence[Wide] = ()

    @cached_property
    def type_ids(self) -> frozenset[str]:
        return frozenset(face.type_id for places in self.tokens.values() for face in places if face)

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
            token = text[at]
            if token in tokens or (token := text[at : at + 2]) in tokens or (token := text[at : at + 3]) in tokens:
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


def spell(value: int, base: int, width: int) -> str:
    return "".join(BASE_36[value // base**power % base] for power in reversed(range(width)))


def skips(first: str) -> dict[str, Places]:
    """The characters from `first` to z skip 1, 2 and so on."""
    return {char: (None,) * count for count, char in enumerate(BASE_36[BASE_36.index(first) :], 1)}


def one_each(tokens: Iterable[str], faces: Iterable[Face | None], skip: int = 0) -> dict[str, Places]:
    return {token: (face, *[None] * skip) for token, face in zip(tokens, faces, strict=True)}


def _packed(faces: Places, count: int) -> Table:
    """Each character is `count` digits in base `len(faces)`, the highest first."""
    return Table(dict(zip(BASE_36, product(faces, repeat=count), strict=False)))


def bits(face: Face) -> Table:
    return _packed((None, face), 5)


def numbers(type_id: str) -> Table:
    like = Face(type_id)
    forms = [("-", 2, 0), ("+", 3, 0), ("=", 3, 4096), ("@", 3, 8192), ("%", 3, 8192), ("*", 4, 12240), ("$", 5, 77776)]
    return Table(
        one_each(HEX + ".", (Face(type_id, (value,)) for value in (*range(16), UNKNOWN))) | skips("g"),
        [Wide(prefix, width, like, offset) for prefix, width, offset in forms],
    )


def small(dot: Face) -> Table:
    """The numbers 0 to 4, each with up to two empty cells after it."""
    clues = [number(value) for value in range(5)]
    with_gaps = one_each("01234", clues) | one_each("56789", clues, skip=1) | one_each("abcde", clues, skip=2)
    return Table(with_gaps | skips("g") | {".": (dot,), "f": (None,)})


def _arrows() -> Table:
    tokens, wide = skips("a"), []
    for code, direction in enumerate(ARROW_DIRECTIONS):
        faces = (pointer(direction, value) for value in (*range(16), UNKNOWN))
        tokens |= one_each((f"{code}{char}" for char in HEX + "."), faces)
        wide += [Wide(str(code + 5), 2, pointer(direction, 0)), Wide(f"-{code}", 3, pointer(direction, 0))]
    return Table(tokens | {"+": (number(UNKNOWN),)}, wide)


NUMBERS = numbers(clue_types.NUMBER.id)
OUTSIDE_NUMBERS = numbers(clue_types.OUTSIDE.id)
CIRCLES = _packed((None, WHITE, BLACK), 3)
ARROWS = _arrows()
