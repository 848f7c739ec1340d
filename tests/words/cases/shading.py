"""The words for areas that spread through sides and corners, and for runs in any order."""

from collections import Counter

from puzzles.clue_types import LIST, NUMBER
from solvers.words.around import facing, onward
from solvers.words.chains import chained, diagonal_group, unlike_in_chains
from solvers.words.clues import value, values
from solvers.words.logic import each
from solvers.words.marks import shaded
from solvers.words.spreading import adjoins, linked
from solvers.words.unordered_runs import unordered_runs
from tests.referees.common import outline, pieces
from tests.referees.shading_parts import diagonal, groups, holding
from tests.words.evaluator import UNKNOWN, Words, evaluates, lengths_of, read, where
from tests.words.making import numbers, shading


@evaluates(Words)
class _Evaluators:
    def Linked(node, at):
        return len(groups(where(node.claim, at))) < 2

    def Adjoins(node, at):
        joined = holding(pieces(where(node.claim, at) | {at.cell}), at.cell)
        return read(node.number, at) in (UNKNOWN, len(joined) - 1)

    def DiagonalGroup(node, at):
        group = holding(groups(where(node.claim, at), diagonal), at.cell)
        return read(node.number, at) in (UNKNOWN, len(group) or None)

    def Chained(node, at):
        return all(len(pieces(chain)) > 1 for chain in groups(where(node.claim, at)))

    def UnlikeInChains(node, at):
        chains = map(pieces, groups(where(node.claim, at)))
        return all(len(set(map(outline, chain))) == len(chain) for chain in chains)

    def UnorderedRuns(node, at):
        found, wanted = lengths_of(read(node.claims, at)), read(node.lengths, at)
        unmatched = Counter(wanted) - Counter(found)
        return (len(found) == len(wanted) and set(unmatched) <= {UNKNOWN}) or (not found and wanted == [0])


_RUNS = unordered_runs(shaded[onward], values)[facing("e")]

CASES = {
    "linked": shading(linked(shaded), size=(2, 4), deniable=False),
    "adjoins": shading(each(NUMBER, adjoins(shaded, value)), numbers("01:3", "22:0", "10:?"), deniable=False),
    "diagonal group": shading(each(NUMBER, diagonal_group(shaded, value)), numbers("00:3", "12:1"), deniable=False),
    "chained": shading(chained(shaded), deniable=False),
    "unlike in chains": shading(unlike_in_chains(shaded), deniable=False),
    "unordered runs": shading(each(LIST, _RUNS), (((0, 0), LIST, (2, "?", 1)),), size=(1, 8)),
}
