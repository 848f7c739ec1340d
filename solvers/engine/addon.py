"""Twists that setters add to a ruleset by name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import combinations

from puzzles.errors import InputError
from solvers.engine.rule import Rule, Ruleset


@dataclass(frozen=True)
class AddOn:
    id: str
    name: str
    text: str
    change: Callable[[Ruleset], tuple[Rule, ...]]
    """Gives the variant's whole list of rules, or raises `MisfitError`."""
    aliases: tuple[str, ...] = ()

    def applied_to(self, base: Ruleset) -> Ruleset:
        try:
            rules = self.change(base)
            _check_overlap(rules)
        except MisfitError as misfit:
            raise InputError(
                f"{self.id} does not go with {base.name}: {misfit}. Leave it out, or change the base."
            ) from None
        return replace(base, id=f"{base.id} + {self.id}", name=f"{base.name} + {self.name}", rules=rules, aliases=())


class MisfitError(Exception):
    """Why an add-on makes no sense on a ruleset, as a clause: "it needs a loop"."""


def _check_overlap(rules: tuple[Rule, ...]) -> None:
    for first, second in combinations(rules, 2):
        if first.name == second.name:
            raise MisfitError(f"it already has the rule {first.name}")
        for kind in set(first.claims) & set(second.claims):
            raise MisfitError(f"the rules {first.name} and {second.name} would both read each {kind}")
