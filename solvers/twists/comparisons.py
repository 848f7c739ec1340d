"""What is asked of a number, and how many things something is asked of."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from lark import Token, Tree

from solvers.engine.wording import listed
from solvers.language.terms import ALWAYS, Claim, Number, any_of
from solvers.twists.amounts import counted
from solvers.twists.reading import Part, Phrase, Reading, Things, both, meaning, need, tested
from solvers.words.counting import some
from solvers.words.logic import each, when

Test = Phrase[Callable[[Number], Claim]]

_RELATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "exactly": operator.eq,
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "less than": operator.lt,
}


@dataclass(frozen=True)
class Quantity:
    english: str
    of: Callable[[Things, Claim], Claim]
    """Says that the claim is true of so many of the things."""
    is_plural: bool = False

    def naming(self, things: Things) -> str:
        return f"{self.english} {things.many if self.is_plural else things.one}"


def relation_in(parts: tuple[Part | Token, ...]) -> tuple[str, Callable[[Any, Any], Any]]:
    """The relation that may stand before the last part."""
    words = " ".join(map(str, parts[0].children)) if len(parts) > 1 and isinstance(parts[0], Tree) else "exactly"
    return words, _RELATIONS[words]


def _pickable(things: Things) -> bool:
    return not (things.within or things.unbroken)


def _of_every(things: Things, claim: Claim) -> Claim:
    if _pickable(things):
        return each(things.sites, claim if things.test is ALWAYS else when(things.test, claim))
    return counted(things, tested(~claim)) == 0


def _of_none(things: Things, claim: Claim) -> Claim:
    if _pickable(things):
        return each(things.sites, ~both(things.test, tested(claim)))
    return counted(things, tested(claim)) == 0


def _of_some(things: Things, claim: Claim) -> Claim:
    if _pickable(things):
        return some(both(things.test, tested(claim))[things.sites])
    return counted(things, tested(claim)) >= 1


def _counting(english: str, test: Callable[[Number], Claim], is_plural: bool = True) -> Quantity:
    return Quantity(english, lambda things, claim: test(counted(things, tested(claim))), is_plural)


@meaning
def every(reading: Reading) -> Quantity:
    return Quantity("every", _of_every)


@meaning
def none(reading: Reading) -> Quantity:
    return Quantity("no", _of_none)


@meaning
def at_least_one(reading: Reading) -> Quantity:
    return Quantity("at least one", _of_some)


@meaning
def so_many(reading: Reading, *parts: Part | Token) -> Quantity:
    (words, relation), bound = relation_in(parts), int(str(parts[-1]))
    return _counting(f"{words.replace('less', 'fewer')} {bound}", lambda count: relation(count, bound), bound != 1)


@meaning
def either_count(reading: Reading, first: Token, second: Token) -> Quantity:
    return _counting(f"exactly {first} or {second}", lambda count: count.among(int(first), int(second)))


@meaning
def parity_count(reading: Reading, word: Token) -> Quantity:
    return _counting(f"an {word} number of", parity(reading, word).means)


@meaning
def compared(reading: Reading, *parts: Part) -> Test:
    (words, relation), other = relation_in(parts), reading(parts[-1])
    return Phrase(
        lambda number: relation(number, other.means), f"{words.removeprefix('exactly')} {other.english}".strip()
    )


@meaning
def parity(reading: Reading, word: Token) -> Test:
    return Phrase(lambda number: number % 2 == int(word == "odd"), str(word))


@meaning
def between_bounds(reading: Reading, *parts: Part) -> Test:
    low, high = map(reading, parts)
    return Phrase(
        lambda number: (number >= low.means) & (number <= high.means), f"from {low.english} to {high.english}"
    )


@meaning
def multiple_of(reading: Reading, digits: Token) -> Test:
    need(int(digits), "Nothing but 0 is a multiple of 0. Write 0.")
    return Phrase(lambda number: number % int(digits) == 0, f"a multiple of {digits}")


@meaning
def any_test(reading: Reading, *parts: Part) -> Test:
    tests: list[Test] = list(map(reading, parts))
    english = listed((test.english for test in tests), "or")
    return Phrase(lambda number: any_of(test.means(number) for test in tests), english)
