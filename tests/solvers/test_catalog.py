"""Finding rulesets by name, and from what a puzzle says of itself."""

import pytest

from puzzles.errors import InputError, UnknownRulesError
from puzzles.formats.source import Header
from solvers.catalog import RULESETS, complete_rules, find_ruleset
from solvers.loading import load, named_ruleset


def test_no_name_is_shared_by_two_rulesets():
    for ruleset in RULESETS.values():
        for name in (ruleset.id, ruleset.name, *ruleset.aliases):
            assert find_ruleset(name) is ruleset


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Light Up", "akari"),
        ("KUROMASU", "kurodoko"),
        ("pearl", "masyu"),
        ("Corral", "cave"),
        ("yin_yang", "yin-yang"),
        ("Masyu+Equal Turns +liar", "masyu + equal-turns + liar"),
    ],
)
def test_other_names(typed, expected):
    assert find_ruleset(typed).id == expected


def test_typo_gets_the_nearest():
    with pytest.raises(UnknownRulesError, match="Did you mean heyawake"):
        find_ruleset("heyawak")


def test_completion_offers_only_add_ons_that_fit():
    assert complete_rules("yaj")[0] == "yajilin"
    offered = complete_rules("masyu + ")
    assert "masyu + liar" in offered
    assert "masyu + anti-knight" not in offered


@pytest.mark.parametrize(
    ("names", "expected"),
    [(("masyu", "My first Liar Masyu"), "liar-masyu"), (("lits", "Snake eyes"), "lits"), (("Untitled",), None)],
)
def test_ruleset_from_tags_and_title(names, expected):
    assert getattr(named_ruleset(Header(rules=names, title=names[-1])), "id", None) == expected


FILE = 'rules = "regional-masyu"\ngrid = """\n. o .\n. . .\n"""\n[options]\nturns = 4\n'


def test_naming_the_same_ruleset_keeps_its_options():
    assert load(FILE, "Regional Masyu").puzzle.options == {"turns": 4}
    assert load(FILE, options={"turns": "2"}).puzzle.options == {"turns": 2}
    assert load(FILE, "syuma").puzzle.options == {}


def test_unknown_option_and_unusable_clue_are_refused():
    with pytest.raises(InputError, match="no option 'twist'"):
        load(FILE, options={"twist": "1"})
    with pytest.raises(InputError, match="no use for the white circle at r1c2"):
        load(FILE, "heyawake")
