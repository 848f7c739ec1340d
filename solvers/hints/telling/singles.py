"""Digits that have to turn up somewhere, or only once."""

from collections import Counter
from collections.abc import Iterator, Sequence

from puzzles.grid import Cell, cell_name
from solvers.hints.conditions import constant_of
from solvers.hints.houses import digit_cells, house_of, succession_of
from solvers.hints.phrases import a_digit, cell_list, counted, digit_list
from solvers.hints.sources import Demand
from solvers.hints.telling.sight import FAILS, Candidates, Sight, Telling, whole
from solvers.language.terms import NumbersOver
from solvers.words.occurrences import OnceEach
from solvers.words.parts import Includes
from solvers.words.ranks import MarkAmong

_MOST_CROWDED = 4  # cells that are named as having too few digits between them


def _house(demand: Demand, sight: Sight) -> Iterator[Telling]:
    if house := house_of(demand):
        candidates = sight.candidates(house.cells)
        for digit in house.digits:
            yield from whole(_once(digit, house.holds_each, candidates, sight))
        yield from whole(_crowded(house.digits, candidates))


def _letters(demand: Demand, sight: Sight) -> Iterator[Telling]:
    """As `_house`, for marks that stand for the digits."""
    word, at = demand
    match word:
        case OnceEach(numbers=NumbersOver(number=MarkAmong(values=values), sites=sites)):
            for value in values[: constant_of(word.most, at) or 0]:
                every = [sight.board.symbols[cell][value] for cell in sites.cells(at)]
                left = [each for each in every if not sight.is_false(each)]
                letter = sight.puzzle.genre.symbols[value].detail
                if len(sight.trues(left)) > 1:
                    yield Telling(f"{{it}} has its {letter} twice", FAILS, is_whole=True)
                elif len(left) < 2:
                    clause = f"{{it}} has {'only one' if left else 'no'} place left for its {letter}"
                    yield Telling(clause, left or FAILS, "Hidden single" * bool(left), is_whole=True)


def _once(digit: int, is_needed: bool, candidates: Candidates, sight: Sight) -> Iterator[Telling]:
    places = {cell: digits[digit] for cell, digits in candidates.items() if digit in digits}
    held = [cell for cell, literal in places.items() if sight.is_true(literal)]
    if len(held) > 1:
        yield Telling(f"{{it}} has two {digit}s", FAILS)
    elif held:
        others = [-literal for cell, literal in places.items() if cell not in held]
        name = cell_name(held[0])
        if sight.is_shown(places[held[0]]):
            yield Telling(f"{{it}} has its {digit} at {name}", others)
        else:
            yield Telling(f"{name} has no candidate but {digit}, and lies in {{it}}", others)
    elif is_needed and not places:
        yield Telling(f"{{it}} has no place for {a_digit(digit)}", FAILS)
    elif is_needed and len(places) == 1:
        forces = list(places.values())
        if sum(len(digits) > 1 for digits in candidates.values()) == 1:
            yield Telling(f"{{it}} lacks only {a_digit(digit)}", forces)
        else:
            yield Telling(f"{{it}} has only one place left for {a_digit(digit)}", forces, "Hidden single", cites=True)


def _crowded(unique: Sequence[int], candidates: Candidates) -> Iterator[Telling]:
    """Some cells have fewer digits between them than they need."""
    for digits in candidates.values():
        within = [cell for cell, own in candidates.items() if own.keys() <= digits.keys()]
        if 1 < len(digits) < len(within) <= _MOST_CROWDED and set(digits) <= set(unique):
            yield Telling(f"{cell_list(within)} in {{it}} can each be only {digit_list(list(digits))}", FAILS)


def _capped(demand: Demand, sight: Sight) -> Iterator[Telling]:
    """A region that holds each number up to its size."""
    house = house_of(demand)
    if not (house and house.is_complete):
        return
    most = max(house.digits)
    size, struck = f"{{it}} has only {counted(most, 'cell')}", []
    for cell, digits in sight.candidates(house.cells).items():
        too_large = [-literal for digit, literal in digits.items() if digit > most]
        lacking = [digit for digit in house.digits if digit not in digits]
        also = f", and {cell_name(cell)} cannot be {digit_list(lacking)}" if lacking else ""
        if any(map(sight.is_false, too_large)):
            yield Telling(size, FAILS, is_whole=True)
        elif too_large and len(lacking) >= most - 1:
            yield Telling(size + also, too_large if len(lacking) < most else FAILS, is_whole=True)
        else:
            struck += too_large
    yield Telling(size, struck, is_whole=True)


def _includes(demand: Demand, sight: Sight) -> Iterator[Telling]:
    """Such as a quadruple."""
    word, at = demand
    if not (isinstance(word, Includes) and (cells := digit_cells(word.numbers, at))):
        return
    amounts = word.wanted.amounts(at)
    wanted = Counter(each.low for each in amounts if each is not None and each.low == each.high)
    candidates = sight.candidates(cells)
    for digit, times in wanted.items():
        places = [cell for cell in cells if digit in candidates[cell]]
        needs = f"{{it}} needs {a_digit(digit) if times == 1 else f'{times} {digit}s'}"
        if len(places) <= times:
            forces = [candidates[cell][digit] for cell in places] if len(places) == times else FAILS
            yield Telling(f"{needs}, and {_only(places)} can be {digit}", forces, is_whole=True)
    if wanted.total() == len(cells):
        others = [-each for digits in candidates.values() for digit, each in digits.items() if digit not in wanted]
        forces = FAILS if any(map(sight.is_false, others)) else others
        yield Telling(f"the digits of {{it}} fill all {len(cells)} cells", forces, is_whole=True)


def _only(places: Sequence[Cell]) -> str:
    return f"only {cell_list(places)}" if places else "no cell there"


def _next_to(demand: Demand, sight: Sight) -> Iterator[Telling]:
    """The next number of a path has to be in a cell that touches this one."""
    if not (succession := succession_of(demand)):
        return
    home, offset, cells, applies = succession
    own, around = sight.candidates([home])[home], sight.candidates(cells)
    places = {
        digit: [cell for cell in cells if digit + offset in around[cell]]
        for digit in own
        if applies.passes({home: digit})
    }
    if len(own) > 1:
        if stranded := [digit for digit in places if not places[digit]]:
            missing = digit_list([digit + offset for digit in stranded])
            yield Telling(f"no cell next to {cell_name(home)} can be {missing}", [-own[digit] for digit in stranded])
        return
    for digit, left in places.items():
        if len(left) < 2:
            wanted = digit + offset
            needs = f"the {digit} at {cell_name(home)} needs {a_digit(wanted)} next to it"
            forces = [around[cell][wanted] for cell in left] or FAILS
            yield Telling(f"{needs}, and {_only(left)} can be {wanted}", forces, is_whole=True)


TELLERS = (_house, _letters, _capped, _includes, _next_to)
