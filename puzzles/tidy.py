"""Brings a puzzle to its one canonical form, and refuses clues that its genre cannot use."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import isqrt

from puzzles.clues import UNKNOWN, Clue, Kind
from puzzles.errors import InputError
from puzzles.genre import Trait
from puzzles.given_marks import settle_givens
from puzzles.grid import PENTOMINOES, Cell, Pair, adjacent, pair
from puzzles.limits import MAX_NUMBER, MAX_SHAPES, check_size
from puzzles.marks import Layer
from puzzles.puzzle import Puzzle

_OUTSIDE_KINDS = (Kind.OUTSIDE, Kind.BEAM)


def tidy(puzzle: Puzzle) -> Puzzle:
    """The last step of every reader."""
    check_size(puzzle.rows, puzzle.cols)
    puzzle = settle_givens(puzzle)
    clues = tuple(sorted(_plain_clues(puzzle), key=lambda clue: clue[:2]))
    regionless = _regionless(puzzle)
    shapes = puzzle.shapes or (PENTOMINOES if Trait.PENTOMINO_BANK in puzzle.genre.traits else ())
    result = replace(puzzle, clues=clues, regionless=regionless, borders=_borders(puzzle, regionless), shapes=shapes)
    _check_clues(result)
    _check_parts(result)
    return result


def _plain_clues(puzzle: Puzzle) -> Iterator[Clue]:
    """The clues, less the circles and walls that only dress a number."""
    genre = puzzle.genre
    circled, walled = Trait.CIRCLED_NUMBERS in genre.traits, Trait.WALL_NUMBERS in genre.traits
    numbered = {clue.cell for clue in puzzle.clues_of(Kind.NUMBER, Kind.SUMS)}
    dressing = Kind.WHITE if circled else Kind.SHADED if walled or Kind.SUMS in genre.clues else None
    for clue in dict.fromkeys(puzzle.clues):
        if clue.kind is dressing and clue.cell in numbered:
            continue
        if circled and clue.kind is Kind.WHITE and Kind.WHITE not in genre.clues:
            yield Clue(clue.cell, Kind.NUMBER, (UNKNOWN,))
        elif (walled and clue[1:3] == (Kind.NUMBER, (UNKNOWN,))) or clue[1:3] == (Kind.SUMS, (0, 0)):
            yield Clue(clue.cell, Kind.SHADED)
        else:
            yield clue


def _regionless(puzzle: Puzzle) -> frozenset[Cell]:
    genre = puzzle.genre
    if Kind.REGIONS in genre.clues and Layer.MARK in genre.layers:
        # Where each region takes a symbol, a shaded cell is a hole in the grid.
        return puzzle.regionless | {clue.cell for clue in puzzle.clues_of(Kind.SHADED)}
    return puzzle.regionless


def _borders(puzzle: Puzzle, regionless: frozenset[Cell]) -> frozenset[Pair]:
    borders = set(puzzle.borders)
    for cell in regionless:
        borders -= {pair(cell, other) for other in adjacent(cell) if other in regionless}
        borders |= {pair(cell, other) for other in puzzle.neighbours(cell) if other not in regionless}
    if Trait.BOXES in puzzle.genre.traits and not borders:
        height = max(side for side in range(1, isqrt(puzzle.rows) + 1) if puzzle.rows % side == 0)
        borders |= _seams(puzzle, height, puzzle.rows // height)
    if isinstance(counts := puzzle.option("subgrids"), tuple):
        down, across = map(int, counts)
        if puzzle.rows % down or puzzle.cols % across:
            raise InputError(
                f"A grid of {puzzle.rows} rows and {puzzle.cols} columns does not cut into {down} by {across} "
                "equal subgrids. Set the option subgrids to [down, across]."
            )
        borders |= _seams(puzzle, puzzle.rows // down, puzzle.cols // across)
    return frozenset(borders)


def _seams(puzzle: Puzzle, height: int, width: int) -> set[Pair]:
    return {(a, b) for a, b in puzzle.pairs if (a[0] // height, a[1] // width) != (b[0] // height, b[1] // width)}


def _check_clues(puzzle: Puzzle) -> None:
    for clue in puzzle.clues:
        r, c = clue.cell
        beside = (r in (-1, puzzle.rows) and 0 <= c < puzzle.cols) or (c in (-1, puzzle.cols) and 0 <= r < puzzle.rows)
        if not (beside if clue.kind in _OUTSIDE_KINDS else clue.cell in puzzle):
            raise InputError(f"A {clue.kind} is out of place. Put each clue in a cell, or beside a row or column.")
        if clue.kind not in puzzle.genre.clues:
            raise _unusable(puzzle, f"the {clue.kind} at {puzzle.place_name(clue.cell)}")
        for value in clue.values:
            if isinstance(value, int) and not 0 <= value <= MAX_NUMBER:
                raise InputError(f"The number at {puzzle.place_name(clue.cell)} must be from 0 to {MAX_NUMBER}.")
            if clue.kind is Kind.LIST and str(value).isalpha() and Kind.LETTER not in puzzle.genre.clues:
                raise _unusable(puzzle, f"the letter at {puzzle.place_name(clue.cell)}")
    for first, second in pairwise(puzzle.clues):
        if first[:2] == second[:2]:
            raise InputError(f"There is more than one {first.kind} at {puzzle.place_name(first.cell)}. Keep one.")


def _check_parts(puzzle: Puzzle) -> None:
    kinds = puzzle.genre.clues
    if (puzzle.borders and not kinds & {Kind.REGIONS, Kind.BORDERS}) or (
        puzzle.regionless and Kind.REGIONS not in kinds
    ):
        raise _unusable(puzzle, "the regions")
    if puzzle.shapes and Kind.SHAPES not in kinds:
        raise _unusable(puzzle, "the shape bank")
    if puzzle.bridges and Kind.BRIDGES not in kinds:
        raise _unusable(puzzle, "the bridges")
    if len(puzzle.shapes) > MAX_SHAPES:
        raise InputError(f"The bank holds {len(puzzle.shapes)} shapes. Use at most {MAX_SHAPES}.")
    for bridge in puzzle.bridges:
        if len(bridge) < 2 or not all(cell in puzzle for cell in bridge):
            raise InputError(
                "A bridge is too short or leaves the grid. Name each cell on it, from one end to the other."
            )


def _unusable(puzzle: Puzzle, what: str) -> InputError:
    return InputError(f"{puzzle.genre.name} has no use for {what}. Remove that, or choose a ruleset that reads it.")
