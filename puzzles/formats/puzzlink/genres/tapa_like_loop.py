"""Tapa-Like Loop on puzz.link."""

from itertools import product

from puzzles.clues import UNKNOWN
from puzzles.formats.puzzlink import blocks
from puzzles.formats.puzzlink.board import number, zero_unknown
from puzzles.formats.puzzlink.codecs import Table, one_each, skips, spell
from puzzles.formats.puzzlink.layout import Layout
from puzzles.formats.puzzlink.parts import CluePart


def _table() -> Table:
    """A list is a number whose digits are its values, in a base that depends on how many it has."""
    tokens = one_each("012345678.", map(number, (*range(9), UNKNOWN))) | skips("g")
    for prefix, first, base, length in ("", 360, 8, 2), ("+", 36, 7, 3), ("-", 36, 6, 4):
        for code, values in enumerate(product(range(base), repeat=length), first):
            if sum(values) <= 8:
                tokens[prefix + spell(code, 36, 2)] = (zero_unknown(values),)
    return Table(tokens)


LAYOUT = Layout("tapa-like-loop", "tapaloop", [CluePart(_table())], [blocks.NUMBERS, blocks.LINES])
