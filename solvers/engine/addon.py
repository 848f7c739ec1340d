"""Twists that setters add to a ruleset by name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from puzzles.errors import InputError
from solvers.engine.rule import Rule, Ruleset


class MisfitError(Exception):
    """Why an add-on makes no sense on a ruleset, as a clause: "it needs a loop"."""


@dataclass(frozen=True, eq=False)
class AddOn:
    id: str
    name: str
    text: str
    change: Callable[[Ruleset], tuple[Rule, ...]]
    """Gives the variant's whole list of rules, or raises `MisfitError`."""
    aliases: tuple[str, ...] = ()
    clashes: Mapping[str, str] = field(default_factory=dict)  # rules that it cannot join, and why, as a clause
    adds_layer: bool = False  # then it goes first, since the layers decide what other add-ons mean

    def applied_to(self, base: Ruleset) -> Ruleset:
        try:
            for name, reason in self.clashes.items():
                if name in base.names:
                    raise MisfitError(reason)
            rules = self.change(base)
            _check_overlap(rules)
        except MisfitError as misfit:
            raise InputError(
                f"{self.id} does not go with {base.name}: {misfit}. Leave it out, or change the base."
            ) from None
        return replace(_named(base, [self]), rules=rules)


def compose(base: Ruleset, add_ons: Sequence[AddOn]) -> Ruleset:
    """The variant, named in the order given. Its rules do not depend on that order."""
    variant = base
    for add_on in sorted(add_ons, key=lambda each: (not each.adds_layer, each.id)):
        variant = add_on.applied_to(variant)
    return replace(_named(base, add_ons), rules=variant.rules) if add_ons else base


def _named(base: Ruleset, add_ons: Sequence[AddOn]) -> Ruleset:
    ids, names = [each.id for each in add_ons], [each.name for each in add_ons]
    return replace(base, id=" + ".join([base.id, *ids]), name=" + ".join([base.name, *names]), aliases=(), credit="")


def _check_overlap(rules: tuple[Rule, ...]) -> None:
    for first, second in combinations(rules, 2):
        if first.name == second.name:
            raise MisfitError(f"the rule {first.name} is there already")
        for kind in first.claims:
            if kind in second.claims:
                raise MisfitError(f"the rules {first.name} and {second.name} would both read each {kind}")
