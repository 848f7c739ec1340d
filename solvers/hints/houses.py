"""Houses: cells whose digits differ, such as a row, a cage, or two cells a knight's move apart."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from puzzles.grid import Cell, cell_name, touching
from puzzles.marks import Layer
from solvers.encodings.comparisons import Relation
from solvers.engine.board import Board
from solvers.engine.formula import Label
from solvers.hints.conditions import Condition, condition_of, constant_of, takes_digit
from solvers.hints.phrases import subject_of
from solvers.hints.sources import Demand, demands
from solvers.hints.tallies import summands
from solvers.hints.vocabulary import Vocabulary
from solvers.language.scope import Here
from solvers.language.terms import Claim, Comparison, Not, Numbers, NumbersOver
from solvers.words.digits import Digit, Distinct
from solvers.words.logic import When
from solvers.words.occurrences import Occurs, OnceEach
from solvers.words.sequences import Pairs, Test


class House(NamedTuple):
    cells: list[Cell]
    digits: list[int]  # those that do not repeat
    holds_each: bool = False  # of its digits
    selector: int = 0
    name: str = ""

    @property
    def is_complete(self) -> bool:
        """It holds each of its digits, and nothing else."""
        return self.holds_each and len(self.cells) == len(self.digits)

    def keeps_apart(self, candidates: Mapping[Cell, Iterable[int]]) -> bool:
        """Whether these cells have to differ, whichever of their digits they hold."""
        return all(cell in self.cells and set(digits) <= set(self.digits) for cell, digits in candidates.items())


class Succession(NamedTuple):
    """One of some cells holds the digit at home, plus an offset."""

    home: Cell
    offset: int
    cells: list[Cell]
    applies: Condition  # to the digit at home


class Houses(list[House]):
    """That a digit strikes its like from its houses is bookkeeping. The list leaves out the mere pairs of rivals."""

    def __init__(self, board: Board, vocabulary: Vocabulary, labels: Mapping[int, Label]) -> None:
        self._digits, self._vocabulary = board.digits, vocabulary
        found: dict[frozenset[Cell], House] = {}
        rivals: list[House] = []
        for selector, label in labels.items() if board.digits else ():
            for demand in demands(label, board):
                if (house := house_of(demand)) and (house.cells[1:] or house.holds_each):
                    named = house._replace(selector=selector, name=subject_of(board.puzzle, label) or _name(house))
                    found.setdefault(frozenset(house.cells), named)
                elif not label.clue and (pair := _rivals(demand)):
                    rivals.append(pair._replace(selector=selector))
        super().__init__(found.values())
        self.selectors = {house.selector for house in (*self, *rivals)}
        self._at: defaultdict[Cell, list[House]] = defaultdict(list)
        for house in (*self, *rivals):
            for cell in house.cells:
                self._at[cell].append(house)

    def __bool__(self) -> bool:
        return bool(self.selectors)

    def struck_by(self, marks: Iterable[int]) -> Iterator[int]:
        """The denials that these marks give."""
        return (-literal for mark in marks for _, literal in self.peers(mark))

    def peers(self, mark: int) -> Iterator[tuple[House, int]]:
        """The same digit in each other cell of its houses."""
        spot, digit = self._vocabulary.marks[mark]
        for house in self._at.get(spot.cells[0], ()) if spot.layer is Layer.DIGIT else ():
            others = (self._digits[cell].get(digit, mark) for cell in house.cells if digit in house.digits)
            yield from ((house, literal) for literal in others if literal != mark)


def digit_cells(numbers: Numbers, at: Here) -> list[Cell]:
    """None unless the numbers are the digits of cells."""
    if not (isinstance(numbers, NumbersOver) and isinstance(numbers.number, Digit)):
        return []
    return [cell for cell in numbers.sites.cells(at) if takes_digit(cell, at)]


def house_of(demand: Demand) -> House | None:
    """If it says that the digits of some cells differ."""
    word, at = demand
    if not (isinstance(word, Distinct | OnceEach | Pairs) and (cells := digit_cells(word.numbers, at))):
        return None
    offered = _offered(cells, at)
    digits = [digit for digit in offered if digit]
    match word:
        case Distinct():
            return House(cells, digits, holds_each=len(offered) == len(cells))
        case OnceEach() if most := constant_of(word.most, at):
            return House(cells, list(range(1, most + 1)), holds_each=True)
        case Pairs(every_two=True) if _means_differ(word.test, tuple(digits)):
            return House(cells, digits)
    return None


def succession_of(demand: Demand) -> Succession | None:
    word, at = demand
    if not (isinstance(word, When) and isinstance(occurs := word.claim, Occurs)):
        return None
    cells, applies = digit_cells(occurs.numbers, at), condition_of(word.condition, at)
    terms, offset = summands(occurs.number, at)
    is_own_digit = [(type(term), here.cell) for term, here in terms] == [(Digit, at.cell)]
    if not (applies and applies.cells == [at.cell] and is_own_digit and cells and set(cells) <= set(touching(at.cell))):
        return None
    return Succession(at.cell, offset, cells, applies)


def _name(house: House) -> str:
    rows, cols = map(set, zip(*house.cells, strict=True))
    first, last = cell_name(house.cells[0]), cell_name(house.cells[-1])
    return f"the {'run' if min(len(rows), len(cols)) == 1 else 'area'} from {first} to {last}"


def _offered(cells: Iterable[Cell], at: Here) -> list[int]:
    return sorted({digit for cell in cells for digit in at.scope.board.digits[cell] if digit >= 0})


@lru_cache(maxsize=64)
def _means_differ(test: Test, digits: tuple[int, ...]) -> bool:
    return all(test(a, b) == (a != b) for a, b in product(digits, repeat=2))


def _rivals(demand: Demand) -> House | None:
    """Two cells that cannot hold the same digit; or, as in Ripple Effect, the same large digit."""
    word, at = demand
    if not (isinstance(word, Comparison | When | Not) and _says_unequal(word)):
        return None
    condition = condition_of(word, at)
    if not (condition and condition.cells[1:]):
        return None
    cells = condition.cells
    digits = [digit for digit in _offered(cells, at) if digit and not condition.passes(dict.fromkeys(cells, digit))]
    return House(cells, digits) if digits else None


@lru_cache(maxsize=256)
def _says_unequal(claim: Claim) -> bool:
    comparisons = (node for node in claim.walk() if isinstance(node, Comparison))
    return any(
        each.relation is Relation.UNEQUAL and each.left.needs_survey and each.right.needs_survey for each in comparisons
    )
