"""Puts one reason into words, with what a teller sees of it."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from puzzles.grid import Cell, cell_name
from solvers.engine.formula import Label
from solvers.engine.rule import ruleset_of
from solvers.engine.wording import listed, lowered
from solvers.hints.describing import said
from solvers.hints.knowledge import Knowledge
from solvers.hints.phrases import capital, subject_of
from solvers.hints.sources import word_of
from solvers.hints.telling import FAILS, Sight, Telling, tellings
from solvers.language.terms import Claim
from solvers.lemmas.loops import WayInAndOut
from solvers.lemmas.shading import NoCheckerboard, NoCheckerboardInCave
from solvers.words.flows import NO_LOOSE_END
from solvers.words.loops import ClosedPaths

MOST_WORDS = 58
"""A step takes on no more parts past this, and a chain is told more tersely."""

MOST_LISTED = 2
"""More results than this go by a telling's gist, if it has one."""

NOW = ", and now "
"""Between a rule and the way in which the grid breaks it."""

_SHORT_RULE = 14  # words
_NEEDS_CONTEXT = re.compile(r"\. |\bno other\b|^(They|It|These|Such|So)\b")
_LONG_QUOTE = re.compile(r"(“(?:[^ ”]+ ){7}[^ ”]+)(?: [^ ”]+){3,}”")
_NO_CHECKERBOARD = "no 2x2 can be a checkerboard, which would cut one colour off"
_AGAIN_AND_AGAIN = {
    ClosedPaths: "each loose end has only one way on",
    WayInAndOut: "a cell on the loop with only two open sides uses both",
    NoCheckerboard: _NO_CHECKERBOARD,
    NoCheckerboardInCave: _NO_CHECKERBOARD,
}


class Wording(NamedTuple):
    """What is said before the results are named, and after."""

    before: str
    after: str = "."
    names_results: bool = True

    def around(self, results: str) -> str:
        """The rung before this one quotes a setter's rules in full, so here a long step gives only their start."""
        text = f"{self.before}{results * self.names_results}{self.after}"
        return _LONG_QUOTE.sub(r"\1 …”", text) if len(text.split()) > MOST_WORDS else text


class Account(NamedTuple):
    alone: Wording
    brief: Wording | None = None  # one sentence, for when it comes after another part
    name: str = ""
    cells: Sequence[Cell] = ()  # that it speaks of
    failure: Sequence[Cell] = ()  # where a supposition breaks down
    moves: Sequence[Sequence[int]] = ()  # as a step's
    is_plain: bool = False  # it has only the rule's sentence, and no teller's numbers


