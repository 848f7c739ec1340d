"""What a base has, for an add-on to work on."""

from puzzles.marks import Layer
from solvers.addons.addon import adding, need
from solvers.engine.rule import MisfitError, Rule, Ruleset
from solvers.language.terms import Claim
from solvers.twists.marks import draws_loop, shading_of
from solvers.twists.rewriting import claims_of
from solvers.words.marks import shaded

_COUNTS_AS_SHADED = "counts-as-shaded"


def has_shading(base: Ruleset) -> bool:
    return Layer.SHADE in base.genre.layers


def has_loop(base: Ruleset) -> bool:
    return draws_loop(base.genre)


def has_cell_loop(base: Ruleset) -> bool:
    return has_loop(base) and Layer.LINE_H in base.genre.layers


def has_digits(base: Ruleset) -> bool:
    """To fill in, and not as the sizes of blocks."""
    return Layer.DIGIT in base.genre.layers and not base.genre.shows_sizes


def need_cell_loop(base: Ruleset) -> None:
    need(has_cell_loop(base), "it needs a loop through the cells")


def with_shading(base: Ruleset) -> tuple[Ruleset, Claim]:
    """The base, with a sentence that says what counts as shaded if nothing is; and what does."""
    found = shading_of(base.genre)
    if found is None:
        raise MisfitError("it needs shading")
    claim, sentence = found
    is_said = not sentence or _COUNTS_AS_SHADED in base.names
    return base if is_said else adding(base, Rule(_COUNTS_AS_SHADED, sentence)), claim


def about_shading(rule: Rule, shading: Claim) -> Rule:
    """The rule, said of whatever counts as shaded."""
    claims = (claim.rewritten(lambda node: shading if node is shaded else node) for claim in claims_of(rule))
    return rule if shading is shaded else rule.restated(*claims)
