"""The one graph search. Whole grids of flags are flooded faster as bitboards, in `solvers`."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

_Node = TypeVar("_Node", bound=Hashable)

Onward = Callable[[_Node], Iterable[_Node]]


def spread(starts: Iterable[_Node], onward: Onward[_Node]) -> Iterator[tuple[_Node, _Node]]:
    """The other nodes that can be reached, nearest first, each with the node from which it is."""
    queue = list(starts)
    seen = set(queue)
    for node in queue:
        for other in onward(node):
            if other not in seen:
                seen.add(other)
                queue.append(other)
                yield other, node


def distances(starts: Iterable[_Node], onward: Onward[_Node], limit: float) -> dict[_Node, int]:
    """The nodes within `limit` steps, nearest first."""
    found = dict.fromkeys(starts, 0)
    for node, before in spread(found, onward):
        if found[before] >= limit:
            break
        found[node] = found[before] + 1
    return found


def components(nodes: Iterable[_Node], onward: Onward[_Node]) -> Iterator[list[_Node]]:
    """Each connected part, starting with the first of `nodes` that it holds."""
    seen: set[_Node] = set()
    for start in nodes:
        if start not in seen:
            seen.add(start)
            part = [start]
            for node in part:
                for other in onward(node):
                    if other not in seen:
                        seen.add(other)
                        part.append(other)
            yield part
