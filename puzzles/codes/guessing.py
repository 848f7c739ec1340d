"""Estimates how hard a code is to guess, to choose a recipe and to warn about a setter's own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from puzzles.codes.groups import Line, Solved
from puzzles.codes.kinds import CodeKind, Length
from puzzles.codes.pen_kinds import fitting_kinds
from puzzles.codes.recipe import LinesPart, Recipe
from puzzles.codes.surprise import surprise
from puzzles.errors import InputError
from puzzles.grid import Cell, adjacent
from puzzles.marks import Layer, Marks, Spot, edge_between, line_between
from puzzles.puzzle import Puzzle
from puzzles.verdicts import givens

# Rough counts of the coin tosses that a guess has to win. They rank recipes and promise nothing.
_EASY_BITS = 6
_ENOUGH_BITS = 11
_EASY_SURPRISE = 8
_ENOUGH_SURPRISE = 11
_VALUE_BITS = 2
_MOST_LINES = {Length.ONE: 8, Length.ANY: 4, Length.EACH_CELL: 3, Length.EACH_STEP: 3, Length.EACH_UNSHADED_CELL: 3}


class _Guesser:
    """Someone who knows the givens and the marks that follow straight from the clues."""

    def __init__(self, puzzle: Puzzle, solution: Marks, settled: Marks) -> None:
        self.puzzle = puzzle
        self.solved = Solved(puzzle, solution)
        self.given = givens(puzzle)
        self.to_find = solution.keys() - self.given.keys()
        self.unsettled = self.to_find - settled.keys()
        # Where nearly everything follows straight from the clues, following them is solving, and is worth as much.
        self.settled_worth = (1 - len(self.unsettled) / max(len(self.to_find), 1)) ** 4

    def is_empty(self, kind: CodeKind, line: Line) -> bool:
        return set(kind.read(self.solved, line)) <= kind.blanks

    def is_mostly_given(self, line: Line) -> bool:
        given = sum(
            any(Spot(layer, *cell) in self.given for layer in (Layer.SHADE, Layer.DIGIT)) for cell in line.cells
        )
        return given * 2 > len(line.cells)

    def bits(self, part: LinesPart) -> float:
        return sum(self._line_bits(part.kind, line) for line in set(part.lines(self.puzzle)))

    def _line_bits(self, kind: CodeKind, line: Line) -> float:
        if self.is_empty(kind, line):
            return 0
        unsettled, to_find = (_cells_reading(spots, kind, line) for spots in (self.unsettled, self.to_find))
        count = unsettled + (to_find - unsettled) * self.settled_worth
        bits = min(count, sum(map(_item_bits, kind.read(self.solved, line))))
        return bits / 4 if self.is_mostly_given(line) or not kind.holes.isdisjoint(line.cells) else bits


def _item_bits(item: int | str) -> int:
    """Small numbers are the common ones, and so the first that anyone tries."""
    return item.bit_length() if isinstance(item, int) else 1


def _cells_reading(spots: set[Spot], kind: CodeKind, line: Line) -> int:
    """How many of the line's cells add something to the code that depends on one of `spots`."""
    if not kind.layers:  # a chart, of which nothing is settled but what is printed
        return sum(cell not in kind.printed for cell in line.cells)
    return sum(not spots.isdisjoint(_spots_read(kind, line, cell)) for cell in line.cells)


def _spots_read(kind: CodeKind, line: Line, cell: Cell) -> Iterator[Spot]:
    north, east, south, west = adjacent(cell)
    along = (east, west) if line.direction == "e" else (north, south)
    others = adjacent(cell) if kind.looks_sideways else along
    spots = [Spot(layer, *cell) for layer in (Layer.SHADE, Layer.DIGIT, Layer.MARK)]
    spots += [between(cell, other) for other in others for between in (line_between, edge_between)]
    return (spot for spot in spots if spot.layer in kind.layers)


