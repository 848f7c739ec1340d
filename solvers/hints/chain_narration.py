"""Puts a supposition, and where it leads, into words."""

import re
from collections.abc import Sequence
from enum import IntEnum, auto

from puzzles.grid import cell_name
from solvers.engine.formula import Label
from solvers.engine.wording import listed
from solvers.hints.argument import Argument, Move, is_minor
from solvers.hints.describing import joined, merged
from solvers.hints.knowledge import Knowledge
from solvers.hints.narration import MOST_LISTED, MOST_WORDS, NOW, Account, Narrator, Wording, as_clause, is_quoted
from solvers.hints.phrases import capital, subject_of
from solvers.hints.recalling import Recalled, recalled_in
from solvers.hints.step import Depth
from solvers.hints.telling import FAILS, Telling

_MOST_NAMED = 4
_MOST_CHOICES = 3
_MOST_CAUSES = 3  # of one move
_MOST_QUIET = 3  # marks of bookkeeping that are said before a move
_SHORT_CAUSE = 9  # words
_FORBIDS = re.compile(r"\b(cannot|never|no|not|none|only)\b")


class _Detail(IntEnum):
    """Of the cause of a move."""

    LEAST = auto()  # the clue's name, or the rule without its place
    BRIEF = auto()  # the clue's name, or else what a teller sees
    FULL = auto()


