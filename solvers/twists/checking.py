"""Shows a setter what their twists were taken to mean, and whether their own answer keeps them."""

from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from puzzles.marks import Marks
from puzzles.puzzle import Puzzle
from puzzles.verdicts import as_finished, own_marks
from solvers.engine.cores import shrink
from solvers.engine.formula import GaveUpError, Label
from solvers.engine.rule import Ruleset, ruleset_of
from solvers.engine.search import Search
from solvers.proof import encode
from solvers.twists.rules import Twist


class SaidBack(NamedTuple):
    typed: str
    english: str
    sentence: str  # for solvers: the setter's own, or else the English


def said_back(ruleset: Ruleset) -> list[SaidBack]:
    return [SaidBack(rule.typed, rule.english, rule.text) for rule in ruleset.rules if isinstance(rule, Twist)]


def broken_twists(puzzle: Puzzle, answer: Marks, timeout: float = 10) -> list[str]:
    """A sentence for each twist that the answer breaks, of those tested in time."""
    twists = {rule.name: rule.number for rule in ruleset_of(puzzle).rules if isinstance(rule, Twist)}
    broken, deadline = list[str](), monotonic() + timeout
    if not twists:
        return broken
    with suppress(GaveUpError):
        board = encode(puzzle, explaining=True, deadline=deadline)
        with Search(board.formula, deadline) as search:
            labels, marks = search.labels, board.literals(as_finished(puzzle, own_marks(puzzle, answer)))
            # What is hidden, such as which clues lie, is settled by the rules that the answer does keep.
            kept = [selector for selector, label in labels.items() if label.rule not in twists and not label.lemma]
            kept = kept if search.solve(marks + kept) is not None else []
            for name, number in twists.items() if search.solve(marks) is not None else ():
                own = [selector for selector, label in labels.items() if label.rule == name]
                if search.solve(marks + kept + own) is not None:
                    kept += own
                elif core := shrink(search, marks + kept, sorted(set(search.core()).intersection(own))):
                    broken.append(f"Your answer breaks rule {number}{_where(puzzle, labels[core[0]])}.")
    return broken


def _where(puzzle: Puzzle, label: Label) -> str:
    return f" at {puzzle.place_name(label.cells[0])}" if label.cells else ""
