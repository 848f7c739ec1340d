"""Tapa on puzz.link."""

from itertools import product

from puzzles.clues import UNKNOWN
from puzzles.formats.puzzlink import blocks
from puzzles.formats.puzzlink.board import Face, number, zero_unknown
from puzzles.formats.puzzlink.codecs import Table, one_each, skips, spell
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import CluePart


def _table() -> Table:
    tokens = one_each("012345678.", map(number, (*range(9), UNKNOWN))) | {"9": (number(1, 1, 1, 1),)} | skips("g")
    lists = [*product(range(6), repeat=2), *product(range(4), repeat=3), *product(range(2), repeat=4)]
    faces: list[Face | None] = [*map(zero_unknown, lists)]
    codes = [spell(code, 36, 2) for code in range(int("a0", 36), int("g0", 36))]
    return Table(tokens | one_each(codes, faces + [None] * (len(codes) - len(faces))))


LAYOUT = Layout("tapa", "tapa", [CluePart(_table())], [blocks.NUMBERS_AND_SHADE])
