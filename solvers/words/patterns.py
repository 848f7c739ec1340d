"""Patterns that may not appear."""

from functools import cached_property

from puzzles.grid import Cell
from solvers.language.kinds import Whole
from solvers.language.scope import Here
from solvers.language.terms import Claim, all_of
from solvers.words.around import offset
from solvers.words.logic import each
from solvers.words.sites import windows

_Pattern = tuple[tuple[Cell, bool], ...]


class Together(Whole):
    """Several statements, each with its own reasons."""

    claims: tuple[Claim, ...]

    @cached_property
    def states(self) -> frozenset[str]:
        return all_of(self.claims).states

    def define(self, at: Here) -> int:
        return all_of(self.claims).literal(at)

    def state(self, at: Here) -> None:
        for claim in self.claims:
            claim.state(at)


def forbid(claim: Claim, *drawings: str, say: str = "", effort: float = 1, obvious: bool = False) -> Claim:
    """No pattern appears, any way round. In a drawing `#` is true, `.` false, `?` either, and `/` starts a row."""
    by_size: dict[tuple[int, int], list[Claim]] = {}
    for size, pattern in sorted({form for drawing in drawings for form in _forms(drawing.split("/"))}):
        cells = (claim[offset(*cell)] if true else ~claim[offset(*cell)] for cell, true in pattern)
        by_size.setdefault(size, []).append(~all_of(cells))
    text = say or "The cells from {at} to {last} cannot form the forbidden pattern."
    parts = (each(windows(*size), all_of(bans), text, effort=effort, obvious=obvious) for size, bans in by_size.items())
    return Together(tuple(parts))


def _forms(rows: list[str]) -> set[tuple[tuple[int, int], _Pattern]]:
    forms = set()
    for turn in range(8):
        rows = ["".join(column) for column in zip(*rows, strict=True)] if turn % 2 else rows[::-1]
        pattern = tuple(
            ((r, c), char == "#") for r, row in enumerate(rows) for c, char in enumerate(row) if char != "?"
        )
        forms.add(((len(rows), len(rows[0])), pattern))
    return forms
