"""The words of a hint's second and third rungs."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from puzzles.marks import Marks, drawn
from puzzles.puzzle import Puzzle
from solvers.engine.formula import Label
from solvers.engine.wording import listed, lowered
from solvers.hints.argument import LONG, Argument, Refutation
from solvers.hints.phrases import describe

_MOST_MARKS_NAMED = 6
_MOST_CLUES_NAMED = 8
_TWO_CELLS = re.compile(r"^r\d+c\d+ and r\d+c\d+")


def reasons_text(puzzle: Puzzle, reasons: Sequence[Label]) -> str:
    """Which clues and rules to use."""
    if not reasons:
        return "What is known there already settles something more."
    if len(reasons) <= LONG:
        ordered = sorted(reasons, key=lambda label: label.obvious)
        return " ".join(_without_repeats(_merged(label.text.removesuffix(".") for label in ordered)))
    clues = [f"the {label.clue.type.noun} at {puzzle.place_name(label.clue.cell)}" for label in reasons if label.clue]
    clues = list(dict.fromkeys(clues))
    if len(clues) > _MOST_CLUES_NAMED:
        clues[_MOST_CLUES_NAMED - 1 :] = [f"{len(clues) - _MOST_CLUES_NAMED + 1} more clues"]
    rules = dict.fromkeys(label.rule.replace("-", " ") for label in reasons if not label.clue)
    parts = [listed(clues)] * bool(clues) + [f"the rules on {listed(rules)}"] * bool(rules)
    return f"No short argument was found here. The shortest one rests on {', with '.join(parts)}."


def conclusion_text(
    puzzle: Puzzle, argument: Argument, result: Marks, facts: Iterable[str], uses: Marks, recalls: Collection[str]
) -> str:
    """The whole deduction, ending in `result` and `facts`."""
    refutation, reasons = argument.refutation, reasons_text(puzzle, argument.reasons)
    known = _known(puzzle, uses, recalls)
    proved = refutation.proves if refutation else {}
    rest = {spot: value for spot, value in result.items() if spot not in proved}
    outcome = _joined([*_facts(facts), *describe(puzzle, rest)])
    if len(argument.reasons) > LONG:
        return f"{reasons} Every other choice fails in the end, so {outcome}."
    if refutation:
        ends = [f"So {_joined(describe(puzzle, proved))}."] * bool(proved)
        ends += [f"{'In the same way,' if proved else 'So'} {outcome}."] * bool(outcome)
        return " ".join(filter(None, [known, _supposition(puzzle, refutation), *ends]))
    return f"{reasons} {known} So {outcome}." if known else f"{reasons} However that is done here, {outcome}."


def _without_repeats(clauses: Iterable[str]) -> Iterator[str]:
    """A sentence for each clause, but only the cells for one that says of two cells what an earlier one did."""
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for clause in clauses:
        alike[_TWO_CELLS.sub("", clause)].append(clause)
    for first, *others in alike.values():
        yield f"{first}."
        if others:
            yield f"The same goes {listed(f'for {cells}' for other in others for cells in _TWO_CELLS.findall(other))}."


def _known(puzzle: Puzzle, uses: Marks, recalls: Collection[str]) -> str:
    """A sentence on what the step relies on. Of many marks it names the drawn ones, and the picture shows the rest."""
    named = next((marks for marks in (uses, drawn(uses)) if len(marks) <= _MOST_MARKS_NAMED), {})
    facts = recalls if len(recalls) <= _MOST_MARKS_NAMED else ()
    if clauses := [*_facts(facts), *describe(puzzle, named)]:
        whole = named == uses and len(facts) == len(recalls)
        return f"We know{'' if whole else ', among other things,'} that {_joined(clauses)}."
    return "This builds on what is marked already." if uses or recalls else ""


def _facts(texts: Iterable[str]) -> list[str]:
    """Hidden facts as few clauses: "a and b are P", "c is not Q or R". Of "a is P", "a is not Q" adds nothing."""
    subjects, denials, others = defaultdict(list), defaultdict(list), []
    for text in texts:
        match re.split(r" (is not|is) ", text, maxsplit=1):
            case [subject, "is", predicate]:
                subjects[predicate].append(subject)
            case [subject, "is not", predicate]:
                denials[subject].append(predicate)
            case _:
                others.append(text)
    settled = {subject for names in subjects.values() for subject in names}
    return [
        *(f"{listed(names)} {'are' if len(names) > 1 else 'is'} {what}" for what, names in subjects.items()),
        *(f"{subject} is not {listed(names, 'or')}" for subject, names in denials.items() if subject not in settled),
        *_merged(others),
    ]


def _supposition(puzzle: Puzzle, refutation: Refutation) -> str:
    *moves, failure = refutation.links
    sentences, last = [f"Suppose {_joined(describe(puzzle, refutation.supposed))}."], ""
    for reason, marks in moves:
        stem, cell = _split_cell(reason.text.removesuffix("."))
        outcome = _joined(describe(puzzle, marks))
        sentences.append(f"Likewise at {cell}, {outcome}." if stem == last else f"{reason.text} Then {outcome}.")
        last = stem if cell else ""
    return " ".join([*sentences, f"That cannot be, because {lowered(failure.reason.text)}"])


def _merged(clauses: Iterable[str]) -> list[str]:
    """The clauses, with those that differ only in their last word, a cell, made one."""
    cells: defaultdict[str, list[str]] = defaultdict(list)
    for stem, cell in map(_split_cell, dict.fromkeys(clauses)):
        cells[stem].append(cell)
    return [stem + listed(names) for stem, names in cells.items()]


def _split_cell(clause: str) -> tuple[str, str]:
    """A clause that ends in its one cell, or in a quoted rule's row, as the words before it and that place."""
    first = re.search(r"\br\d+c\d+\b|(?<=” applies to )(row|column) \d+", clause)
    return (clause[: first.start()], first[0]) if first and first.end() == len(clause) else (clause, "")


def _joined(clauses: Sequence[str]) -> str:
    """Clauses may hold an "and" of their own, so a comma keeps them apart."""
    return ", and ".join(clauses) if len(clauses) < 3 else f"{'; '.join(clauses[:-1])}; and {clauses[-1]}"
