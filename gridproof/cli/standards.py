"""What a puzzle is judged by: a proof, or the answer in its own link."""

from gridproof.cli import inputs
from gridproof.cli.output import FailedError, working
from gridproof.cli.subject import Subject
from puzzles.errors import InputError
from puzzles.formats.penpa import Key, PenpaLink
from puzzles.puzzle import Puzzle
from solvers.proof import Proof, Status, prove

Standard = tuple[Puzzle, Proof] | Key


def as_drawn(subject: Subject) -> PenpaLink | None:
    """The Penpa+ link itself, if no ruleset was asked for and none accounts for all of it."""
    if subject.names_rules or not isinstance(subject.source, PenpaLink):
        return None
    try:
        return subject.source if subject.reading.unread or subject.caveats() else None
    except InputError:
        return subject.source


def settle(subject: Subject) -> Standard:
    """The puzzle and its proof; or the link's own answer, if no ruleset was asked for and none proves it."""
    if as_drawn(subject) and (key := _key(subject)):
        return key
    puzzle = subject.reading.puzzle
    with working("Proving"):
        proof = prove(puzzle, subject.timeout)
    if proof.status is not Status.UNIQUE and (key := _key(subject)):
        return key
    if proof.status is Status.TIMEOUT:
        raise FailedError(inputs.STATUS_TEXT[proof.status])
    return puzzle, proof


def _key(subject: Subject) -> Key | None:
    return subject.source.key() if isinstance(subject.source, PenpaLink) and not subject.names_rules else None
