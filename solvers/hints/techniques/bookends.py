"""A clue on what lies between the two marks of its line, as in Doppelblock and Gaps: where can the pair be?"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from puzzles.grid import Cell, cell_name
from solvers.engine.formula import FALSE
from solvers.engine.wording import listed
from solvers.hints.argument import FEW_WAYS, Argument, Idea
from solvers.hints.conditions import constant_of
from solvers.hints.knowledge import Knowledge
from solvers.hints.phrases import capital, counted, noun_of, subject_of
from solvers.hints.sources import demands, word_of
from solvers.hints.step import Depth
from solvers.hints.tallies import tally_of
from solvers.language.scope import Here
from solvers.language.terms import Claim
from solvers.rules.numbering import between
from solvers.words.around import ray
from solvers.words.clues import value
from solvers.words.counting import Reaches, count, total
from solvers.words.digits import digit
from solvers.words.numbers import either

_MOST_SUMS_LISTED = 3
_MOST_DIGITS = 10  # beyond which their sets are too many to go through


class _Line(NamedTuple):
    reasons: list[int]  # the clue's comes first
    ends: dict[Cell, int]  # for each cell, the literal that makes it one of the two
    number: int
    digits: Sequence[int] = ()  # that fill the other cells, if the clue is their sum


class _Way(NamedTuple):
    ends: tuple[Cell, Cell]
    inside: Sequence[Cell]
    digits: Sequence[int] = ()  # inside


class Bookends:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._digits = knowledge, knowledge.board.digits
        self._lines: list[_Line] = []
        for selector, label in knowledge.labels.items():
            is_free = label.clue and isinstance(label.source, tuple) and selector not in knowledge.guarded
            if is_free and isinstance(word := word_of(label), Claim) and (reading := _reading(word)):
                self._lines += self._line(selector, *reading, next(demands(label, knowledge.board)).at)

    def arguments(self) -> Iterator[Argument]:
        for line in self._lines:
            ways = [way for way in _ways(line) if self._is_open(line, way)]
            pairs = list(dict.fromkeys(way.ends for way in ways))
            if 0 < len(pairs) <= FEW_WAYS:
                depth = Depth.TRIAL if pairs[1:] else Depth.DIRECT
                idea = Idea("", self._text(line, ways, pairs), 1.1 + 0.3 * len(pairs), depth=depth)
                yield from (Argument(line.reasons, results, idea=idea) for results in self._results(line, ways))

    def _line(self, selector: int, end: Claim, is_sum: bool, at: Here) -> Iterator[_Line]:
        """If the clue is a number, and some other reason says that its line has just two such marks."""
        knowledge, cells = self._knowledge, ray.cells(at)
        ends = dict(zip(cells, end[ray].literals(at), strict=True))
        if (number := constant_of(value, at)) is None:
            return
        for house in knowledge.houses if is_sum else ():
            has_two_gaps = house.holds_each and len(house.digits) + 2 == len(cells) <= _MOST_DIGITS + 2
            if has_two_gaps and set(house.cells) == set(cells) and self._fills_gaps(ends, house.digits):
                yield _Line([selector, house.selector], ends, number, house.digits)
        for other in () if is_sum else set(knowledge.atlas.touching(cells[:1])) - knowledge.guarded:
            for tally in map(tally_of, demands(knowledge.labels[other], knowledge.board)):
                if tally and tally.low == tally.high == 2 and set(tally.literals) == set(ends.values()):
                    yield _Line([selector, other], ends, number)

    def _fills_gaps(self, ends: Mapping[Cell, int], digits: Sequence[int]) -> bool:
        """The mark is in just those cells that have none of the digits."""
        meaning_of = self._knowledge.meaning_of
        gaps = {end: self._digits[cell].get(0, FALSE) for cell, end in ends.items()}
        has_no_other = all(max(self._digits[cell]) <= digits[-1] for cell in ends)
        return has_no_other and all(gap in meaning_of([end]) and end in meaning_of([gap]) for end, gap in gaps.items())

    def _is_open(self, line: _Line, way: _Way) -> bool:
        true = self._knowledge.evident
        if any((-each if cell in way.ends else each) in true for cell, each in line.ends.items()):
            return False
        left = [self._left(line, way, cell) for cell in line.ends if cell not in way.ends]
        return not line.digits or (all(left) and set().union(*left) == set(line.digits))

    def _left(self, line: _Line, way: _Way, cell: Cell) -> set[int]:
        """The digits that the cell can then hold."""
        if cell in way.ends:
            return set()
        own, true = self._digits.get(cell, {}), self._knowledge.evident
        fitting = (each for each in line.digits if (each in way.digits) == (cell in way.inside))
        return {each for each in fitting if each in own and -own[each] not in true}

    def _results(self, line: _Line, ways: Sequence[_Way]) -> Iterator[list[int]]:
        """The marks, and then the candidates that are struck."""
        shared = set.intersection(
            *({each if cell in way.ends else -each for cell, each in line.ends.items()} for way in ways)
        )
        left = {cell: set().union(*(self._left(line, way, cell) for way in ways)) for cell in line.ends}
        filled = [cell for cell, each in line.ends.items() if -each in shared and len(left[cell]) == 1]
        yield [*sorted(shared, key=abs), *(self._digits[cell][min(left[cell])] for cell in filled)]
        yield [
            -self._digits[cell][each]
            for cell in left
            for each in line.digits
            if each in self._digits[cell].keys() - left[cell]
        ]

    def _text(self, line: _Line, ways: Sequence[_Way], pairs: Sequence[tuple[Cell, Cell]]) -> str:
        knowledge = self._knowledge
        subject = capital(subject_of(knowledge.puzzle, knowledge.labels[line.reasons[0]]))
        noun = noun_of(knowledge.vocabulary, line.ends.values()) or "mark"
        sums = list(dict.fromkeys("+".join(map(str, way.digits)) for way in ways))
        if not line.number:
            needs = "leaves no gap"
        elif line.digits and len(sums) <= _MOST_SUMS_LISTED:
            needs = f"can only be {listed((each if '+' in each else f'a lone {each}' for each in sums), 'or')}"
        else:
            *fewer, most = sorted({len(way.inside) for way in ways})
            needs = f"needs a gap of {listed([*map(str, fewer), counted(most, 'cell')], 'or')}"
        where = ", or ".join(f"{cell_name(first)} and {cell_name(second)}" for first, second in pairs)
        return f"{subject} {needs}. That puts the two {noun}s at {where}."


@lru_cache(maxsize=256)
def _reading(word: Claim) -> tuple[Claim, bool] | None:
    """The mark at the two ends, and whether the clue adds the digits between them or counts the cells."""
    for end in (each.claim for each in word.walk() if isinstance(each, Reaches)):
        if word.key == (total(either(between(end), digit)[ray]) == value).key:
            return end, True
        if word.key == (count(between(end)[ray]) == value).key:
            return end, False
    return None


def _ways(line: _Line) -> Iterator[_Way]:
    cells = list(line.ends)
    for first, second in combinations(range(len(cells)), 2):
        ends, inside = (cells[first], cells[second]), cells[first + 1 : second]
        if line.digits:
            yield from (_Way(ends, inside, each) for each in _adding_up(tuple(line.digits), len(inside), line.number))
        elif len(inside) == line.number:
            yield _Way(ends, inside)


@lru_cache(maxsize=1024)
def _adding_up(digits: tuple[int, ...], size: int, number: int) -> list[tuple[int, ...]]:
    return [each for each in combinations(digits, size) if sum(each) == number]
