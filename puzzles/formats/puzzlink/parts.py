"""The parts of a link's body: which places each covers, and in which encoding."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress
from typing import Protocol

from puzzles.clues import Kind
from puzzles.formats.puzzlink.board import Board, Face, number
from puzzles.formats.puzzlink.codecs import BEAM_LETTERS, NUMBERS, Codec, Cursor, UnwritableError, bits
from puzzles.grid import Cell

_BORDER = Face(Kind.REGIONS)
_BORDER_BITS = bits(_BORDER)


class Part(Protocol):
    def read(self, cursor: Cursor, board: Board) -> None: ...

    def write(self, board: Board) -> str: ...


@dataclass(frozen=True)
class Clues:
    codec: Codec
    places: Callable[[Board], list[Cell]] = Board.cells

    def read(self, cursor: Cursor, board: Board) -> None:
        places = self.places(board)
        faces = self.codec.read(cursor, len(places))
        board.clues += [(place, face) for place, face in zip(places, faces, strict=False) if face]

    def write(self, board: Board) -> str:
        held = {place: face for place, face in board.clues if face.kind in self.codec.kinds}
        return self.codec.write(tuple(map(held.get, self.places(board))))


class Borders:
    def read(self, cursor: Cursor, board: Board) -> None:
        for sides in (board.upright_sides(), board.level_sides()):
            board.borders.update(compress(sides, _BORDER_BITS.read(cursor, len(sides))))

    def write(self, board: Board) -> str:
        return "".join(
            _BORDER_BITS.write(tuple(_BORDER if side in board.borders else None for side in sides))
            for sides in (board.upright_sides(), board.level_sides())
        )


@dataclass(frozen=True)
class IfAny:
    """A last part, which is left out when it would be empty."""

    part: Part

    def read(self, cursor: Cursor, board: Board) -> None:
        if cursor.rest.strip("."):
            self.part.read(cursor, board)

    def write(self, board: Board) -> str:
        text = self.part.write(board)
        return "" if text == self.part.write(Board(board.rows, board.cols)) else text


class Beams:
    """The letters round the rim, then a count for each."""

    def read(self, cursor: Cursor, board: Board) -> None:
        rim = board.rim()
        letters = [(place, face) for place, face in zip(rim, BEAM_LETTERS.read(cursor, len(rim)), strict=False) if face]
        counts = list(filter(None, NUMBERS.read(cursor, len(letters))))
        if len(counts) != len(letters):
            raise cursor.error()
        for (place, letter), count in zip(letters, counts, strict=True):
            known = [value for value in count.values if isinstance(value, int)]
            board.clues.append((place, Face(Kind.BEAM, (*letter.values, *known))))

    def write(self, board: Board) -> str:
        held = {place: face.values for place, face in board.clues if face.kind is Kind.BEAM}
        beams = [held.get(place) for place in board.rim()]
        if any(len(beam) == 1 for beam in held.values()):  # the site's checker would fail every answer
            raise UnwritableError
        letters = BEAM_LETTERS.write(tuple(Face(Kind.BEAM, beam[:1]) if beam else None for beam in beams))
        return letters + NUMBERS.write(tuple(number(beam[1]) for beam in beams if beam))


class StarCount:
    def read(self, cursor: Cursor, board: Board) -> None:
        count = re.match(r"([0-9]{1,3})(?:/|$)", cursor.rest)
        if not count:
            raise cursor.error()
        board.options["stars"] = int(count[1])
        cursor.position += count.end()

    def write(self, board: Board) -> str:
        return f"{board.options.get('stars', '')}/"


def read_labelled_regions(cursor: Cursor, board: Board) -> None:
    """An old form of the borders, with a character for each cell."""
    cells = board.cells()
    if len(cursor.rest) < len(cells):
        raise cursor.error()
    label = dict(zip(cells, cursor.rest, strict=False))
    board.borders.update((a, b) for a, b in board.upright_sides() + board.level_sides() if label[a] != label[b])
    cursor.position += len(cells)
