"""Connected areas: of shading, of a division's blocks, or of whatever else joins cells."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from math import inf
from operator import neg

from puzzles.clues import ClueType
from puzzles.errors import InputError
from puzzles.grid import Cell, adjacent, cell_name
from solvers.encodings.amounts import Amount, Count
from solvers.encodings.area_counts import AreaCounts
from solvers.encodings.block_sizes import SMALL
from solvers.encodings.partition import Partition
from solvers.encodings.pieces import Pieces
from solvers.encodings.rooted import Members, no_pinch, rooted_area, whole_area
from solvers.encodings.sized_area import SizedArea
from solvers.engine.bitboard import Bitboard
from solvers.engine.connectivity import ConnectedParts
from solvers.engine.formula import FALSE, Clause, Clauses, Model
from solvers.language.kinds import Field, Whole
from solvers.language.node import Node, Sense
from solvers.language.places import Sites
from solvers.language.scope import Here, Saying, Scope
from solvers.language.terms import ALWAYS, Claim, Number
from solvers.words.graphs import by_cell, connected
from solvers.words.logic import each
from solvers.words.marks import edge
from solvers.words.sites import CELLS

_HEAVIEST = 200
TOO_FEW_TO_PART = 3  # cells, unless one of them is alone

Tie = Callable[[Members, int, int], Clauses]
"""Given an area's members and the bounds of its size, says what another word knows of those cells."""


class Areas(Node):
    member: Claim
    joined: Claim | None  # of a member and the one ahead; with None, any two adjacent members are

    def on(self, scope: Scope) -> "AreasOnBoard":
        return scope.once(self.key, lambda: AreasOnBoard(self, scope))


class AreasOnBoard:
    """The variables of some areas, and what the survey found certain of them."""

    def __init__(self, areas: Areas, scope: Scope) -> None:
        self._areas, self._scope = areas, scope
        self.bounds: dict[Cell, tuple[int, int]] = {}
        """The least and the most size of the area of some cells."""
        self.roots: set[Cell] = set()
        """Members of which no two share an area."""
        self.ties: list[Tie] = []
        self.shown: Callable[[Cell, int], int] | None = None
        """Where cells show their area's size: a literal that a cell and a size imply, which is exact for small ones."""
        self.walls_part = False
        """No wall lies within an area."""
        self._rooted: dict[tuple[Cell, float], Members] = {}
        self._barred: dict[tuple[int, int], set[Cell]] = {}

    @cached_property
    def members(self) -> dict[Cell, int]:
        return by_cell(self._areas.member, self._scope)

    @cached_property
    def partition(self) -> Partition:
        scope, members, joined = self._scope, self.members, self._areas.joined
        with scope.aside():
            ahead = {way: (ALWAYS if joined is None else joined).column(scope, way) for way in "es"}
        both, cols, pairs = scope.formula.both, scope.cols, scope.puzzle.pairs
        joins = [ahead["e" if a[0] == b[0] else "s"][a[0] * cols + a[1]] for a, b in pairs]
        if self._areas.member is not ALWAYS:
            joins = [both(both(members[a], members[b]), join) for (a, b), join in zip(pairs, joins, strict=True)]
        parted = dict(zip(pairs, map(neg, joins), strict=True))
        return Partition(scope.formula, members, parted)

    @cached_property
    def bits(self) -> Bitboard:
        return Bitboard(self._scope.rows, self._scope.cols)

    @cached_property
    def parts(self) -> ConnectedParts:
        return ConnectedParts(self.bits, self.bits.table(self.members))

    def counts(self, counted: Claim | Number) -> "_Weighed":
        scope = self._scope

        def make() -> _Weighed:
            weights = _weights(counted, scope)
            return _Weighed(self, weights, sum(map(len, weights.values())))

        return scope.once((self._areas.key, counted.key), make)

    def around(self, home: Cell, low: int, high: int) -> tuple[Amount | None, Clauses]:
        """The size of a cell's area, counted outward from it, and the clauses which make that right.

        They may assume the bounds. With no amount, it was too much to count, and cuts keep the size within them.
        """
        scope = self._scope
        if home not in self.members:
            return None, [(FALSE,)]
        if self._areas.joined is None:
            members = self.rooted(home, high)
            count: Amount | None = Count(scope.formula, list(members.values()), cap=high)
            clauses = self.whole(home, members)
            scope.touched += members
        else:
            area = SizedArea(self.partition, home, low, high, self._barred_to(low, high))
            scope.lazily(area.cuts)
            members, clauses = area.member, area.clauses(self.walls_part and not scope.explaining)
            count = Count(scope.formula, list(members.values())) if area.is_counted else None
        return count, clauses + self.tied(members, low, high)

    def tied(self, members: Members, low: int, high: int) -> Clauses:
        return [clause for tie in self.ties for clause in tie(members, low, high)]

    def rooted(self, root: Cell, most: float) -> Members:
        """Up to so many members that are connected to the root."""
        if (root, most) not in self._rooted:
            formula = self._scope.formula
            room = (
                self._free | set(filter(self._is_shore_of(root), adjacent(root))) if root in self.roots else self._all
            )
            members = self._rooted[root, most] = rooted_area(self._scope.board, root, room, self.members, most - 1)
            if most < len(members):
                formula.definitions += formula.at_most(members.values(), int(most))
        return self._rooted[root, most]

    def whole(self, root: Cell, members: Members) -> Clauses:
        """Says that the members are the root's whole area."""
        clauses = [(-self.members[root], members[root]), *whole_area(members, self.members)]
        if root in self.roots:
            clauses[0] = (members[root],)
        return [*clauses, *no_pinch(members)] if self._scope.relies_on(self._others_connected) else clauses

    @cached_property
    def _others_connected(self) -> Claim:
        return connected(~self._areas.member)

    @cached_property
    def _all(self) -> set[Cell]:
        return set(self.members)

    @cached_property
    def _free(self) -> set[Cell]:
        return self._all.difference(*((root, *adjacent(root)) for root in self.roots))

    def _is_shore_of(self, root: Cell) -> Callable[[Cell], bool]:
        return lambda cell: cell in self._all and self.roots.intersection((cell, *adjacent(cell))) == {root}

    def _barred_to(self, low: int, high: int) -> set[Cell]:
        """The cells whose areas certainly have another size. An explanation may switch their clues off."""
        if (low, high) not in self._barred:
            known = {} if self._scope.explaining else self.bounds
            self._barred[low, high] = {cell for cell, (least, most) in known.items() if most < low or least > high}
        return self._barred[low, high]


