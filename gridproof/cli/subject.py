"""The puzzle that a command was given, and whether a proof or its own answer settles it."""

from dataclasses import dataclass, replace
from functools import cached_property

from gridproof.cli import inputs
from gridproof.cli.output import FailedError, Report, working
from puzzles.errors import InputError
from puzzles.formats.penpa import Key, PenpaLink
from puzzles.formats.source import Reading, Source
from puzzles.puzzle import Puzzle
from solvers.proof import Proof, Status, prove
from solvers.reading.unread import Wording, read_wording

Standard = tuple[Puzzle, Proof] | Key


@dataclass(frozen=True)
class Subject:
    source: Source
    rules: str | None
    options: list[str] | None
    timeout: float

    @cached_property
    def reading(self) -> Reading:
        return inputs.reading_of(self.source, self.rules, self.options)

    @cached_property
    def wording(self) -> Wording:
        return read_wording(self.source.header, self.reading.puzzle)

    @cached_property
    def caveats(self) -> list[str]:
        """Why the puzzle as it was read may not be the setter's."""
        words = "; ".join(f'"{each}"' for each in self.wording.unread)
        unread = (
            f"Only the rules of {self.reading.puzzle.genre.name} were used, and not these words of the title or rules "
            f"text: {words}. If they state a rule, name a ruleset that has it with --rules."
        )
        return [*filter(None, [self.reading.doubt]), *([unread] if words else [])]

    def as_drawn(self) -> PenpaLink | None:
        """The Penpa+ link itself, if no ruleset was asked for and none accounts for all of it."""
        if self.rules or not isinstance(self.source, PenpaLink):
            return None
        try:
            return self.source if self.reading.unread or self.caveats else None
        except InputError:
            return self.source

    def settle(self) -> Standard:
        """The puzzle and its proof; or the link's own answer, if no ruleset was asked for and none proves it."""
        if self.as_drawn() and (key := self._key()):
            return key
        puzzle = self.reading.puzzle
        with working("Proving"):
            proof = prove(puzzle, self.timeout)
        if proof.status is not Status.UNIQUE and (key := self._key()):
            return key
        if proof.status is Status.TIMEOUT:
            raise FailedError(inputs.STATUS_TEXT[proof.status])
        return puzzle, proof

    def qualified(self, report: Report) -> Report:
        """A report that rests on the ruleset, with whatever that leaves out."""
        data = {**report.data, "unread_rules": list(self.wording.unread)}
        if self.caveats:
            data["message"] = " ".join([*self.caveats, str(data.get("message", ""))]).strip()
        return replace(report, data=data, text="\n".join([*self.caveats, report.text]))

    def _key(self) -> Key | None:
        return self.source.key() if isinstance(self.source, PenpaLink) and not self.rules else None
