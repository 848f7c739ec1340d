"""Compares a proof with the answer that came with the puzzle."""

from dataclasses import replace

from puzzles.formats.source import Reading
from puzzles.marks import drawn
from puzzles.verdicts import Verdict, judge
from solvers.proof import Proof, Status, prove

_KEY_SECONDS = 10
_KEY_BREAKS = "The solution stored in the link breaks the rules as we read them, so a clue may stand for another rule."


def matches_key(reading: Reading, proof: Proof, has_answer: bool) -> bool | None:
    """None unless there is both an answer and a solution. An answer that this genre cannot read matches nothing."""
    answer = reading.setters_answer or {}
    if proof.solution is None or not (has_answer or drawn(answer)):
        return None
    return judge(reading.puzzle, proof.solution, answer) is Verdict.CORRECT


def tested_by_key(reading: Reading) -> Reading:
    """Setters borrow a constraint as the picture for another rule. Their own answer then breaks it."""
    if not reading.setters_answer:
        return reading
    proof = prove(replace(reading.puzzle, given_marks=reading.setters_answer), _KEY_SECONDS)
    return replace(reading, doubt=_KEY_BREAKS) if proof.status is Status.NONE else reading