def _weights(counted: Claim | Number, scope: Scope) -> dict[Cell, list[int]]:
    """For each cell, literals of which as many are true as it adds."""
    if counted.senses & (Sense.NAME | Sense.SITE):
        raise InputError("What is counted in an area cannot refer to another cell or clue. Reword the rule.")
    if isinstance(counted, Claim):
        return {cell: [literal] * (literal != FALSE) for cell, literal in by_cell(counted, scope).items()}
    weights = {}
    for cell, amount in zip(scope.puzzle.cells, counted.amounts(Here.start(scope.board), CELLS), strict=True):
        if amount is None or amount.low < 0 or amount.high > _HEAVIEST:
            raise InputError(
                f"The number at {cell_name(cell)} cannot be added up in an area. It must be 0 to {_HEAVIEST}."
            )
        weights[cell] = [amount.at_least(least) for least in range(amount.high, 0, -1)]
    return weights


@dataclass
class _Weighed:
    areas: AreasOnBoard
    weights: dict[Cell, list[int]]
    most: int

    @cached_property
    def counts(self) -> AreaCounts:
        return AreaCounts(self.areas.partition, self.weights)


class _InArea(Amount):
    def __init__(self, areas: AreasOnBoard, counted: Claim | Number, at: Here) -> None:
        self._areas, self._weighed, self._cell = areas, areas.counts(counted), at.cell
        self.formula, self.low, self.high = at.scope.formula, 0, self._weighed.most if at.on_grid else 0

    def _at_least(self, least: int) -> int:
        return self._weighed.counts.at_least(least)[self._cell]


class _Size(_InArea):
    def _at_least(self, least: int) -> int:
        if self._areas.shown is None:
            return super()._at_least(least)
        shown = self._areas.shown(self._cell, least)
        return shown if least <= SMALL + 1 else self.formula.both(shown, super()._at_least(least))

    def between(self, low: int, high: int) -> Clauses:
        if low < 1 or (low < high and high >= self.high):
            tied = self._areas.tied(
                {self._cell: self._areas.members[self._cell]} if self.high else {}, max(low, 1), high
            )
            return super().between(low, high) + tied
        count, clauses = self._areas.around(self._cell, low, high)
        return clauses + (count.between(low, high) if count else [])

    def narrowed(self, low: int, high: int) -> tuple[Amount, Clauses]:
        if low < 1 or high >= self.high:
            return self, []
        count, clauses = self._areas.around(self._cell, low, high)
        return count or self, clauses


class Size(Number):
    areas: Areas
    is_lazy = is_surveyed = True

    def amount(self, at: Here) -> Amount:
        return _Size(self.areas.on(at.scope), ALWAYS, at)

    def survey_bounds(self, at: Here, low: int, high: int) -> None:
        if low >= 1:
            self.areas.on(at.scope).bounds[at.cell] = low, high


class CountIn(Number):
    areas: Areas
    claim: Claim

    def amount(self, at: Here) -> Amount:
        return _InArea(self.areas.on(at.scope), self.claim, at)


class TotalIn(Number):
    areas: Areas
    number: Number

    def amount(self, at: Here) -> Amount:
        return _InArea(self.areas.on(at.scope), self.number, at)


