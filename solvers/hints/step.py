"""A deduction, and a whole path of them."""

import json
from dataclasses import dataclass, field
from enum import StrEnum
from math import log2
from typing import Any, NamedTuple, Self

from puzzles.grid import Cell
from puzzles.marks import Layer, Marks, Spot
from solvers.diagnosis import Reason

# A step up to this effort is routine: one clue, or one rule, read off the grid.
_ROUTINE = 1.2
UNARGUED_EFFORT = 16
_LABELS = ((2.5, "very easy"), (4, "easy"), (6, "medium"), (8, "hard"), (float("inf"), "very hard"))


class Depth(StrEnum):
    """Of an argument, by its structure. From the shallowest."""

    DIRECT = "direct"  # one reason with its bookkeeping, or a named technique
    TRIAL = "trial"  # a contradiction within two moves, or up to four ways to meet one clue
    LOOK_AHEAD = "look-ahead"
    UNARGUED = "unargued"


class Candidate(NamedTuple):
    cell: Cell
    digit: int
    is_struck: bool


@dataclass(frozen=True)
class Step:
    cells: tuple[Cell, ...]  # where to look
    because: tuple[Reason, ...]
    uses: Marks  # the earlier marks that it relies on
    deduced: Marks
    where: str  # the words of the three rungs
    why: str
    text: str
    effort: float
    obvious: Marks = field(default_factory=dict)  # empties that any solver sees, taken as known before this step
    hidden: dict[str, str] = field(default_factory=dict)  # the hidden facts that it settles, by key
    recalls: dict[str, str] = field(default_factory=dict)  # and the earlier ones that it relies on
    depth: Depth = Depth.DIRECT
    clues: tuple[Cell, ...] = ()  # those that it uses
    moves: tuple[Marks, ...] = ()  # what is supposed and what follows; a look-ahead adds each numbered move
    failure: tuple[Cell, ...] = ()  # where the supposition breaks down
    candidates: tuple[Candidate, ...] = ()
    stages: tuple["Step", ...] = ()  # if it joins several steps: those

    def to_json(self) -> str:
        return json.dumps(self._plain())

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls._from_plain(json.loads(text))

    def _plain(self) -> dict[str, Any]:
        marks = {"uses": self.uses, "deduced": self.deduced, "obvious": self.obvious}
        nested = {"moves": list(map(_listed, self.moves)), "stages": [stage._plain() for stage in self.stages]}
        return vars(self) | {name: _listed(held) for name, held in marks.items()} | nested

    @classmethod
    def _from_plain(cls, data: dict[str, Any]) -> Self:
        """A stored step may lack the fields from `depth` on."""
        for name in ("uses", "deduced", "obvious"):
            data[name] = _marks(data[name])
        data["because"] = tuple(Reason(rule, tuple(map(tuple, cells)), text) for rule, cells, text in data["because"])
        data.setdefault("clues", [reason.cells[0] for reason in data["because"] if reason.cells])
        for name in ("cells", "clues", "failure"):
            data[name] = tuple(map(tuple, data.get(name, ())))
        data["depth"] = Depth(data.get("depth", Depth.DIRECT))
        data["moves"] = tuple(map(_marks, data.get("moves", ())))
        data["candidates"] = tuple(Candidate((r, c), *rest) for (r, c), *rest in data.get("candidates", ()))
        data["stages"] = tuple(map(cls._from_plain, data.get("stages", ())))
        return cls(**data)


def _listed(marks: Marks) -> list[list[object]]:
    return [[*spot, value] for spot, value in marks.items()]


def _marks(listed: list[list[Any]]) -> Marks:
    return {Spot(Layer(layer), r, c): value for layer, r, c, value in listed}


@dataclass(frozen=True)
class Path:
    """The steps from the empty grid; all of them, unless time ran out."""

    steps: tuple[Step, ...]
    complete: bool

    @property
    def difficulty(self) -> float:
        """From 1 to 10. The hardest step counts most, then the sum of all that is not routine, then the length."""
        beyond = [max(0, min(step.effort, UNARGUED_EFFORT) - _ROUTINE) for step in self.steps] or [0]
        score = 0.3 * log2(1 + len(self.steps)) + 0.9 * log2(1 + max(beyond)) + 0.55 * log2(1 + sum(beyond))
        return round(min(10, max(1, score)), 1)

    @property
    def label(self) -> str:
        return next(word for limit, word in _LABELS if self.difficulty < limit)

    @property
    def break_in(self) -> int:
        """The index of the first step of the opening that is well beyond routine, or else 0."""
        opening = self.steps[: len(self.steps) // 4]
        return next((index for index, step in enumerate(opening) if step.effort > 2 * _ROUTINE), 0)

    @property
    def hardest(self) -> int:
        return max(range(len(self.steps)), key=lambda index: self.steps[index].effort, default=0)

    def to_json(self) -> str:
        return json.dumps({"steps": [step._plain() for step in self.steps], "complete": self.complete})

    @classmethod
    def from_json(cls, text: str) -> Self:
        data = json.loads(text)
        return cls(tuple(map(Step._from_plain, data["steps"])), data["complete"])
