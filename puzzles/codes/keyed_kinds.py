"""The kinds of code that can be read off a keyed answer."""

import re
from dataclasses import replace
from string import digits

from puzzles.codes.groups import Line, Solved
from puzzles.codes.kinds import CodeKind, Length
from puzzles.codes.pen_kinds import fitting_kinds
from puzzles.grid import step
from puzzles.keyed import BLANK, Chart, KeyedAnswer

_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,30}")


def keyed_kinds(answer: KeyedAnswer) -> list[CodeKind]:
    """Its entries first, then the kinds that known genres have, then its other charts."""
    charted = {chart.name: _chart_kind(chart, answer) for chart in answer.charts}
    # The chart of symbols knows all that the answer has, and its pen only some.
    usual = (kind for kind in fitting_kinds(answer.puzzle.genre) if kind.name != "marks")
    layered = {kind.name: _layer_kind(kind, answer) for kind in usual}
    kinds = {name: kind for name, kind in charted.items() if name == "digits"} | layered | charted
    return [_minding_holes(kind, answer) for kind in kinds.values() if len(kind.unclear) < len(answer.puzzle.cells)]


def _layer_kind(kind: CodeKind, answer: KeyedAnswer) -> CodeKind:
    layers = [layer for layer in kind.layers if layer in answer.puzzle.genre.layers]
    notes = "".join(answer.notes.get(layer, "") for layer in layers)
    return replace(kind, text=kind.text + notes, unclear=answer.unclear.get(kind.name, frozenset()))


def _chart_kind(chart: Chart, answer: KeyedAnswer) -> CodeKind:
    def read(_: Solved, line: Line) -> list[int | str]:
        ends = step(line.cells[0], line.direction, -1), step(line.cells[-1], line.direction)
        signs = (chart.signs.get(cell, BLANK) for cell in (ends if chart.outside else line.cells))
        return [int(sign) if _WHOLE_NUMBER.fullmatch(sign) else sign for sign in signs]

    signs = [sign for cell, sign in chart.signs.items() if chart.outside or cell in answer.puzzle]
    largest = max((abs(int(sign)) for sign in signs if _WHOLE_NUMBER.fullmatch(sign)), default=0)
    is_regular = all(
        _WHOLE_NUMBER.fullmatch(sign) if chart.alphabet == digits else len(sign) == 1 and sign.isalnum()
        for sign in signs
    )
    return CodeKind(
        chart.name,
        read,
        (),
        Length.EACH_CELL if is_regular and not chart.outside else Length.ANY,
        chart.legend,
        chart.alphabet,
        largest=lambda puzzle, line: largest,
        signed=any(re.search("-[0-9]", sign) for sign in signs),
        unclear=answer.unclear.get(chart.name, frozenset()) if chart.name != "digits" else frozenset(),
        printed=answer.printed if chart.name in ("digits", "marks") else frozenset(),
        last_resort=chart.last_resort,
    )


def _minding_holes(kind: CodeKind, answer: KeyedAnswer) -> CodeKind:
    """Among winding paths a hole stands for a shaded cell, which is skipped."""
    if answer.holes and kind.length is Length.EACH_UNSHADED_CELL and any(pen.winds for pen in answer.puzzle.genre.pens):
        return replace(kind, text=f"{kind.text} Skip any gap in the grid.")
    return replace(kind, holes=answer.holes)
