"""The words of a hint's second and third rungs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from puzzles.grid import cell_name
from puzzles.marks import Marks, drawn
from puzzles.puzzle import Puzzle
from solvers.engine.formula import Label
from solvers.engine.wording import listed
from solvers.hints.argument import LONG, Argument, Refutation
from solvers.hints.phrases import describe

_MOST_MARKS_NAMED = 6
_MOST_CLUES_NAMED = 8


def reasons_text(puzzle: Puzzle, reasons: Sequence[Label]) -> str:
    """Which clues and rules to use."""
    if not reasons:
        return "What is known there already settles something more."
    if len(reasons) <= LONG:
        return " ".join(_merged(reasons))
    clues = [f"the {label.clue.kind} at {puzzle.place_name(label.clue.cell)}" for label in reasons if label.clue]
    clues = list(dict.fromkeys(clues))
    if len(clues) > _MOST_CLUES_NAMED:
        clues[_MOST_CLUES_NAMED - 1 :] = [f"{len(clues) - _MOST_CLUES_NAMED + 1} more clues"]
    rules = dict.fromkeys(label.rule.replace("-", " ") for label in reasons if not label.clue)
    parts = [listed(clues)] * bool(clues) + [f"the rules on {listed(rules)}"] * bool(rules)
    return f"No short argument was found here. The shortest one rests on {', with '.join(parts)}."


def conclusion_text(
    puzzle: Puzzle, argument: Argument, result: Marks, facts: Iterable[str], uses: Marks, recalls: Iterable[str]
) -> str:
    """The whole deduction, ending in `result` and `facts`."""
    outcome = _joined([*facts, *describe(puzzle, result)])
    reasons = reasons_text(puzzle, argument.reasons)
    if len(argument.reasons) > LONG:
        return f"{reasons} Every other choice fails in the end, so {outcome}."
    known = _known(puzzle, uses, recalls)
    if argument.refutation:
        return f"{known}{_supposition(puzzle, argument.refutation)} So {outcome}."
    if known or uses:
        return f"{reasons} {known}{'So' if known else 'With the marks already there,'} {outcome}."
    return f"{reasons} However that is done here, {outcome}."


def _known(puzzle: Puzzle, uses: Marks, recalls: Iterable[str]) -> str:
    """A sentence on what the step relies on. Of many marks it names the drawn ones, and the picture shows the rest."""
    named = next((marks for marks in (uses, drawn(uses)) if len(marks) <= _MOST_MARKS_NAMED), {})
    clauses = [*recalls, *describe(puzzle, named)]
    return f"We know{'' if named == uses else ', among other things,'} that {_joined(clauses)}. " if clauses else ""


def _supposition(puzzle: Puzzle, refutation: Refutation) -> str:
    *moves, failure = refutation.links
    sentences = [f"Suppose {_joined(describe(puzzle, refutation.supposed))}."]
    sentences += [f"{move.reason.text} Then {_joined(describe(puzzle, move.marks))}." for move in moves]
    return " ".join([*sentences, f"That cannot be, because {_lowered(failure.reason.text)}"])


def _merged(reasons: Sequence[Label]) -> list[str]:
    """The reasons' sentences, with those that differ only in their last word, a cell, made one."""
    places: defaultdict[str, list[str]] = defaultdict(list)
    for label in sorted(reasons, key=lambda label: label.obvious):
        name = cell_name(label.cells[0]) if len(label.cells) == 1 and not label.clue else ""
        if name and label.text.endswith(f" {name}."):
            places[label.text.removesuffix(f"{name}.")].append(name)
        else:
            places[label.text] = []
    return [f"{text}{listed(names)}." if names else text for text, names in places.items()]


def _joined(clauses: Sequence[str]) -> str:
    """Clauses may hold an "and" of their own, so a comma keeps them apart."""
    return ", and ".join(clauses) if len(clauses) < 3 else f"{'; '.join(clauses[:-1])}; and {clauses[-1]}"


def _lowered(sentence: str) -> str:
    first, _, rest = sentence.partition(" ")
    return (
        f"{first.lower()} {rest}" if first[1:].islower() or (first == "A" and not rest.startswith("is ")) else sentence
    )
