"""What a setter reads: refusals, rules said back, a broken answer, hints."""

import pytest

from puzzles.clue_types import LIST, NUMBER, WALL
from puzzles.errors import InputError
from puzzles.samples import sample_text
from solvers.catalog import find_ruleset
from solvers.diagnosis import find_conflict
from solvers.hints import solve_path
from solvers.loading import load
from solvers.proof import Status, prove
from solvers.twists.checking import broken_twists, said_back
from tests.twists.brute_force import twisted_puzzle


@pytest.mark.parametrize(
    ("twists", "message"),
    [
        ("no 2x2 is all shaded\neach shadded cell is odd", "Rule 2.*'shadded'. Did you mean shaded"),
        ("each shaded is on the rim", "'is' does not fit after 'each shaded'. There should come"),
        ("each cell", "stops too soon"),
        ('each "S is shaded', "Close the quotation"),
        ("it is shaded", 'Nothing says what "it" is'),
        ("each cell is inside", "Nurikabe has no loop"),
        ("each row is shaded", 'Write "is all shaded"'),
        ("each black cell is unclued", 'Write "shaded" or "unshaded"'),
        ("drop island", "no rule called 'island'. Its rules are: .*islands"),
        ("not the shaded cells are connected", "can be demanded, but not denied"),
        ("each cell has a neighbour that is shaded and is clued", "two ways"),
        ("for each cell: " * 5 + "it is shaded", "more than 4 things"),
        ("there are 3 cells" + " and there are 3 cells" * 20, "a rule may have 60"),
        ("no cell is shaded\n" * 25, "Keep them to 24"),
        ("x" * 3001, "too long"),
        ("there are 99999999999 cells", "do not know the word"),
        ("digits are 1 to 6", "no digits to choose"),
        ("__import__('os')", "do not know the word"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(twists, message):
    with pytest.raises(InputError, match=message):
        find_ruleset("nurikabe", twists)


def test_a_rule_that_is_too_large_is_refused_before_it_is_encoded():
    twists = "for each cell: for each shaded cell: there is a shaded cell that is on the rim"
    assert twisted_puzzle("shading", twists, (3, 4))
    with pytest.raises(InputError, match="Rule 1 is too much to prove"):
        twisted_puzzle("shading", twists, (20, 30))


def test_lines_as_phones_and_editors_write_them_mean_the_same():
    clean = 'no 2x2 is all inside "Thin."\neach "S" is inside'
    typed = "\ufeff1. No 2×2 is all inside.  “Thin.”\r\n\r\n# sheep\r\n- Every\u00a0“S” is INSIDE\r\n"  # noqa: RUF001
    first, second = ([each[1:] for each in said_back(find_ruleset("slitherlink", text))] for text in (clean, typed))
    assert first == second == [("No 2x2 is wholly inside the loop.", "Thin."), ('Every "S" is inside the loop.',) * 2]


def test_a_clue_that_no_rule_names_is_refused_unless_it_is_ignored():
    clues = [((0, 0), NUMBER, (1,))]
    with pytest.raises(InputError, match="number"):
        twisted_puzzle("shading", "each cell is shaded", (2, 3), clues)
    assert (
        prove(twisted_puzzle("shading", "each cell is shaded\nignore numbers", (2, 3), clues)).status is Status.UNIQUE
    )


def test_a_number_prints_no_digit_once_it_may_be_wrong():
    for rules, twists in ("sudoku + off-by-one", ""), ("latin", "instead of given-digits: each number is even"):
        assert not find_ruleset(rules, twists).genre.clue_types[NUMBER.id].gives


def test_a_spare_digit_may_be_any_of_a_list_and_leaves_a_lone_number_zero():
    proof = prove(twisted_puzzle("tapa + spare-digit", "", (3, 3), [((1, 1), LIST, (8, 9))]))
    assert (proof.status, sum(proof.solution.values())) == (Status.UNIQUE, 8)
    proof = prove(twisted_puzzle("tapa + spare-digit", "", (2, 3), [((0, 1), NUMBER, (3,))]))
    assert (proof.status, sum(proof.solution.values())) == (Status.UNIQUE, 0)


def test_the_setters_answer_is_tested_against_each_rule():
    answer = prove(
        twisted_puzzle("shading", "for each cell: it is shaded exactly when its row number is 2", (2, 3))
    ).solution
    twists = "no row is all shaded\nthere are 3 shaded cells\nthere are 2 shaded areas"
    assert broken_twists(twisted_puzzle("shading", twists, (2, 3)), answer) == [
        "Your answer breaks rule 1 at r2c1.",
        "Your answer breaks rule 3.",
    ]


def test_hints_and_conflicts_quote_the_setters_sentence_as_it_is():
    sentence = "Mines {at} [all] round {0}."
    twists = f'each number is unshaded\neach number counts the shaded cells around it "{sentence}"'
    puzzle = twisted_puzzle("shading", twists, (2, 3), [((0, 1), NUMBER, (5,))])
    quoted = f"The rule “{sentence[:-1]}” applies to the 5 at r1c2."
    assert any(quoted in step.text for step in solve_path(puzzle, prove(puzzle).solution).steps)
    too_many = twisted_puzzle("shading", twists, (2, 3), [((0, 1), NUMBER, (6,))])
    assert [reason.text for reason in find_conflict(too_many)] == [quoted.replace("5", "6")]


def test_a_wall_is_no_digit():
    twists = "digits are 1 to 2\nthere is 1 even digit\nfor each row: its digits increase"
    proof = prove(twisted_puzzle("numbers", twists, (1, 3), [WALL.at((0, 1))]))
    assert (proof.status, [proof.solution[spot] for spot in sorted(proof.solution)]) == (Status.UNIQUE, [1, 0, 2])


@pytest.mark.parametrize("given", [2, 12])
def test_a_given_number_that_leaves_no_digits_or_unreadable_ones_is_refused(given):
    with pytest.raises(InputError, match="Write them out"):
        twisted_puzzle("numbers", "digits are 3 to the given number", (2, 3), options={"given_number": given})


def test_a_distance_is_from_the_thing_named_before():
    twists = "for each number: for each cell: it is shaded exactly when its distance is the number's value"
    solution = prove(twisted_puzzle("shading", twists, (2, 3), [NUMBER.at((0, 0), 2)])).solution
    assert [spot.cells[0] for spot in sorted(solution) if solution[spot]] == [(0, 2), (1, 1)]


def test_a_hint_calls_a_blank_empty_and_speaks_of_no_loop():
    puzzle = load(sample_text("doppelblock")).puzzle
    text = " ".join(step.text for step in solve_path(puzzle, prove(puzzle).solution).steps)
    assert " is empty" in text
    assert " is 0" not in text
    assert "loop" not in text
