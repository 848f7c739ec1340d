"""Words that make claims of claims."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import field
from functools import cached_property

from puzzles.clues import ClueType
from puzzles.puzzle import Puzzle
from solvers.engine.formula import FALSE, TRUE, Clauses, equal
from solvers.language.kinds import Named
from solvers.language.node import Sense
from solvers.language.places import Name, Place, Sites
from solvers.language.scope import Here, Saying, Scope, Site, Stance
from solvers.language.stencil import Stamp
from solvers.language.terms import AllOf, Claim, one_holds
from solvers.words.around import Ways
from solvers.words.sites import Clues, clues

Teller = Callable[[Puzzle, Site], Saying]

_IF_KNOWN = re.compile(r"\[([^]]*)]")
_MOST_SIZES_KEPT, _MOST_CELLS_KEPT = 8, 700


class Somewhere(Claim):
    """As a lemma's premise: some rule makes the claim of each of some sites."""

    claim: Claim

    @cached_property
    def states(self) -> frozenset[str]:
        return frozenset(f"Somewhere({key})" for key in self.claim.states)


class Each(Claim):
    sites: Sites
    claim: Claim
    told: Saying | Teller = field(compare=False)

    @cached_property
    def reach(self) -> float:
        return self.sites.reach + self.claim.reach

    @cached_property
    def senses(self) -> Sense:
        return self.claim.senses & ~self.sites.sets | self.sites.senses

    @cached_property
    def states(self) -> frozenset[str]:
        kinds = [clues(each) for each in self.sites.types] if type(self.sites) is Clues else [self.sites]
        here = (f"Each({sites.key}, {key})" for sites in kinds for key in self.claim.states)
        return Somewhere(self.claim).states.union(here)

    def define(self, at: Here) -> int:
        return at.scope.formula.all_of(self.claim.literals(at, self.sites))

    def column(self, scope: Scope, way: str) -> list[int]:
        if scope.explaining or not isinstance(self.sites, Ways):
            return super().column(scope, way)
        columns = [self.claim.column(scope, each_way) for each_way in self.sites.ways]
        return list(map(scope.formula.all_of, zip(*columns, strict=True)))

    def affirm(self, at: Here) -> Clauses:
        clauses: Clauses = []
        for here in self._visit(at):
            clauses += self.claim.affirm(here)
        return clauses

    def deny(self, at: Here) -> Clauses:
        return one_holds([(self._denial, here) for here in self._visit(at)])

    def survey(self, at: Here) -> None:
        for here in self.sites.visit(at) if type(self.claim).survey is not Claim.survey else ():
            self.claim.survey(here)

    def state(self, at: Here) -> None:
        scope = at.scope
        if self.sites.are_none(at):
            return
        if scope.explaining:
            for here in self.sites.visit(at):
                clauses = self._stamped(self._stamp, here, [here.stance]) if self._stamp else self._read_at([here])
                self._give(here, at, clauses)
        elif not self.sites.may_leave_grid and (bulk := self.claim.in_bulk(at, self.sites, True)) is not None:
            scope.give(bulk, self.saying)
        elif not self._stamp:
            scope.give(self._read_at(self.sites.visit(at)), self.saying)
        elif self.sites.by_size_alone and len(scope.puzzle.cells) <= _MOST_CELLS_KEPT:
            scope.give(self._as_last_time(self._stamp, at), self.saying)
        elif stances := self.sites.stances(at):
            scope.give(self._stamped(self._stamp, at, stances), self.saying)

    def _stamped(self, stamp: Stamp, at: Here, stances: Iterable[Stance]) -> Clauses:
        clauses = stamp.clauses(at, stances)
        return [clause for clause in clauses if TRUE not in clause] if self._has_constants else clauses

    def _read_at(self, places: Sequence[Here]) -> Clauses:
        clauses: Clauses = []
        affirm = self.claim.affirm
        for here in places:
            here.scope.formula.check_limits()
            clauses += affirm(here)
        return clauses

    def _as_last_time(self, stamp: Stamp, at: Here) -> Clauses:
        """Grids of one size mostly number their variables alike, and then have the same clauses."""
        size = at.scope.rows, at.scope.cols, at.certain
        if size in self._kept and self._kept[size][0] == stamp.tables(at.scope):
            return self._kept[size][1]
        clauses = self._stamped(stamp, at, self.sites.stances(at))
        if stamp.is_plain and not self._has_constants:
            if len(self._kept) == _MOST_SIZES_KEPT:
                self._kept.clear()
            self._kept[size] = stamp.tables(at.scope), clauses
        return clauses

    @cached_property
    def _kept(self) -> dict[tuple[int, int, bool], tuple[list[list[int]], Clauses]]:
        return {}

    @cached_property
    def _denial(self) -> Claim:
        return ~self.claim

    @cached_property
    def _stamp(self) -> Stamp | None:
        return Stamp.of(self.claim)

    @cached_property
    def _has_constants(self) -> bool:
        return any(isinstance(node, Named) for node in self.claim.walk())

    def _visit(self, at: Here) -> Sequence[Here]:
        if at.scope.explaining:
            at.scope.touched += self.sites.cells(at)
        return self.sites.visit(at)

    def _give(self, here: Here, outer: Here, clauses: Clauses) -> None:
        scope = here.scope
        site = Site((here.cell,)) if here.site is outer.site else here.site
        if not (isinstance(self.told, Saying) and self.told.site_only):
            site = Site(list(dict.fromkeys([*site.cells, *scope.touched])), site.clue, site.name)
        saying = self.told if isinstance(self.told, Saying) else self.told(scope.puzzle, site)
        outer_source, scope.board.source = scope.board.source, (self.claim, here)
        if "[" in saying.text or "{site}" in saying.text:
            saying = saying._replace(text=worded(saying.text, site))
        scope.give(clauses, saying, site.cells, site.clue)
        scope.board.source = outer_source


