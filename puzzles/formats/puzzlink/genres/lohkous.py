"""Lohkous on puzz.link."""

import re
from itertools import pairwise
from string import ascii_lowercase

from puzzles import clue_types
from puzzles.clues import UNKNOWN
from puzzles.formats.puzzlink import blocks
from puzzles.formats.puzzlink.board import (
    Face,
    zero_unknown,
)
from puzzles.formats.puzzlink.codecs import (
    Cursor,
    Places,
)
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import CluePart

_TOKEN = re.compile("[0-9]{1,10}+(?![0-9])|[a-z]")


class _Lists:
    """A run of digits is a clue, and a letter is the distance from one clue to the next."""

    type_ids = frozenset({clue_types.NUMBER.id, clue_types.LIST.id})

    def read(self, cursor: Cursor, count: int) -> list[Face | None]:
        found: list[Face | None] = []
        reached = 0
        while reached < count and cursor.position < len(cursor.text):
            token = _TOKEN.match(cursor.text, cursor.position)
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


LAYOUT = Layout("lohkous", "lohkous", [CluePart(_Lists())], [blocks.NUMBERS, blocks.EDGES])
