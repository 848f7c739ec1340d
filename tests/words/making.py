"""Short ways to write a case."""

from puzzles.clue_types import NUMBER, WALL
from puzzles.grid import parse_shape
from puzzles.options import Option, OptionType
from puzzles.pens import DIGITS, DIVISION, DOUBLE_NETWORK, EDGE_LOOP, NETWORK, SHADING
from solvers.words.blocks import edges_part
from solvers.words.clues import (
    has,
)
from solvers.words.digits import fill
from tests.words.every_grid import DIGITS_UP_TO, Case

SHADE, LINES, EDGES, BLOCKS = (SHADING,), (NETWORK,), (EDGE_LOOP,), (DIVISION,)
DOUBLE_LINES = (DOUBLE_NETWORK,)
ANY_NUMBER = Option("any", OptionType.COUNT, "")
SWITCH = Option("switch", OptionType.FLAG, "", False)
DOMINO, BENT = parse_shape("##"), parse_shape("##/#.")
DIGITS_FILLED = (fill(1, DIGITS_UP_TO, has(WALL), ("", "")),)


def regions(rows, dangling=()):
    label = {(r, c): char for r, row in enumerate(rows.split("/")) for c, char in enumerate(row)}
    sides = [(a, b) for a in label for b in ((a[0], a[1] + 1), (a[0] + 1, a[1])) if b in label]
    borders = frozenset([*((a, b) for a, b in sides if label[a] != label[b]), *dangling])
    return {"borders": borders, "regionless": frozenset(cell for cell in label if label[cell] == ".")}


def numbers(*placed):
    return tuple(((int(text[0]), int(text[1])), NUMBER, (int(text[3:]) if text[3] != "?" else "?",)) for text in placed)


def shading(claim, clues=(), size=(3, 3), **more):
    return Case(SHADE, size, claim, clues, **more)


def digits(claim, clues=(), **more):
    return Case((DIGITS,), (2, 3), claim, clues, given=DIGITS_FILLED + more.pop("given", ()), **more)


def division(claim, clues=(), size=(2, 4), **more):
    return Case(BLOCKS, size, claim, clues, given=(edges_part, *more.pop("given", ())), **more)
