"""Tells that a drawing of a keyed puzzle is unfinished, on the terms that `puzzles.unfinished` sets out."""

from collections import Counter
from collections.abc import Iterator

from puzzles.formats.penpa.findings import Locator
from puzzles.formats.penpa.scheme import Scheme
from puzzles.formats.penpa.sheet import Stores
from puzzles.formats.penpa.tally import EDGE, LINE, NUMBER, SHADE, Item, Tally

_NOUNS = {LINE: "lines", EDGE: "edges", SHADE: "shading", NUMBER: "entries"}


def why_unfinished(scheme: Scheme, drawing: Stores) -> str | None:
    """Where the key offers a choice of what to draw, a drawing is unfinished only if it is so for every choice."""
    marks = scheme.read(drawing)
    used = {item.channel for item in marks}
    routes = sorted(scheme.routes, key=lambda route: (used.isdisjoint(route), sorted(route)))
    faults = [next(_faults(scheme, route, marks), None) for route in routes]
    return faults[0] if all(faults) else None


def _faults(scheme: Scheme, route: frozenset[str], marks: Tally) -> Iterator[str]:
    locator = Locator(scheme.sheet.board)
    for channel in sorted(route - {item.channel for item in marks}):
        yield f"It has no {_NOUNS.get(channel, 'symbols of the kind that this puzzle asks for')} yet."
    for channel, noun in ((LINE, "A line"), (EDGE, "An edge")):
        if channel in route and not _loose(scheme, channel, scheme.wanted):
            for item in _loose(scheme, channel, marks):
                yield locator.finding(item, None, f"{noun} {{place}} has a loose end.").text
    if NUMBER in route and not _empty(scheme, scheme.wanted):
        for item in _empty(scheme, marks):
            yield locator.finding(item, None, "The cell {place} is empty.").text


def _loose(scheme: Scheme, channel: str, marks: Tally) -> list[Item]:
    """The strokes with an end that meets no other, drawn or printed."""
    strokes = [item for item in marks if item.channel == channel]
    printed = [item for item in scheme.givens if item.channel == channel]
    exits = Counter(point for item in {*strokes, *printed} for point in item.points)
    return sorted(item for item in strokes if any(exits[point] == 1 for point in item.points))


def _empty(scheme: Scheme, marks: Tally) -> list[Item]:
    """The cells in which nothing is printed, and nothing entered."""
    problem = scheme.sheet.problem
    free = scheme.sheet.board.live.difference(problem.numbers, problem.symbols, problem.surfaces)
    return [item for point in sorted(free) if (item := Item(NUMBER, (point,))) not in marks]
