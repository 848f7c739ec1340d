"""The clues of variant Sudoku. Each line has a colour that solvers expect, and a build that no other line has."""

from dataclasses import replace

from puzzles.clues import NO_VALUES, ONE_NUMBER, ClueType, Directions, Values, Where
from puzzles.grid import SLANTS
from puzzles.looks import Figure, Form, Look, Pointing, Size, Stroke, Tone, Writing

_ANY_NUMBER, _LETTER = Values(0, 1), Values(0, 1, numbers=False, letters=True)
_RING, _DIAMOND, _HEAD = Figure(Form.DISC), Figure(Form.DIAMOND), Figure(Form.TRIANGLE, Tone.GREY)
_BOX = Figure(Form.SQUARE)
_WRITTEN = Look(writing=Writing.CENTRE)


def _clue(key: str, noun: str, where: Where, look: Look, values: Values = NO_VALUES) -> ClueType:
    return ClueType(key.upper(), noun, where, look, values, key=key)


def _line(key: str, noun: str, stroke: Stroke, values: Values = NO_VALUES) -> ClueType:
    return _clue(key, noun, Where.PATH, Look(stroke=stroke, writing=Writing.CORNER if values.most else None), values)


def _tipped(key: str, noun: str, tone: Tone, tip: Form, values: Values = NO_VALUES) -> ClueType:
    """Setters draw it by colour alone, so it is read without its tips too."""
    figure = Figure(tip, Tone.BLACK if tip is Form.CROSS else Tone.WHITE, Size.DOT, "n" * (tip is Form.TRIANGLE))
    line = _line(key, noun, Stroke(tone, start=figure, end=figure), values)
    return replace(line, other_looks=(replace(line.look, stroke=Stroke(tone)),))


def _dot(key: str, noun: str, tone: Tone) -> ClueType:
    return _clue(key, noun, Where.SIDE, replace(_WRITTEN, figure=Figure(Form.DISC, tone, Size.DOT)), _ANY_NUMBER)


def _framed(key: str, noun: str, frame: Form) -> ClueType:
    clue = _clue(key, noun, Where.OUTSIDE, replace(_WRITTEN, figure=Figure(frame)), ONE_NUMBER)
    return replace(clue, other_looks=(_WRITTEN,))


_AREA = Look(cage=True, writing=Writing.CORNER)
EXTRA_REGION = _clue("extra_region", "grey region", Where.AREA, replace(_AREA, fill=Tone.PALE), _LETTER)
CLONE = _clue("clone", "clone", Where.AREA, replace(_AREA, fill=Tone.YELLOW), _LETTER)
ODD = _clue("odd", "grey circle", Where.CELL, Look(figure=Figure(Form.DISC, Tone.PALE)))
EVEN = _clue("even", "grey square", Where.CELL, Look(figure=Figure(Form.SQUARE, Tone.PALE)))
MAXIMUM = _clue("maximum", "maximum", Where.CELL, Look(figure=Figure(Form.TRIANGLE, Tone.PALE, points="n")))
MINIMUM = _clue("minimum", "minimum", Where.CELL, Look(figure=Figure(Form.TRIANGLE, Tone.PALE, points="s")))
CANDIDATES = _clue(
    "candidates", "list of candidates", Where.CELL, Look(writing=Writing.CLUSTER), Values(2, 16, ordered=False)
)
QUADRUPLE = _clue(
    "quadruple", "quadruple", Where.CORNER, Look(figure=_RING, writing=Writing.CLUSTER), Values(1, 4, ordered=False)
)
COLUMN_INDEXER = _clue("column_indexer", "red cell", Where.CELL, Look(fill=Tone.RED))
ROW_INDEXER = _clue("row_indexer", "green cell", Where.CELL, Look(fill=Tone.GREEN))
BOX_INDEXER = _clue("box_indexer", "blue cell", Where.CELL, Look(fill=Tone.BLUE))

DIFFERENCE, RATIO = _dot("difference", "white dot", Tone.WHITE), _dot("ratio", "black dot", Tone.BLACK)
X, V = _clue("x", "X", Where.SIDE, Look(sign="X")), _clue("v", "V", Where.SIDE, Look(sign="V"))

DIAGONAL = _line("diagonal", "diagonal", Stroke(Tone.BLUE, thick=False))
THERMO = _line("thermo", "thermometer", Stroke(Tone.PALE, start=Figure(Form.DISC, Tone.PALE)))
SLOW_THERMO = _line("slow_thermo", "slow thermometer", Stroke(Tone.TEAL, start=Figure(Form.SQUARE, Tone.TEAL)))
ARROW = _line("arrow", "sum arrow", Stroke(Tone.GREY, False, _RING, _HEAD))
PILL = _line("pill", "pill", Stroke(Tone.GREY, start=_BOX, end=_BOX))
PILL_ARROW = _line("pill_arrow", "pill's arrow", Stroke(Tone.GREY, thick=False, end=_HEAD))
DOUBLE_ARROW = _line("double_arrow", "double arrow", Stroke(Tone.RED, False, _RING, _RING, double=True))
BETWEEN = _line("between", "between line", Stroke(Tone.GREY, False, _RING, _RING))
LOCKOUT = _line("lockout", "lockout line", Stroke(Tone.BLUE, False, _DIAMOND, _DIAMOND))
PALINDROME = _line("palindrome", "palindrome", Stroke(Tone.GREY, thick=False, double=True))
WHISPER = _line("whisper", "whisper line", Stroke(Tone.GREEN), _ANY_NUMBER)
RENBAN = _line("renban", "renban line", Stroke(Tone.PURPLE, double=True), _LETTER)
DUTCH_WHISPER = _tipped("dutch_whisper", "Dutch whisper line", Tone.ORANGE, Form.DIAMOND)
NABNER = _tipped("nabner", "nabner line", Tone.YELLOW, Form.CROSS, _LETTER)
REGION_SUM = _tipped("region_sum", "region sum line", Tone.BLUE, Form.SQUARE)
ENTROPIC = _tipped("entropic", "entropic line", Tone.RED, Form.STAR)
MODULAR = _tipped("modular", "modular line", Tone.TEAL, Form.TRIANGLE)
ZIPPER = replace(_tipped("zipper", "zipper line", Tone.PURPLE, Form.DISC), other_looks=())  # plain purple is a renban

LITTLE_KILLER = replace(
    _clue("little_killer", "little killer", Where.OUTSIDE, replace(_WRITTEN, pointing=Pointing.BESIDE), ONE_NUMBER),
    directions=Directions(1, 1, SLANTS),
)
SANDWICH = replace(_clue("sandwich", "sandwich sum", Where.OUTSIDE, _WRITTEN, ONE_NUMBER), token="{values}")
X_SUM = _framed("x_sum", "X-sum", Form.DISC)
SKYSCRAPER = _framed("skyscraper", "skyscraper count", Form.SQUARE)