class ChainNarrator:
    def __init__(self, knowledge: Knowledge, narrator: Narrator) -> None:
        self._knowledge = knowledge
        self._puzzle, self._labels, self._vocabulary = knowledge.puzzle, knowledge.labels, knowledge.vocabulary
        self._narrator, self._say = narrator, narrator.say

    def account(self, argument: Argument, premises: Sequence[int]) -> Account:
        """Only a look-ahead starts from its supposition. A short contradiction starts from what it shows."""
        recalled = recalled_in(self._knowledge, argument, premises)
        failure = None if argument.chain[-1].results else self.failure(argument)
        is_long = argument.depth(self._labels) is Depth.LOOK_AHEAD
        if not is_long and (forwards := self._either_way(argument)):
            return Account(forwards)
        for is_terse in (False, True):
            if failure and not is_long:
                wording = self._trial(argument, failure, is_terse)
            else:
                wording = self._look_ahead(argument, recalled, failure, is_terse)
            if len(wording.around(self._say(argument.results)).split()) <= MOST_WORDS:
                break
        moves = _pictured(argument, recalled, is_long)
        if failure is None:
            return Account(wording, moves=moves)
        return Account(wording, None, failure.name * (not is_long), failure.cells, failure.cells, moves)

    def _trial(self, argument: Argument, failure: Telling, is_terse: bool) -> Wording:
        if moves := self._moves(argument, _Detail.LEAST if is_terse else _Detail.FULL):
            return Wording("", f". Otherwise {', and then '.join(moves)}. {but(failure)}")
        return Wording("", f", or else {self._between(argument)}{broken(failure)}.")

    def _look_ahead(self, argument: Argument, recalled: Recalled, failure: Telling | None, is_terse: bool) -> Wording:
        supposed = joined([self._say([each]) for each in argument.supposed])
        moves = self._numbered(argument, _Detail.LEAST if is_terse else _Detail.BRIEF)
        sentences = [f"We saw that {self._say(recalled.loose)}."] if recalled.loose else []
        for number, (text, outcomes) in enumerate(
            zip((f"Suppose {supposed}.", *moves), recalled.outcomes, strict=True)
        ):
            sentences += [text, self._as_we_saw(outcomes, number, is_terse)] if outcomes else [text]
        told = " ".join(sentences)
        if failure is None:
            return Wording(f"{told} The next step goes on from there", names_results=False)
        if len(argument.supposed) > 1:
            return Wording(f"{told} {but(failure)} So they cannot both hold", names_results=False)
        return Wording(f"{told} {but(failure)} So ")

    def _as_we_saw(self, outcomes: Sequence[int], number: int, is_terse: bool) -> str:
        """The picture gives them the badge of the move that they follow from."""
        named = f"As we saw, then {self._say(outcomes)}."
        pointed = f"As we saw, that gives the other marks labelled “{number or '?'}”."
        is_shown = all(map(self._vocabulary.marks.__contains__, outcomes))
        return min(named, pointed, key=len) if is_terse and is_shown else named

    def numbered(self, argument: Argument) -> str:
        return "".join(f" {text}" for text in self._numbered(argument, _Detail.BRIEF))

    def _numbered(self, argument: Argument, detail: _Detail) -> list[str]:
        return [f"({number}) {capital(text)}." for number, text in enumerate(self._moves(argument, detail), 1)]

    def failure(self, argument: Argument) -> Telling:
        """What goes wrong at the end, and where. If it is not whole, its clause is only the rule that is broken."""
        last, state = argument.chain[-1], [*argument.supposed, *(r for move in argument.chain for r in move.results)]
        labels = [self._labels[each] for each in last.reasons]
        involved = [cell for cell in self._vocabulary.cells_of(last.premises) if cell in self._puzzle]
        local = [cell for label in labels for cell in label.cells if len(label.cells) <= _MOST_NAMED]
        cells = [label.clue.cell for label in labels if label.clue] or local or involved[:_MOST_NAMED]
        for reason, label in () if last.is_tight else zip(last.reasons, labels, strict=True):
            if telling := self._narrator.failing(reason, state):
                shown = cells if label.clue else telling.cells or label.cells[: self._puzzle.cols] or cells
                is_bare = len(argument.told) > 1 and self._narrator.is_whole(label, telling)
                clause = (self._narrator.bare_clause if is_bare else self._narrator.clause)(label, telling)
                return telling._replace(clause=clause, is_whole=True, cells=shown)
        if last.is_tight:
            rules = joined(list(dict.fromkeys(map(self._shortest, labels[1:]))))
            clause = f"{subject_of(self._puzzle, labels[0])} cannot be met, since {rules}"
            return Telling(clause, FAILS, is_whole=True, cells=cells if labels[0].clue else labels[0].cells)
        if labels:
            return Telling(joined(list(dict.fromkeys(map(as_clause, labels)))), FAILS, cells=cells)
        struck = self._vocabulary.cells_of(filter(self._vocabulary.denials.__contains__, last.premises))[:1]
        clause = f"nothing is left for {cell_name(struck[0])}" if struck else "that contradicts what is known"
        return Telling(clause, FAILS, is_whole=True, cells=struck or cells)

    def _between(self, argument: Argument) -> str:
        """The bookkeeping that a nearby reason fails on. Before a rule of the whole grid, it goes without saying."""
        last, marks = argument.chain[-1], self._vocabulary.marks
        every = [each for move in argument.chain for each in move.results if each in marks]
        needed = [each for each in last.premises if each not in argument.supposed and each in marks]
        told = every if len(every) <= _MOST_NAMED else needed
        is_told = 0 < len(told) <= _MOST_NAMED and any(self._labels[each].cells for each in last.reasons)
        return f"{self._say(told)}, and then " if is_told else ""

    def _either_way(self, argument: Argument) -> Wording | None:
        """The argument turned round, where the reason that fails leaves a few choices that each give the result."""
        *moves, last = argument.chain
        choices = [-literal for literal in last.premises]
        rules = {self._narrator.general(self._labels[reason]) for move in moves for reason in move.reasons}
        is_flat = all(move.premises == argument.supposed for move in moves) and -argument.supposed[0] not in choices
        is_local = len(last.reasons) == len(rules) == 1 and self._labels[last.reasons[0]].cells
        if not (
            is_flat and is_local and 1 < len(choices) <= _MOST_CHOICES and all(map(self._vocabulary.is_drawn, choices))
        ):
            return None
        options = listed((self._say([each]) for each in choices), "or")
        always = "In each case" if choices[2:] else "Either way"
        return Wording(f"{self._labels[last.reasons[0]].text} So {options}. {always} ", f", as {rules.pop()}.")

    def _moves(self, argument: Argument, detail: _Detail) -> list[str]:
        state, moves, ruled = list(argument.supposed), list[str](), dict[str, int]()
        unsaid = set[int]()
        for move in argument.chain:
            if move.results and not move.is_silent:
                labels, telling = [self._labels[each] for each in move.reasons], self._telling(move, state)
                result, cause = self._say(move.results), self._cause(labels, telling, detail)
                if telling and telling.gist and len(move.results) > MOST_LISTED:
                    result, cause = f"{self._narrator.bare_clause(labels[0], telling)}, so {telling.gist}", ""
                # A long rule is said once, unless it is of another clue, row or region.
                if len(labels) == 1 and _words(cause) > _SHORT_CAUSE and not subject_of(self._puzzle, labels[0]):
                    first = ruled.setdefault(labels[0].rule, len(moves) + 1)
                    if first <= len(moves):
                        cause = ", likewise" if first == len(moves) else f", as in ({first})"
                # A count would not match the grid without the bookkeeping that it rests on.
                quiet = [each for each in move.premises if each in unsaid and telling and detail is _Detail.FULL]
                moves.append((f"{self._say(quiet)}, so " if 0 < len(quiet) <= _MOST_QUIET else "") + result + cause)
            elif move.is_silent:
                unsaid.update(filter(self._vocabulary.marks.__contains__, move.results))
            state += move.results
        return moves

    def _telling(self, move: Move, state: Sequence[int]) -> Telling | None:
        """One that explains the move, with no need of the reason's sentence."""
        if len(move.reasons) != 1 or _goes_unsaid(label := self._labels[move.reasons[0]]):
            return None
        narrator, (reason,) = self._narrator, move.reasons
        seen = (each for each, true in narrator.forcing(reason, state) if not true.isdisjoint(move.results))
        telling = next(seen, None) or narrator.failing(reason, [*state, -move.results[0]])
        return telling if telling and narrator.is_whole(label, telling) else None

    def _cause(self, labels: Sequence[Label], telling: Telling | None, detail: _Detail) -> str:
        if not labels:
            return ", its last candidate"
        if all(map(_goes_unsaid, labels)):
            return ""
        narrator, label, subjects = self._narrator, labels[0], [subject_of(self._puzzle, each) for each in labels]
        is_brief, is_typed = detail < _Detail.FULL, any(map(is_quoted, labels))
        is_named = all(subjects) and (not is_typed or detail is _Detail.LEAST or (is_brief and bool(label.clue)))
        if telling and not (is_brief and is_named and label.clue):
            if is_brief and (telling.brief or is_named):
                return f", {telling.brief or 'for {it}'}".replace("{it}", subjects[0])
            told = f", {'or else' if telling.forces == FAILS else 'as'} {narrator.bare_clause(label, telling)}"
            return min(told, f", as {narrator.general(label)}", key=_words) if detail is _Detail.LEAST else told
        if is_named and (is_typed or all(each.clue for each in labels)):
            return f", for {listed(dict.fromkeys(subjects))}"
        rules = list(dict.fromkeys(map(self._shortest if len(labels) == 1 else narrator.general, labels)))
        reasons = joined(merged(rules[:_MOST_CAUSES]))
        if len(rules) == 1 and reasons.startswith("the rule “"):
            return f", by {reasons.replace('” applies to ', '” at ')}"
        return f", as {reasons}"

    def _shortest(self, label: Label) -> str:
        return min(self._narrator.general(label), as_clause(label), key=_words)


def _pictured(argument: Argument, recalled: Recalled, is_long: bool) -> list[list[int]]:
    """What each badge is put on. A trial has no numbers."""
    if not is_long:
        followed = [each for move in argument.chain for each in move.results]
        return [followed] if followed else []
    return [[*own, *others] for own, others in zip(argument.stages, recalled.outcomes, strict=True)]


def _goes_unsaid(label: Label) -> bool:
    return is_minor(label) and not is_quoted(label)


def _words(text: str) -> int:
    return len(text.split())


def but(failure: Telling) -> str:
    if failure.is_whole:
        return f"But {'then ' * (NOW not in failure.clause)}{failure.clause}."
    if "” applies to " in failure.clause:
        return f"That breaks {failure.clause.replace('” applies to ', '” at ')}."
    return f"But {failure.clause}." if _FORBIDS.search(failure.clause) else f"That breaks a rule: {failure.clause}."


def broken(failure: Telling) -> str:
    return f"{'this rule is broken: ' * (not failure.is_whole)}{failure.clause}"