def choose_recipe(puzzle: Puzzle, solution: Marks, settled: Marks, kinds: Sequence[CodeKind] | None = None) -> Recipe:
    """The first kind that is hard to guess for this answer, on lines that take solving; failing that, the hardest.

    `settled` is what follows straight from the clues. `kinds` are those that fit, if not the genre's.
    """
    guesser = _Guesser(puzzle, solution, settled)
    # Where rules tell us which lines take solving, that counts for more than how they look.
    enough = _EASY_SURPRISE if kinds is None else _ENOUGH_SURPRISE
    tried: list[tuple[float, LinesPart]] = []
    for part in _candidates(guesser, fitting_kinds(puzzle.genre) if kinds is None else kinds):
        tried.append((surprise(part, guesser.solved), part))
        if tried[-1][0] >= enough:
            break
    if not tried:
        raise InputError("No kind of code can be read off this puzzle's answer. Give a literal code.")
    return Recipe((max(tried, key=lambda each: each[0])[1],))


def _candidates(guesser: _Guesser, kinds: Sequence[CodeKind]) -> Iterator[LinesPart]:
    """Every kind on as few lines as will do, and then every kind on more."""
    for last_resort, enough in product((False, True), (_ENOUGH_BITS, 2 * _ENOUGH_BITS, 8 * _ENOUGH_BITS)):
        for kind in (kind for kind in kinds if kind.last_resort == last_resort):
            parts = filter(None, (_choose_lines(guesser, kind, axis, enough) for axis in ("row", "column")))
            yield from sorted(parts, key=lambda part: -min(guesser.bits(part), enough))


def _choose_lines(guesser: _Guesser, kind: CodeKind, axis: str, enough: int) -> LinesPart | None:
    puzzle = guesser.puzzle
    blank = LinesPart(kind, axis, (), each_subgrid=len(puzzle.subgrids) > 1)
    count = blank.count(puzzle)
    singles = {number: replace(blank, numbers=(number,)) for number in range(1, count + 1)}
    bits = {
        number: guesser.bits(part)
        for number, part in singles.items()
        if all(kind.unclear.isdisjoint(line.cells) for line in part.lines(puzzle))
    }
    if not bits:
        return None
    # Lines near the frame tend to be solved first, so the middle wins a tie.
    ranked = sorted(bits, key=lambda number: (-bits[number], abs(2 * number - count - 1)))
    useful = [number for number in ranked if bits[number]] or ranked
    choices = [
        _spread(useful, wanted, count) for wanted in range(1 + (not blank.each_subgrid), _MOST_LINES[kind.length] + 1)
    ]
    best = max(choices, key=lambda numbers: min(sum(bits[number] for number in numbers), enough))
    return replace(blank, numbers=best)


def _spread(ranked: list[int], wanted: int, count: int) -> tuple[int, ...]:
    """The best-ranked lines that keep their distance from each other."""
    gap = max(count // (wanted + 1), 2 if count >= 2 * wanted else 1)
    chosen: list[int] = []
    for number in ranked:
        if len(chosen) < wanted and all(abs(number - other) >= gap for other in chosen):
            chosen.append(number)
    return tuple(sorted(chosen))


def guess_warning(
    recipe: Recipe, puzzle: Puzzle, solution: Marks, settled: Marks, *, chosen: bool = False
) -> str | None:
    """Why the code is easy to guess, if it is. It tells of the solution, so only the setter may see it."""
    guesser, parts = _Guesser(puzzle, solution, settled), recipe.lines_parts
    values = _VALUE_BITS * (len(recipe.parts) - len(parts))
    is_open = chosen or sum(map(guesser.bits, parts)) + values >= _EASY_BITS
    if is_open and sum(surprise(part, guesser.solved) for part in parts) + values >= _EASY_SURPRISE:
        return None
    if chosen:
        return "This code is easy to guess, and we found no harder one for this answer. Consider a literal code."
    lines = [(part.kind, line) for part in parts for line in part.lines(puzzle)]
    reasons = {
        "what it reads is empty": [guesser.is_empty(kind, line) for kind, line in lines],
        "most of what it reads is given": [guesser.is_mostly_given(line) for _, line in lines],
        "it follows straight from the clues": [
            not _cells_reading(guesser.unsettled, kind, line) for kind, line in lines
        ],
    }
    reason = next((text for text, holds in reasons.items() if holds and all(holds)), "it has few possible values")
    return f"This code is easy to guess: {reason}. Use more rows or other ones, or leave the recipe to us."
