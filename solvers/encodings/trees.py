"""Ways to say without cuts that cells are joined to a root. Cuts alone leave the solver moving islands about."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

from puzzles.grid import Cell
from solvers.encodings.partition import Partition
from solvers.engine.formula import TRUE, Clauses, Formula


def by_distance(distances: Mapping[Cell, int], literals: Mapping[Cell, int]) -> list[list[int]]:
    rings = defaultdict(list)
    for cell, distance in distances.items():
        rings[distance].append(literals[cell])
    return [rings[distance] for distance in sorted(rings)]


def no_ring_skipped(formula: Formula, rings: Iterable[Iterable[int]]) -> Clauses:
    """Given an area's literals by their distance from its root: if it reaches one distance, it passes those before."""
    return [(near, -far) for near, far in pairwise([formula.any_of(ring) for ring in rings])]


def hang_from_roots(partition: Partition, roots: Mapping[Cell, int]) -> Clauses:
    """Clauses that hold if each of the cells reaches, among them and within its area, one whose literal is true.

    The tree has every level join, but of the upright joins between two runs only the leftmost. That leaves no cycle
    except round a hole, so only a ring can pass for rooted when it is not.
    """
    walls, formula = partition.parted, partition.formula
    parents: dict[Cell, list[int]] = {cell: [] for cell in roots}
    out: Clauses = []
    for a in roots:
        r, c = a
        for b in (r, c + 1), (r + 1, c):
            if b not in roots or (a, b) not in walls:
                continue
            forth, back = formula.news(2)
            parents[a].append(forth)
            parents[b].append(back)
            out += (-forth, -back), (-forth, -walls[a, b]), (-back, -walls[a, b])
            left_a, left_b = (r, c - 1), (r + 1, c - 1)
            if b[1] == c and left_a in roots and left_b in roots:
                detour = walls.get((left_a, a), TRUE), walls.get((left_a, left_b), TRUE), walls.get((left_b, b), TRUE)
                out += (-forth, *detour), (-back, *detour)
    for cell, root in roots.items():
        out += formula.exactly([root, *parents[cell]], 1)
    return out
