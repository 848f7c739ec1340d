"""Tells how like two puzzles are, under any turn, flip, padding or crop, and with some of their parts changed.

Each kind of clue or mark is a bitboard. A sample of the parts finds the few ways of laying one puzzle on the other that
are worth weighing. Each part that matches is then evidence of a copy, the more the rarer its kind, and each part that
does not is evidence against.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import product
from math import log2, prod
from typing import NamedTuple

from bot.jobs.silhouettes import BETWEEN_CELLS, Parts, Place, Silhouette, views

_KEPT = 0.9  # the share of its parts that a disguised copy is taken to keep
_SAMPLE = 24
_MOST_SHIFTS = 4

# Each is enough: so many bits of evidence, with this share of the parts that chance would not match.
_SAME_CLUES = ((40, 0.75), (30, 0.9))
_ALIKE = ((60, 0.85), (35, 0.95))
_ALIKE_WITH_CLUES = ((30, 0.7),)
_TELLING_CLUES = 12  # bits, below which clues are no support


class Likeness(IntEnum):
    NONE = 0
    ALIKE = 1  # the answer of one may give away the other's
    SAME_CLUES = 2  # this rests on no answer, so saying it confirms no guess


class _Evidence(NamedTuple):
    bits: float
    matches: float  # both less what chance would match
    parts: float

    def plus(self, other: "_Evidence") -> "_Evidence":
        return _Evidence(self.bits + other.bits, self.matches + other.matches, self.parts + other.parts)

    def reaches(self, bars: Iterable[tuple[float, float]]) -> bool:
        return any(self.bits >= bits and self.matches >= share * self.parts for bits, share in bars)


class _Layer:
    """Clues, or one answer."""

    def __init__(self, parts: Parts, width: int) -> None:
        self.boards = {kind: _board(places, width) for kind, places in parts.items()}
        every = sorted((y * width + x, kind) for kind, places in parts.items() for y, x in places)
        count = min(_SAMPLE, len(every))
        self.sample = [every[index * len(every) // count] for index in range(count)]


class _Grid:
    def __init__(self, shape: Silhouette, width: int) -> None:
        self.size = shape.rows, shape.cols
        self.clues = _Layer(shape.clues, width)
        self.answers = [_Layer(answer, width) for answer in shape.answers]
        row = (1 << 2 * shape.cols + 2) - 2
        self.area = sum(row << y * width for y in range(1, 2 * shape.rows + 2))
        for board in self.clues.boards.values():
            self.area |= board


def compare(upload: Silhouette, others: Sequence[Silhouette]) -> list[Likeness]:
    longest = max((max(each.rows, each.cols) for each in others), default=0)
    width = 2 * (max(upload.rows, upload.cols) + longest + 4)  # so that no shift wraps one row onto the next
    turned = [_Grid(view, width) for view in views(upload)]
    grids = (_Grid(other, width) for other in others)
    return [max(_likeness(ours, theirs) for ours in turned) for theirs in grids]


def _likeness(ours: _Grid, theirs: _Grid) -> Likeness:
    # A small grid fits in a large one in many places, so a match is that much less of a surprise.
    places = prod(abs(one - other) + 1 for one, other in zip(ours.size, theirs.size, strict=True))

    def weigh(our_layer: _Layer, their_layer: _Layer, shift: int) -> _Evidence:
        found = _weigh(our_layer.boards, shift, their_layer.boards, _moved(ours.area, shift) & theirs.area)
        return found._replace(bits=found.bits - log2(places))

    by_clues = _shifts(ours.clues, theirs.clues)
    identical = ours.size == theirs.size and ours.clues.boards == theirs.clues.boards != {}
    if identical or any(weigh(ours.clues, theirs.clues, shift).reaches(_SAME_CLUES) for shift in by_clues):
        return Likeness.SAME_CLUES
    for our_answer, their_answer in product(ours.answers, theirs.answers):
        for shift in by_clues | _shifts(our_answer, their_answer):
            answers, clues = weigh(our_answer, their_answer, shift), weigh(ours.clues, theirs.clues, shift)
            supported = clues.bits >= _TELLING_CLUES and answers.plus(clues).reaches(_ALIKE_WITH_CLUES)
            if supported or answers.reaches(_ALIKE):
                return Likeness.ALIKE
    return Likeness.NONE


def _board(places: Iterable[Place], width: int) -> int:
    return sum({1 << y * width + x for y, x in places})


def _moved(board: int, shift: int) -> int:
    return board << shift if shift >= 0 else board >> -shift


def _shifts(ours: _Layer, theirs: _Layer) -> set[int]:
    """Both ways round, since either may be the smaller."""
    if ours.boards.keys().isdisjoint(theirs.boards):
        return set()
    return {0, *_best_fits(ours, theirs), *(-shift for shift in _best_fits(theirs, ours))}


def _best_fits(part: _Layer, whole: _Layer) -> list[int]:
    """The shifts that miss the fewest of the sample, and at most a quarter. Every shift is tried at once, as a bit."""
    last = part.sample[-1][0]
    within = [-1] * (len(part.sample) // 4 + 1)  # those with no miss so far, with up to one, and so on
    for place, kind in part.sample:
        hits = whole.boards.get(kind, 0) << last - place
        within = [fits & hits | fewer for fits, fewer in zip(within, [0, *within], strict=False)]
        if not within[-1]:
            return []
    best, found = next(filter(None, within)), list[int]()
    while best and len(found) < _MOST_SHIFTS:
        found.append((best & -best).bit_length() - 1 - last)
        best &= best - 1
    return found


def _weigh(ours: Mapping[str, int], shift: int, theirs: Mapping[str, int], window: int) -> _Evidence:
    """Their parts are looked for among ours, so adding to a copy hides nothing."""
    cells = max(1, window.bit_count() / 4)
    bits = matches = parts = 0.0
    for kind, board in theirs.items():
        wanted = (board & window).bit_count()
        offered = _moved(ours.get(kind, 0), shift) & window
        found = (offered & board).bit_count()
        chance = min(1, offered.bit_count() / (2 * cells if kind.startswith(BETWEEN_CELLS) else cells))
        if found:
            bits += found * log2(1 - _KEPT + _KEPT / chance)
        bits += (wanted - found) * log2(1 - _KEPT)
        matches, parts = matches + found - chance * wanted, parts + wanted - chance * wanted
    return _Evidence(bits, matches, parts)
