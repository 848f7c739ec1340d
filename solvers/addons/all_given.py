"""The add-on by which a place without a clue says something too."""

from collections.abc import Iterator

from puzzles.clues import ClueType, Where
from solvers.addons.addon import AddOn, Stage, adding, need
from solvers.engine.rule import Rule, Ruleset
from solvers.language.terms import Claim, all_of
from solvers.twists.reading import is_deniable, tested
from solvers.twists.rewriting import claims_of, nodes_of
from solvers.twists.rules import writes_own_clauses
from solvers.words.checks import Checked, Require
from solvers.words.clues import PRINTED, Printed
from solvers.words.logic import Each, each
from solvers.words.sites import Clues
from solvers.words.walks import vacancies

_ALL_GIVEN = (
    "All clues are given: no place without one could hold a circle or dot, or a number that is shown elsewhere."
)


def _all_given(base: Ruleset) -> Ruleset:
    rules = base.own_rules
    need(not any(map(writes_own_clauses, rules)), "it reads its clues in a way of its own")
    need(all(node is PRINTED for node in nodes_of(*rules) if isinstance(node, Printed)), "its clues are altered")
    claims = [claim for rule in rules for claim in claims_of(rule) if not isinstance(claim, Require | Checked)]
    say = "There is no clue at {at}, so a {clue}[ {n}] would not fit there."
    denials = [each(vacancies(kind), ~tested(said), say, effort=1.4) for kind, said in _self_contained(base, claims)]
    need(denials, "it needs clues that are true or false by themselves")
    return adding(base, Rule("all-given", _ALL_GIVEN, *denials))


def _self_contained(base: Ruleset, claims: list[Claim]) -> Iterator[tuple[ClueType, Claim]]:
    """Each type of clue that changes nothing but its own place, with all that is said of one."""
    for kind in base.genre.clues:
        is_plain = not (kind.gives or kind.directions.most or kind.look.fill) and kind.values.most < 2
        if is_plain and kind.where in (Where.CELL, Where.OUTSIDE, Where.SIDE):
            about = [
                claim
                for claim in claims
                if any(isinstance(each, ClueType) and each.id == kind.id for each in claim.reads)
            ]
            own = [claim.claim for claim in about if isinstance(claim, Each) and type(claim.sites) is Clues]
            is_local = all(is_deniable(each) and not each.has_cuts for each in own)
            need(len(own) == len(about) and is_local, f"a {kind.noun} bears on more than its own place")
            if own:
                yield kind, all_of(own)


ADD_ONS = (AddOn("all-given", "All Given", _ALL_GIVEN, _all_given, stage=Stage.CLUES, suggested_by=("all given",)),)
