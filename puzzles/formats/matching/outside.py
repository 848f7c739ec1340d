"""Finds the clue beside a row or column, which may be written several places deep."""

from collections.abc import Sequence

from puzzles.clue_types import PLAIN_TYPES
from puzzles.clues import Clue, Value, Where
from puzzles.formats.matching.features import Features, Match
from puzzles.formats.matching.legend import Legend, holds
from puzzles.formats.matching.places import PlaceMatcher
from puzzles.grid import Cell
from puzzles.looks import Writing

_COMMON = Legend(each for each in PLAIN_TYPES if each.where is Where.OUTSIDE)
"""A plain number is read in every genre, so that `tidy` can refuse it by name."""


def match_outside(legend: Legend, place: Cell, outwards: Sequence[Features]) -> tuple[Match, int]:
    """`outwards` starts beside the grid. Also returns how many of those places the clues use, which may be none."""
    first, *beyond = outwards
    if stacked := _match_stack(legend, place, outwards):
        return Match([stacked[0]], [symbol.name for symbol in first.symbols]), stacked[1]
    depth = 1
    if beyond and _is_count_of_label(legend, _values(first), _values(beyond[0])):
        first, depth = Features(first.words + beyond[0].words, first.symbols, first.fills), 2
    names = {word.name for word in first.words}
    for each, symbols in ((legend, first.symbols), (legend, []), (_COMMON, [])):
        clues, unread = PlaceMatcher(each, (place,)).match(Features(first.words, symbols, first.fills))
        if clues and names.isdisjoint(unread):
            return Match(clues, unread + [symbol.name for symbol in first.symbols if symbol not in symbols]), depth
    return Match([], []), 0


def _values(features: Features) -> list[Value]:
    """Its numbers and letters, if it has no other text."""
    if any(word.values is None or word.directions for word in features.words):
        return []
    return [value for word in sorted(features.words, key=lambda word: word.nudge) for value in word.values or ()]


def _is_count_of_label(legend: Legend, label: list[Value], count: list[Value]) -> bool:
    labelled = (each for each in legend.types if each.values.labelled)
    return len(label) == 1 and [*map(type, count)] == [int] and any(holds(each, label + count, "") for each in labelled)


def _match_stack(legend: Legend, place: Cell, outwards: Sequence[Features]) -> tuple[Clue, int] | None:
    """A list need not touch the grid, since some setters start every list at the far side of the margin."""
    stacks = [each for each in legend.types if each.look.writing is Writing.STACK]
    if not stacks:
        return None
    lists = [_values(features) for features in outwards]
    start = next((index for index, values in enumerate(lists) if values), 0)
    depth = next((index for index in range(start, len(lists)) if not lists[index]), len(lists))
    if any(word.text for features in outwards[:start] for word in features.words):
        return None
    in_reading_order = lists[:depth][:: -1 if min(place) < 0 else 1]
    values = tuple(value for each in in_reading_order for value in each)
    return next(((Clue(each, (place,), values), depth) for each in stacks if values and holds(each, values, "")), None)
