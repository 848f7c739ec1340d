"""Tells whether two links hold the same problem, without knowing its rules."""

import hashlib
import re

from puzzles.formats.penpa.sheet import SLANTS, Fill, Glyph, PenpaLine, Sheet, Text


def fingerprint(sheet: Sheet) -> str:
    """It leaves out what a solver can change without touching a clue: the view, custom colours, erased grid lines."""
    board, problem = sheet.board, sheet.problem
    stores = (
        *(problem.surfaces, problem.lines, problem.edges, problem.walls, problem.cages, problem.crosses),
        *(problem.numbers, problem.small_numbers, problem.symbols),
    )
    facts = (
        ("square" if board.is_square else board.gridtype, board.nx, board.ny, sorted(board.live)),
        [sorted((key, _look(element)) for key, element in store.items()) for store in stores],
        sorted((name, path.points) for name, paths in problem.paths.items() for path in paths),
        re.findall(r'"url": ?"([^"]*)', sheet.background),
    )
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _look(element: Fill | PenpaLine | Text | Glyph) -> tuple[object, ...]:
    """Without its custom colour, or a text's slant, which stored fingerprints do not hold."""
    if isinstance(element, Text) and element.facing in SLANTS:
        element = element._replace(facing="R")
    return element[:-1]
