"""Why something holds, before it is put into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzles.grid import Cell
from solvers.engine.formula import Label
from solvers.hints.step import Depth

SHORT = 2
"""A contradiction of up to this many moves is no look-ahead."""

FEW_WAYS = 4
"""Nor is trying up to this many ways to meet one clue."""

# What a solver applies without a thought has less effort than this, and is marked obvious.
_MINOR = 0.7
_SUBTLE = 3


class Move(NamedTuple):
    """One link in a chain from a supposition. With no results, its reasons fail."""

    reasons: tuple[int, ...]
    results: tuple[int, ...]
    premises: tuple[int, ...]  # among the suppositions and the earlier results
    is_silent: bool = False  # bookkeeping
    is_joint: bool = False  # its reasons do nothing alone
    is_tight: bool = False  # one clue, row or region fails, taken with the lesser rules within it


class Idea(NamedTuple):
    """A known technique, where it applies."""

    name: str
    text: str
    effort: float
    premises: Sequence[int] | None = None  # true literals that it rests on, if it knows them
    depth: Depth = Depth.DIRECT
    unspoken: Sequence[int] = ()  # further reasons, which go without saying
    cells: Sequence[Cell] = ()  # that it speaks of, if not all those of its reasons
    named: Sequence[int] | None = None  # the results that its text leaves to be said, if not all
    moves: Sequence[Sequence[int]] = ()  # if it looks ahead: what is supposed, and what each numbered move gives


@dataclass(eq=False)
class Argument:
    """Reasons are selectors, and results are literals."""

    reasons: list[int]
    results: list[int]
    supposed: tuple[int, ...] = ()
    chain: Sequence[Move] = ()
    idea: Idea | None = None
    ways: Sequence[Sequence[int]] = ()  # to meet its reasons together, if they are few: the marks of each
    is_ruled_out: bool = False  # the ways are those left if the result is false, before connection fails them
    is_run: bool = False  # its reasons are one minor rule, applied again and again
    goes_on: bool = False  # its chain takes up what earlier steps showed of a supposition
    time: int | None = None  # if its results were learnt in silence: how many literals were known then

    @property
    def told(self) -> list[Move]:
        """The chain without its bookkeeping."""
        return [move for move in self.chain if not move.is_silent]

    @property
    def stages(self) -> list[list[int]]:
        """What is supposed, and then what each told move gives; each with the bookkeeping that follows it."""
        stages = [list(self.supposed)]
        for move in self.chain:
            if move.results and not move.is_silent:
                stages.append([])
            stages[-1] += move.results
        return stages

    def depth(self, labels: Mapping[int, Label]) -> Depth:
        if self.chain:
            moves = self.length(labels)
            if moves > SHORT or len(self.supposed) > 1 or self.chain[-1].results or self.goes_on:
                return Depth.LOOK_AHEAD
            return Depth.TRIAL if moves else Depth.DIRECT
        if self.idea:
            return self.idea.depth
        if self.is_run or len(self.reasons) < 2:
            return Depth.DIRECT
        is_one_clue = sum(not is_minor(labels[each]) and bool(labels[each].cells) for each in self.reasons) < 2
        return Depth.TRIAL if is_one_clue and 0 < len(self.ways) <= FEW_WAYS else Depth.LOOK_AHEAD

    def length(self, labels: Mapping[int, Label]) -> int:
        """The moves between the supposition and the failure. One that takes two reasons at once counts for more."""
        extra = sum((SHORT + 1) * move.is_joint + move.is_tight for move in self.told)
        return sum(bool(move.results) for move in self.told) + extra

    def effort(self, labels: Mapping[int, Label]) -> float:
        if self.idea:
            return self.idea.effort
        reasons = [labels[each] for each in self.reasons[: 1 if self.is_run else None]]
        efforts = (label.effort / 3 if is_minor(label) and len(reasons) > 1 else label.effort for label in reasons)
        return max(0.8, sum(efforts) + 0.4 * (self.length(labels) if self.chain else len(reasons) > 1))


def is_subtle(label: Label) -> bool:
    """Nobody sees at a glance what it forces, so only a technique or a last resort uses it."""
    return label.effort >= _SUBTLE


def is_minor(label: Label) -> bool:
    return label.obvious and label.effort < _MINOR
