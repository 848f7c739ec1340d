"""Rules, and the lists of them that make a ruleset."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from puzzles.clues import Kind
from puzzles.genre import Genre, Trait
from puzzles.marks import Layer, Symbol
from puzzles.options import Option
from puzzles.puzzle import Puzzle

if TYPE_CHECKING:
    from solvers.engine.board import Board

_T = TypeVar("_T")

_LONGEST_PARAGRAPH = 500


class Rule(ABC):
    """One sentence of a ruleset, with its clauses."""

    name: str  # what diagnoses and hints call it; a variant of a rule takes another name
    text: str

    claims: tuple[Kind, ...] = ()  # the clues whose meaning it fixes; no two rules may claim one kind
    reads: tuple[Kind, ...] = ()  # what it shares with other rules, such as regions
    layers: tuple[Layer, ...] = ()  # what it has the solver draw
    implied: tuple[Layer, ...] = ()
    symbols: tuple[Symbol, ...] = ()
    traits: tuple[Trait, ...] = ()
    options: tuple[Option, ...] = ()

    def check(self, puzzle: Puzzle) -> None:  # noqa: B027
        """Raise `InputError` if the puzzle's clues make no sense under this rule."""

    def describe(self, puzzle: Puzzle) -> str:
        """The sentence under this puzzle's options, or nothing if the rule has no say in it."""
        return self.text

    @abstractmethod
    def encode(self, board: Board) -> None: ...


class Lemma(Rule):
    """A consequence of other rules, which only speeds the search. It is used where all its premises are."""

    premises: tuple[str, ...]
    text = ""

    known_to_solvers = False  # people use it too, so explanations may cite it; else it only serves proofs
    supersedes: tuple[str, ...] = ()  # premises that a proof can then leave out
    in_reserve = False  # encoded only once the search turns out hard


@dataclass(frozen=True)
class Ruleset:
    id: str
    name: str
    rules: tuple[Rule, ...]
    codes: tuple[str, ...]  # kinds of solution code, the usual one first
    aliases: tuple[str, ...] = ()
    credit: str = ""  # who invented or first published the genre, where we know

    def extend(self, id: str, name: str, *rules: Rule, without: Iterable[str] = ()) -> Ruleset:  # noqa: A002
        """A variant: these rules, less those named in `without`, and the new ones."""
        dropped = set(without)
        kept = tuple(rule for rule in self.rules if rule.name not in dropped)
        return replace(self, id=id, name=name, rules=kept + rules, aliases=(), credit="")

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(rule.name for rule in self.rules)

    @cached_property
    def genre(self) -> Genre:
        layers = self._gather(lambda rule: rule.layers)
        return Genre(
            id=self.id,
            name=self.name,
            layers=tuple(layer for layer in Layer if layer in layers),
            clues=frozenset(self._gather(lambda rule: rule.claims + rule.reads)),
            implied=frozenset(self._gather(lambda rule: rule.implied)),
            symbols=self._gather(lambda rule: rule.symbols),
            traits=frozenset(self._gather(lambda rule: rule.traits)),
            options=self._gather(lambda rule: rule.options),
            codes=self.codes,
        )

    @property
    def text(self) -> str:
        return _prose(self._gather(lambda rule: [rule.text]))

    def describe(self, puzzle: Puzzle) -> str:
        return _prose(self._gather(lambda rule: [rule.describe(puzzle)]))

    def check(self, puzzle: Puzzle) -> None:
        for rule in self.rules:
            rule.check(puzzle)

    def in_force(self, explaining: bool) -> list[Rule]:
        """What to encode: the rules, then the lemmas that they justify."""
        lemmas = [
            rule
            for rule in self.rules
            if isinstance(rule, Lemma)
            and self.names.issuperset(rule.premises)
            and (rule.known_to_solvers or not explaining)
        ]
        skipped = set() if explaining else {name for lemma in lemmas for name in lemma.supersedes}
        return [*(rule for rule in self.rules if not isinstance(rule, Lemma) and rule.name not in skipped), *lemmas]

    def _gather(self, part: Callable[[Rule], Iterable[_T]]) -> tuple[_T, ...]:
        return tuple(dict.fromkeys(item for rule in self.rules for item in part(rule)))


def _prose(texts: tuple[str, ...]) -> str:
    """One paragraph, or for a long list of rules, a line each."""
    return (" " if sum(map(len, texts)) <= _LONGEST_PARAGRAPH else "\n").join(filter(None, texts))
