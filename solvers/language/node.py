"""What every part of a rule's tree can say about itself."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from enum import Flag, auto
from functools import cached_property, reduce
from math import inf
from operator import or_
from typing import Any, ClassVar, Self, dataclass_transform

from puzzles.clues import ClueType
from puzzles.genre import Part
from puzzles.options import Option
from solvers.engine.rule import Input


class Sense(Flag):
    """What a node's meaning depends on, beside the cell at which it is read."""

    NOTHING = 0
    WAY = auto()
    SITE = auto()
    NAME = auto()


@dataclass_transform(eq_default=False)
class Node:
    """Subclasses are dataclasses. They compare by `key`, since `==` on numbers builds a claim."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    own_senses: ClassVar[Sense] = Sense.NOTHING
    own_reach: ClassVar[float] = inf
    own_parts: ClassVar[tuple[Part, ...]] = ()
    is_lazy: ClassVar[bool] = False  # it may state some of its claim by cuts
    is_surveyed: ClassVar[bool] = False  # it has something to record before any rule is encoded

    def __init_subclass__(cls) -> None:
        dataclass(eq=False, repr=False)(cls)

    def __repr__(self) -> str:
        return self.key

    @cached_property
    def arguments(self) -> tuple[object, ...]:
        """Its fields, less those that only word it."""
        return tuple(getattr(self, each.name) for each in fields(self) if each.compare)

    @cached_property
    def children(self) -> tuple["Node", ...]:
        return tuple(each for each in _flat(self.arguments) if isinstance(each, Node))

    @cached_property
    def key(self) -> str:
        """Equal for two trees that say the same thing in the same words."""
        return f"{type(self).__name__}{self.arguments!r}"

    @cached_property
    def reads(self) -> tuple[Input, ...]:
        own = (each for each in _flat(self.arguments) if isinstance(each, ClueType | Option))
        return tuple(dict.fromkeys([*self.own_parts, *own, *(each for child in self.children for each in child.reads)]))

    @cached_property
    def senses(self) -> Sense:
        return reduce(or_, (child.senses for child in self.children), self.own_senses)

    @cached_property
    def reach(self) -> float:
        """How many cells away it looks, if it reads only fields and its own clue. If not, infinity."""
        return max([self.own_reach, *(child.reach for child in self.children)])

    @cached_property
    def has_cuts(self) -> bool:
        return self.is_lazy or any(child.has_cuts for child in self.children)

    @cached_property
    def needs_survey(self) -> bool:
        return self.is_surveyed or any(child.needs_survey for child in self.children)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def rewritten(self, change: Callable[["Node"], "Node"]) -> Self:
        """The tree with `change` applied to each node, leaves first. It must keep a node's kind."""

        def visit(value: Any) -> Any:
            if type(value) is tuple:
                return tuple(map(visit, value))
            return value.rewritten(change) if isinstance(value, Node) else value

        parts = {each.name: visit(getattr(self, each.name)) for each in fields(self)}
        changed: Any = change(replace(self, **parts) if self.children else self)
        result: Self = changed
        return result


def _flat(values: tuple[object, ...]) -> Iterator[object]:
    for value in values:
        if type(value) is tuple:
            yield from _flat(value)
        else:
            yield value
