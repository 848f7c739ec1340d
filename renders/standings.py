"""A leaderboard as a picture."""

import re
from collections.abc import Sequence
from itertools import accumulate

from renders.canvas import Canvas, to_png
from renders.colours import CODE, INK, LABEL, PAPER, blend
from renders.lettering import font, legible, shorten

_UNIT = 64  # a row's height in pixels
_TEXT, _HEADING, _TITLE = 0.44, 0.32, 0.62
_MIN_WIDTH, _MAX_COLUMN, _GUTTER, _MARGIN = 13.0, 7.0, 0.55, 0.6
_BANNER, _TABLE_TOP = 1.7, 2.6
_NAVY = (30, 33, 72)
_STRIPE = (244, 245, 250)
_MEDALS = {"1": (250, 204, 60), "2": (203, 209, 219), "3": (226, 166, 112)}
_FIGURE = re.compile(r"[-+#=]?\d[\d\s.,:%/dhms]*|[-\u2013\u2014]?")


def render_standings(
    title: str, columns: Sequence[str], rows: Sequence[Sequence[str]], highlight: int | None = None
) -> bytes:
    """A PNG of a table. `highlight` is the index of the reader's own row; places in the first column get medals."""
    headings = [legible(column, bold=True).upper() for column in columns]
    table = [[legible(row[i], bold=True) if i < len(row) else "" for i in range(len(columns))] for row in rows]
    figures = [all(_FIGURE.fullmatch(row[i]) for row in table) for i in range(len(columns))]
    widths = [
        min(max([0.7, _length(heading, _HEADING), *(_length(row[i], _TEXT) for row in table)]), _MAX_COLUMN)
        for i, heading in enumerate(headings)
    ]
    needed = sum(widths) + _GUTTER * (len(widths) - 1) + 2 * _MARGIN
    width = max(needed, _MIN_WIDTH)
    if widths:
        widths[figures.index(False) if False in figures else -1] += width - needed
    lefts = list(accumulate((each + _GUTTER for each in widths), initial=_MARGIN))

    canvas = Canvas((0, 0), (width, _TABLE_TOP + max(len(table), 1) + 0.3), _UNIT)
    _draw_banner(canvas, title, width)
    for index in range(len(table)):
        _draw_stripe(canvas, index, width, index == highlight)
    if not table:
        canvas.text((width / 2, _TABLE_TOP + 0.5), "Nobody here yet", _TEXT, LABEL)
    for i, heading in enumerate(headings):
        ranks = i == 0 and figures[i]
        align = "m" if ranks else "r" if figures[i] else "l"
        x = lefts[i] + widths[i] * "lmr".index(align) / 2
        canvas.text(
            (x, _TABLE_TOP - 0.4), _fitted(heading, _HEADING, widths[i]), _HEADING, LABEL, bold=True, align=align
        )
        for index, row in enumerate(table):
            at, medal = (x, _TABLE_TOP + index + 0.5), _MEDALS.get(row[i].strip("#=.")) if ranks else None
            if medal:
                canvas.circle(at, 0.36, medal, blend(medal, INK, 0.2), 0.03)
            bold = bool(medal) or index == highlight
            words = _fitted(row[i], _TEXT, widths[i])
            canvas.text(at, words, _TEXT, bold=bold, align=align, fit=0.56 if medal else None)
    return to_png(canvas.image)


def _length(text: str, size: float) -> float:
    return font(round(size * _UNIT), bold=True).getlength(text) / _UNIT


def _fitted(text: str, size: float, width: float) -> str:
    return shorten(text, font(round(size * _UNIT), bold=True), width * _UNIT + 1)


def _draw_banner(canvas: Canvas, title: str, width: float) -> None:
    canvas.box((0, 0), (width, _BANNER), _NAVY)
    canvas.box((0, _BANNER - 0.08), (width, _BANNER), CODE)
    room = width - 2 * _MARGIN
    words = _fitted(legible(title, bold=True), _TITLE, room * 1.4)
    canvas.text((_MARGIN, _BANNER / 2 - 0.04), words, _TITLE, PAPER, bold=True, align="l", fit=room)


def _draw_stripe(canvas: Canvas, index: int, width: float, own: bool) -> None:
    top = _TABLE_TOP + index
    if own:
        canvas.box((0, top), (width, top + 1), blend(PAPER, CODE, 0.16))
        canvas.polygon([(0, top + 0.25), (0.3, top + 0.5), (0, top + 0.75)], CODE)
    elif index % 2 == 0:
        canvas.box((0, top), (width, top + 1), _STRIPE)
