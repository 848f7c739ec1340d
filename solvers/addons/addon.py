"""An add-on, and the variant that several make of a base."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto

from puzzles.clues import ClueType
from puzzles.errors import InputError
from solvers.engine.rule import MisfitError, Rule, Ruleset


class Stage(IntEnum):
    """When an add-on is applied."""

    LAYERS = auto()  # first, since the layers decide what other add-ons mean
    RULES = auto()
    CLUES = auto()  # after the twists too, since it changes how every rule reads a clue


@dataclass(frozen=True, eq=False)
class AddOn:
    id: str
    name: str
    text: str
    change: Callable[[Ruleset], Ruleset]
    """Gives the variant, under the base's name, or raises `MisfitError`."""
    aliases: tuple[str, ...] = ()
    clashes: Mapping[str, str] = field(default_factory=dict)  # rules that it cannot join, and why, as a clause
    stage: Stage = Stage.RULES
    suggested_by: tuple[str, ...] = ()  # words in a title that hint at it

    def applied_to(self, base: Ruleset) -> Ruleset:
        try:
            for name, reason in self.clashes.items():
                if name in base.names:
                    raise MisfitError(reason)
            variant = self.change(base)
            _check_names(variant.rules)
        except MisfitError as misfit:
            raise InputError(
                f"{self.id} does not go with {base.name}: {misfit}. Leave it out, or change the base."
            ) from None
        return _named(variant, base, [self])


def compose(
    base: Ruleset, add_ons: Sequence[AddOn], twist: Callable[[Ruleset], Ruleset] = lambda same: same
) -> Ruleset:
    """The variant, named in the order given. Its rules do not depend on that order."""
    variant = base
    for stage in Stage:
        variant = twist(variant) if stage is Stage.CLUES else variant
        for add_on in sorted((each for each in add_ons if each.stage is stage), key=lambda each: each.id):
            variant = add_on.applied_to(variant)
    return _named(variant, base, add_ons) if add_ons else variant


def _named(variant: Ruleset, base: Ruleset, add_ons: Sequence[AddOn]) -> Ruleset:
    ids, names = [each.id for each in add_ons], [each.name for each in add_ons]
    return replace(variant, id=" + ".join([base.id, *ids]), name=" + ".join([base.name, *names]), aliases=(), credit="")


def _check_names(rules: tuple[Rule, ...]) -> None:
    for name, times in Counter(rule.name for rule in rules).items():
        if times > 1:
            raise MisfitError(f"the rule {name} is there already")


def need(condition: object, reason: str) -> None:
    if not condition:
        raise MisfitError(reason)


def adding(base: Ruleset, *rules: Rule) -> Ruleset:
    return replace(base, rules=(*base.rules, *rules))


def bringing(base: Ruleset, clue_type: ClueType, rule: Rule) -> Ruleset:
    """The base with a rule that gives some clues a meaning, which they must not have already."""
    need(rule.name not in base.names, f"the rule {rule.name} is there already")
    for other in base.rules:
        if any(isinstance(each, ClueType) and each.id == clue_type.id for each in other.inputs):
            raise MisfitError(f"the rules {other.name} and {rule.name} would both read each {clue_type.noun}")
    return adding(base, rule)


def because(reason: str, *rules: str) -> dict[str, str]:
    return dict.fromkeys(rules, reason)
