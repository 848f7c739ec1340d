"""Words for what a link draws round and in its grid."""

import pytest

from puzzles.errors import InputError
from solvers.catalog import find_ruleset
from solvers.loading import load
from solvers.proof import Status, prove

GRID = "https://puzz.link/p?nurikabe/3/2/l"


def test_the_given_number_is_an_option():
    twists = "there is 1 shaded area\nthe count of shaded cells is the given number"
    assert find_ruleset("shading", twists).genre.has_option("given_number")
    assert prove(load(GRID, "shading", {"given_number": 6}, twists).puzzle).status is Status.UNIQUE
    assert prove(load(GRID, "shading", {"given_number": 7}, twists).puzzle).status is Status.NONE
    with pytest.raises(InputError, match="given_number"):
        load(GRID, "shading", None, twists)


def test_a_word_runs_along_a_row_or_column():
    for size, status in (2, Status.MULTIPLE), (3, Status.NONE):
        twists = f"each word has at least {size} shaded cells\nno cell is unshaded or there is 1 star\nalso place stars"
        assert prove(load(GRID, "shading", None, twists).puzzle).status is status


def test_runs_are_compared_in_order():
    same = "the shaded runs are the same in each row"
    two = "each row has 2 shaded cells\nsome row has 1 shaded run\nsome row has 2 shaded runs"
    assert prove(load(GRID, "shading", None, two).puzzle).status is Status.MULTIPLE
    assert prove(load(GRID, "shading", None, f"{two}\n{same}").puzzle).status is Status.NONE