class OnePerArea(Whole):
    areas: Areas
    types: tuple[ClueType, ...]
    noun: str = field(compare=False)
    is_surveyed = True

    def survey(self, at: Here) -> None:
        if at.scope.is_stated(each(self.types, self.areas.member)):
            self.areas.on(at.scope).roots = {clue.cell for clue in at.scope.puzzle.clues_of(*self.types)}

    def state(self, at: Here) -> None:
        scope, areas, noun = at.scope, self.areas.on(at.scope), self.noun
        holders: defaultdict[Cell, list[int]] = defaultdict(list)
        for clue in scope.puzzle.clues_of(*self.types):
            least, most = areas.bounds.get(clue.cell, (0, inf))
            members = areas.rooted(clue.cell, most)
            # Where the size is certain, the reason that gives it makes the members a whole area.
            if least != most:
                saying = Saying(f"The {noun} at {{at}} shares no side with another {noun}.")
                scope.give(areas.whole(clue.cell, members), saying, (), clue)
            for cell, member in members.items():
                holders[cell].append(member)
        other = (~self.areas.member).adjective
        for cell, member in areas.members.items():
            apart = scope.formula.at_most(holders[cell], 1)
            clauses: Clauses = [(-member, *holders[cell])]
            (scope.formula.definitions if at.certain else clauses).extend(apart)
            text = (
                f"{{at}} is {other} unless some {noun} can reach it."
                if holders[cell]
                else f"No {noun} can reach {{at}}."
            )
            scope.give(clauses, Saying(text, 1.2), (cell,))


class SomePerArea(Claim):
    areas: Areas
    claim: Claim
    is_lazy = True

    def affirm(self, at: Here) -> Clauses:
        partition, wanted = self.areas.on(at.scope).partition, by_cell(self.claim, at.scope)

        def cuts(model: Model) -> Iterator[Clause]:
            for area in partition.found_in(model):
                if model.isdisjoint(literals := [wanted[cell] for cell in area]):
                    yield [-partition.members[area[0]], *partition.ways_out(area), *set(literals) - {FALSE}]

        at.scope.lazily(cuts)
        return []


class _PieceCount(Amount):
    """In a proof, "at most one" needs no counting: those cells are connected."""

    def __init__(self, areas: Areas, cells: list[Cell], scope: Scope) -> None:
        self._areas, self._cells, self._scope = areas, cells, scope
        self.formula, self.low, self.high = scope.formula, 0, len(cells)

    @cached_property
    def count(self) -> Count:
        return Count(self.formula, list(Pieces(self._areas.on(self._scope).partition, self._cells).first.values()))

    def _at_least(self, least: int) -> int:
        return self.count.at_least(least)

    def between(self, low: int, high: int) -> Clauses:
        if high != 1 or low > 0 or self._areas.joined is not None:
            return self.count.between(low, high)
        areas = self._areas.on(self._scope)
        members = [areas.members[cell] for cell in self._cells]
        if len(members) > TOO_FEW_TO_PART:
            self._scope.lazily(partial(areas.parts.cuts, areas.bits.mask(self._cells)))
        if len(members) < 2:
            return []
        member_at = dict(zip(self._cells, members, strict=True)).get
        only = self.formula.new()
        alone = [(only, -member_at(cell, FALSE), *filter(None, map(member_at, adjacent(cell)))) for cell in self._cells]
        return alone + self.formula.at_most_if(only, members, 1)


class CountAreas(Number):
    areas: Areas
    sites: Sites
    is_lazy = True

    def amount(self, at: Here) -> Amount:
        cells = sorted(self.sites.cells(at))
        at.scope.touched += cells
        pieces = _PieceCount(self.areas, cells, at.scope)
        return pieces.count if at.scope.explaining else pieces


class Leads(Field):
    areas: Areas

    @cached_property
    def reach(self) -> float:
        return 0

    def make_table(self, scope: Scope, way: str) -> list[int]:
        return list(Pieces(self.areas.on(scope).partition, scope.puzzle.cells).first.values())


def area(member: Claim = ALWAYS, joined: Claim | None = None) -> Areas:
    """The areas of cells where `member` holds, which spread to the member ahead where `joined` does."""
    return Areas(member, joined)


block = area(joined=~edge)


def size(areas: Areas) -> Number:
    """The cells in this cell's area, or 0 if it is in none."""
    return Size(areas)


def count_in(areas: Areas, claim: Claim) -> Number:
    """At how many cells of this cell's area the claim holds."""
    return CountIn(areas, claim)


def total_in(areas: Areas, number: Number) -> Number:
    """The sum, over this cell's area, of a number that is never negative."""
    return TotalIn(areas, number)


def leads(areas: Areas) -> Claim:
    """This is the first cell of an area, in reading order."""
    return Leads(areas)


def count_areas(areas: Areas, sites: Sites) -> Number:
    """How many areas there are among these cells, which connect only through each other."""
    return CountAreas(areas, sites)


def one_per_area(member: Claim, *types: ClueType, noun: str = "area") -> Claim:
    """Each area of cells where the claim holds has exactly one such clue."""
    return OnePerArea(area(member), types, noun)


def some_per_area(areas: Areas, claim: Claim) -> Claim:
    """The claim holds at some cell of each area."""
    return SomePerArea(areas, claim)
