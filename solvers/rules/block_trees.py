"""Ways to say without cuts that cells are joined to a root. Cuts alone leave the solver moving islands about."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from puzzles.grid import Cell, pair, step
from solvers.engine.board import Board
from solvers.engine.formula import Clauses, Formula


def no_ring_skipped(formula: Formula, rings: Iterable[Iterable[int]]) -> Clauses:
    """Given an area's literals by their distance from its root: if it reaches one distance, it passes those before."""
    return [(near, -far) for near, far in pairwise([formula.any_of(ring) for ring in rings])]


def hang_from_roots(board: Board, roots: Mapping[Cell, int]) -> Clauses:
    """Clauses that hold if each of the cells reaches, among them and over no edge, one whose literal is true.

    The tree has every level join, but of the upright joins between two runs only the leftmost. That leaves no cycle
    except round a hole, so only a ring can pass for rooted when it is not.
    """
    edges, formula = board.edges, board.formula
    parents: dict[Cell, list[int]] = {cell: [] for cell in roots}
    out: Clauses = []
    for a in roots:
        for b in filter(roots.__contains__, (step(a, "e"), step(a, "s"))):
            forth, back = formula.news(2)
            parents[a].append(forth)
            parents[b].append(back)
            out += (-forth, -back), (-forth, -edges[a, b]), (-back, -edges[a, b])
            left_a, left_b = step(a, "w"), step(b, "w")
            if a[1] == b[1] and left_a in roots and left_b in roots:
                detour = edges[pair(left_a, a)], edges[left_a, left_b], edges[pair(left_b, b)]
                out += (-forth, *detour), (-back, *detour)
    for cell, root in roots.items():
        out += formula.exactly([root, *parents[cell]], 1)
    return out