def each(
    sites: Sites | ClueType | tuple[ClueType, ...],
    claim: Claim,
    say: str | Teller = "The rule has to hold at {at}.",
    *,
    effort: float = 1,
    obvious: bool = False,
    site_only: bool = False,
) -> Claim:
    """The claim holds at every site. As a rule's statement it gives one reason for each, which `say` words.

    `say` takes the fields of `wording.fill`, and `{site}` for a site's name. A part in [ ] is left out for a `?`.
    Hints look for a reason at every cell that it reads, unless it is `site_only`.
    """
    return Each(as_sites(sites), claim, Saying(say, effort, obvious, site_only) if isinstance(say, str) else say)


def given(sites: Sites | ClueType | tuple[ClueType, ...], claim: Claim, say: str) -> Claim:
    """As `each`, for what a solver reads off the grid without a thought."""
    return each(sites, claim, say, effort=0.2, obvious=True)


def as_sites(sites: Sites | ClueType | tuple[ClueType, ...]) -> Sites:
    return sites if isinstance(sites, Sites) else clues(*sites) if isinstance(sites, tuple) else clues(sites)


def worded(template: str, site: Site) -> str:
    is_known = site.clue is not None and site.clue.number is not None
    return _IF_KNOWN.sub(r"\1" if is_known else "", template).replace("{site}", site.name)


class When(Claim):
    condition: Claim
    claim: Claim
    own_reach = 0

    @cached_property
    def _either(self) -> Claim:
        return ~self.condition | self.claim

    def literal(self, at: Here) -> int:
        return self._either.literal(at)

    def affirm(self, at: Here) -> Clauses:
        if not self._conditions:
            return self._either.affirm(at)
        unless = []
        for condition in self._conditions:
            if (literal := condition.literal(at)) == FALSE:
                return []
            if literal != TRUE:
                unless.append(-literal)
        return [(*unless, *clause) for clause in self.claim.affirm(at.in_doubt())] if unless else self.claim.affirm(at)

    @cached_property
    def _conditions(self) -> tuple[Claim, ...]:
        """The parts of the condition, if their literals can simply go before the claim's clauses."""
        parts = self.condition.claims if isinstance(self.condition, AllOf) else (self.condition,)
        return parts if not self.claim.has_cuts and all(part.has_cheap_literal for part in parts) else ()

    def deny(self, at: Here) -> Clauses:
        return self._either.deny(at)

    def state(self, at: Here) -> None:
        with at.scope.aside():
            condition = self.condition.literal(at)
        if condition == TRUE:
            self.claim.state(at)
        elif condition != FALSE:
            with at.scope.board.guarded(condition):
                self.claim.state(at.in_doubt())


def when(condition: Claim, claim: Claim) -> Claim:
    return When(condition, claim)


class Same(Claim):
    first: Claim
    second: Claim
    own_reach = 0

    @cached_property
    def _spelt_out(self) -> Claim:
        return self.first ^ ~self.second

    def define(self, at: Here) -> int:
        return at.scope.formula.same(self.first.literal(at), self.second.literal(at))

    def column(self, scope: Scope, way: str) -> list[int]:
        return list(map(scope.formula.same, self.first.column(scope, way), self.second.column(scope, way)))

    def affirm(self, at: Here) -> Clauses:
        if self.first.has_cheap_literal and self.second.has_cheap_literal:
            return equal(self.first.literal(at), self.second.literal(at))
        return self._spelt_out.affirm(at)


def same(first: Claim, second: Claim) -> Claim:
    """Both are true, or neither."""
    return Same(first, second)


class Let(Claim):
    name: Name
    claim: Claim

    def define(self, at: Here) -> int:
        return self.claim.literal(at.naming(self.name.serial))

    def affirm(self, at: Here) -> Clauses:
        return self.claim.affirm(at.naming(self.name.serial))

    def deny(self, at: Here) -> Clauses:
        return self.claim.deny(at.naming(self.name.serial))


def let(claim: Callable[[Place], Claim]) -> Claim:
    """Gives this place a name, to look back at from others. The function is called once, to build the tree."""
    name = Name.new()
    return Let(name, claim(name))


def named(claim: Claim) -> Claim:
    """The same claim, with one literal for each cell. A local claim stays local if it reads clues only through this."""
    return Named(claim)


class Said(Claim):
    claim: Claim
    told: Saying = field(compare=False)

    @property
    def saying(self) -> Saying:
        return self.told

    @cached_property
    def states(self) -> frozenset[str]:
        return self.claim.states

    def define(self, at: Here) -> int:
        return self.claim.literal(at)

    def affirm(self, at: Here) -> Clauses:
        return self.claim.affirm(at)


def said(claim: Claim, say: str, effort: float = 1) -> Claim:
    """A claim about the whole grid, as one reason."""
    return Said(claim, Saying(say, effort))
