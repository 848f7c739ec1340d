"""The puzzle that a command was given, and what its reading leaves out."""

from dataclasses import dataclass, replace
from functools import cached_property

from gridproof.cli import inputs
from gridproof.cli.output import Report
from puzzles.formats.source import Reading, Source
from solvers.reading.unread import Wording, read_wording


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

    def qualified(self, report: Report) -> Report:
        """A report that rests on the ruleset, with whatever that leaves out."""
        data = {**report.data, "unread_rules": list(self.wording.unread)}
        if self.caveats:
            data["message"] = " ".join([*self.caveats, str(data.get("message", ""))]).strip()
        return replace(report, data=data, text="\n".join([*self.caveats, report.text]))