class Narrator:
    """For the grid as a solver sees it."""

    def __init__(self, knowledge: Knowledge, seen: Sequence[int]) -> None:
        self._knowledge, self._seen = knowledge, seen
        self._labels, self._vocabulary = knowledge.labels, knowledge.vocabulary

    @cached_property
    def true(self) -> set[int]:
        return self._knowledge.meaning_of(self._seen)

    def say(self, literals: Sequence[int]) -> str:
        has_denials = not self._vocabulary.denials.keys().isdisjoint(literals)
        return said(self._knowledge.puzzle, self._vocabulary, literals, self.true if has_denials else set())

    def forcing(self, reason: int, supposed: Sequence[int] = ()) -> Iterator[tuple[Telling, set[int]]]:
        """Each thing that the reason can be seen to force, with all that is true once it has."""
        sight = Sight(self._knowledge, self._labels[reason], [*self._seen, *supposed])
        for telling in tellings(sight):
            if telling.forces != FAILS and (new := sight.opens(telling.forces)):
                yield telling, sight.after(new)

    def failing(self, reason: int, supposed: Sequence[int]) -> Telling | None:
        sight = Sight(self._knowledge, self._labels[reason], [*self._seen, *supposed])
        return next((each for each in tellings(sight) if each.forces == FAILS), None)

    def told(self, reason: int, telling: Telling, premises: Sequence[int]) -> Account:
        """One reason, with its numbers."""
        label, marks = self._labels[reason], self._vocabulary.as_marks(premises)
        forced = self._vocabulary.as_marks(telling.forces) if telling.cites else {}
        wanted = {(spot.layer, value) for spot, value in forced.items()}
        if cited := [spot.cells[0] for spot, value in marks.items() if (spot.layer, value) in wanted]:
            given = (
                f"given the {min(forced.values())}{'s' * bool(cited[1:])} at {listed(map(cell_name, sorted(cited)))}"
            )
            telling = telling._replace(clause=f"{given}, {telling.clause}")
        alone = brief = Wording(f"{self.clause(label, telling)}, so ")
        if telling.gist and len(telling.forces) > MOST_LISTED:
            alone = brief = Wording(f"{alone.before}{telling.gist}", names_results=False)
        if not self.stands_alone(label, telling):
            alone = Wording(f"{label.text} {capital(self._detail(label, telling))}, so ")
        return Account(alone, brief, telling.name, telling.cells)

    def or_else(self, reason: int, failure: Telling) -> Account:
        label = self._labels[reason]
        alone = brief = Wording("", f", or else {self.clause(label, failure)}.")
        if not self.stands_alone(label, failure):
            alone = Wording(f"{label.text} So ", f", or else {self._detail(label, failure)}.")
        return Account(alone, brief, failure.name, failure.cells, failure.cells)

    def repeated(self, reason: int) -> Account | None:
        """One rule in several places, if it can be said shortly."""
        label = self._labels[reason]
        if label.clue or subject_of(self._knowledge.puzzle, label) or is_quoted(label):
            return None
        word = word_of(label)
        kind = ClosedPaths if isinstance(word, Claim) and word.key == NO_LOOSE_END.key else type(word)
        rule = _AGAIN_AND_AGAIN.get(kind) or self._short_rule(label)
        return Account(Wording(f"{rule}, so ")) if rule else None

    def clause(self, label: Label, telling: Telling) -> str:
        """One that stands without the reason's sentence."""
        if self.stands_alone(label, telling):
            return self.bare_clause(label, telling)
        return f"{as_clause(label)}{NOW if telling.forces == FAILS else ', and '}{self._detail(label, telling)}"

    def bare_clause(self, label: Label, telling: Telling) -> str:
        return telling.clause.replace("{it}", subject_of(self._knowledge.puzzle, label) or "that")

    def is_whole(self, label: Label, telling: Telling) -> bool:
        """Whether a solver who knows the rules can tell which is meant."""
        return telling.is_whole and ("{it}" not in telling.clause or bool(subject_of(self._knowledge.puzzle, label)))

    def stands_alone(self, label: Label, telling: Telling) -> bool:
        """A setter's own rule is named all the same, except along a chain."""
        return self.is_whole(label, telling) and not is_quoted(label)

    def _detail(self, label: Label, telling: Telling) -> str:
        """One that comes after the reason's sentence."""
        subject = subject_of(self._knowledge.puzzle, label)
        is_plain = telling.clause.startswith("{it}") and not is_quoted(label)
        return telling.clause.replace("{it}", "it" if is_plain or not subject else subject.partition(" at ")[0])

    def general(self, label: Label) -> str:
        """The rule, wherever it applies."""
        is_line = isinstance(word_of(label), ClosedPaths)
        return "a line never ends or branches" if is_line else self._short_rule(label) or as_clause(label)

    def _short_rule(self, label: Label) -> str:
        rules = (each for each in ruleset_of(self._knowledge.puzzle).rules if each.name == label.rule)
        text = next((rule.text for rule in rules if len(rule.statements) == 1), "").removesuffix(".")
        return lowered(text) if len(text.split()) <= _SHORT_RULE and not _NEEDS_CONTEXT.search(text) else ""


def is_quoted(label: Label) -> bool:
    return "“" in label.text


def as_clause(label: Label) -> str:
    return lowered(label.text.removesuffix("."))
