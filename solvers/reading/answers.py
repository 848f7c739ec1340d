"""Compares a proof with the answer that came with the puzzle."""

from puzzles.formats.source import Reading
from puzzles.marks import drawn
from puzzles.verdicts import Verdict, judge
from solvers.proof import Proof


def matches_key(reading: Reading, proof: Proof, has_answer: bool) -> bool | None:
    """None unless there is both an answer and a solution. An answer that this genre cannot read matches nothing."""
    answer = reading.setters_answer or {}
    if proof.solution is None or not (has_answer or drawn(answer)):
        return None
    return judge(reading.puzzle, proof.solution, answer) is Verdict.CORRECT
