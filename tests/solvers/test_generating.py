"""The generator: what it promises of every puzzle, and what it refuses."""

import os
import subprocess
import sys
from dataclasses import replace
from importlib.resources import files
from math import inf
from random import Random
from time import monotonic

import pytest

import gridproof
from puzzles.clue_types import GOAL, START
from puzzles.clues import UNKNOWN
from puzzles.errors import InputError, NotGeneratedError
from puzzles.formats.puzzle_file import write_puzzle_file
from puzzles.marks import Layer, drawn, from_layers
from puzzles.puzzle import Puzzle
from solvers.catalog import RULESETS, find_ruleset
from solvers.generating import Difficulty, covered, difficulties_of, generate, usual_size
from solvers.generating.answers import Answerer
from solvers.generating.customs import custom_of
from solvers.generating.doodles import is_lively
from solvers.generating.opening import additive_types
from solvers.generating.rivals import disputed
from solvers.hints import Depth, solve_path
from solvers.loading import load
from solvers.proof import Status, prove
from tests.sweeps import swept

NAMED = "masyu slitherlink nurikabe heyawake akari star-battle yajilin aqre kurotto tents sudoku killer-sudoku"
MASYUS = "deformable-masyu full-masyu liar-masyu myopia-masyu regional-masyu reverse-masyu masyu-pentominoes syuma"
ONE_OF_EACH_FAMILY = ("masyu", "cave", "minesweeper", "skyscrapers", "nawabari")
LABELS = {"easy": ("very easy", "easy"), "medium": ("medium",), "hard": ("hard", "very hard")}


def judged(made):
    """From its file alone, as a user would."""
    puzzle = load(write_puzzle_file(made.puzzle)).puzzle
    proof = prove(puzzle)
    assert (proof.status, proof.solution) == (Status.UNIQUE, made.solution)
    path = solve_path(puzzle, proof.solution)
    assert (path.complete, path.difficulty) == (True, made.path.difficulty)
    assert Depth.UNARGUED not in {step.depth for step in path.steps}
    return path


def test_it_covers_sixty_rulesets_of_all_five_families():
    ids, families = set(covered()), [each for each in files("solvers.genres").iterdir() if each.name.isalpha()]
    members = [{module.name.removesuffix(".py").replace("_", "-") for module in each.iterdir()} for each in families]
    assert len(ids) >= 60
    assert ids >= {*NAMED.split(), *MASYUS.split()}
    assert [len(ids & family) >= 4 for family in members] == [True] * 5


def offered():
    for id_ in covered():
        for level in difficulties_of(id_):
            is_quick = id_ in ONE_OF_EACH_FAMILY and level == "easy"
            yield pytest.param(id_, level, marks=() if is_quick else pytest.mark.sweep)


@pytest.mark.parametrize(("id_", "level"), list(offered()))
def test_a_covered_ruleset_gives_a_puzzle_that_the_hints_solve(id_, level):
    made = generate(RULESETS[id_], *usual_size(id_), level, seed=1)
    assert judged(made).label in LABELS[level]


@pytest.mark.parametrize("id_", [each if each in ("akari", "heyawake") else swept(each) for each in NAMED.split()])
def test_easy_needs_no_look_ahead_and_hard_needs_several_deductions(id_):
    size = (8, 8) if id_ in ("star-battle", "sudoku", "killer-sudoku") else (8, 9)
    easy, medium, hard = (judged(generate(RULESETS[id_], *size, level, seed=2)) for level in Difficulty)
    assert easy.difficulty < 4 <= medium.difficulty < 6 <= hard.difficulty
    assert {step.depth for step in easy.steps} <= {Depth.DIRECT, Depth.TRIAL}
    assert sum(step.depth is not Depth.DIRECT or step.effort > 2 for step in hard.steps) >= 3


@pytest.mark.parametrize(("id_", "rows", "cols"), [("akari", 6, 9), ("slitherlink", 5, 6), ("sudoku", 6, 6)])
def test_clues_are_symmetric_where_that_is_the_custom(id_, rows, cols):
    cells = {clue.cell for clue in generate(RULESETS[id_], rows, cols, "easy", seed=1).puzzle.clues}
    assert 0 < len(cells) < rows * cols
    assert cells == {(rows - 1 - r, cols - 1 - c) for r, c in cells}


def test_a_seed_gives_one_puzzle_in_any_process_whatever_came_before():
    asked = [("masyu", "6x7", "medium", 5), ("nurikabe", "6x7", "easy", 5), ("aqre", "5x6", "easy", 5)]
    here = [gridproof.generate(*each).text for each in asked]
    script = f"import gridproof; print(*[gridproof.generate(*each).text for each in {asked[::-1]}][::-1], sep='')"
    there = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"}, text=True)
    assert there == "".join(here) + "\n"
    assert gridproof.generate("masyu", "6x7", "medium", 6).text != here[0]


@pytest.mark.parametrize(
    ("rules", "twists", "type_id"),
    [
        ("sudoku + thermo", "", "THERMO"),
        ("cave + outside-counts", "", "OUTSIDE"),
        ("cave", "no 2x2 is all shaded", "NUMBER"),
    ],
)
def test_add_ons_and_twists_get_their_clues(rules, twists, type_id):
    made = generate(find_ruleset(rules, twists), 6, 6, "easy", seed=1)
    assert judged(made).difficulty < 4
    assert type_id in {clue.type.id for clue in made.puzzle.clues}


@pytest.mark.parametrize(
    ("rules", "size", "options", "words"),
    [
        ("sudoku", "6x8", None, "square grid"),
        ("star-battle", "8x8", {"stars": 3}, "at most 2"),
        ("tapa + spare-digit", "6x6", None, "cannot add a spare number"),
        ("latin", "6x6", None, "no clues or regions"),
        ("shivers", "6x6", None, "a way of its own"),
        ("pentominous", "5x6", None, "cannot choose a letter"),
    ],
)
def test_what_cannot_be_asked_is_refused_at_once(rules, size, options, words):
    with pytest.raises(InputError, match=words) as refusal:
        gridproof.generate(rules, size, options=options)
    assert not isinstance(refusal.value, NotGeneratedError)


@pytest.mark.parametrize(
    "rules",
    [
        "akari + off-by-one",
        "minesweeper + wrong-in-grid",
        "tapa + cipher",
        *map(swept, ["slitherlink + off-by-one", "sudoku + wrong-clues", "skyscrapers + wrong-clues"]),
    ],
)
def test_altered_numbers_are_printed_as_their_add_on_says(rules):
    made = generate(find_ruleset(rules), 6, 6, "medium", seed=1)
    assert judged(made).label == "medium"
    if "cipher" in rules:
        assert all(value.isalpha() for clue in made.puzzle.clues for value in clue.values)


def test_few_kurotto_circles_are_empty_and_medium_tents_shows_every_number():
    circles = generate(RULESETS["kurotto"], 7, 8, "easy", seed=1).puzzle.clues
    assert sum(clue.values == (UNKNOWN,) for clue in circles) <= len(circles) / 7
    clues = generate(RULESETS["tents"], 7, 8, "medium", seed=1).puzzle.clues
    assert sum(clue.type.id == "OUTSIDE" for clue in clues) == 7 + 8


def test_rivals_dispute_only_the_marks_that_they_change():
    made = generate(RULESETS["sudoku"], 4, 4, "easy")
    bare = replace(made.puzzle, clues=())
    assert disputed(made.puzzle, made.solution, inf, inf) == ()
    assert sorted(disputed(bare, made.solution, inf, inf)) == list(bare.cells)
    assert disputed(bare, made.solution, 15, inf) is None


def test_a_jigsaw_has_irregular_regions_of_one_size():
    jigsaw, plain = (generate(find_ruleset(rules), 6, 6, "easy").puzzle for rules in ("sudoku + jigsaw", "sudoku"))
    assert jigsaw.borders != plain.borders
    assert [len(region) for region in jigsaw.regions] == [6] * 6


def test_rules_with_no_answer_give_up_by_themselves():
    with pytest.raises(NotGeneratedError, match="fewer added rules"):
        generate(find_ruleset("masyu + visit-all"), 5, 5)  # a loop has an even length


def test_a_layout_that_the_rules_would_refuse_is_passed_over():
    custom = custom_of(RULESETS["haisu"], 5, 6, Difficulty.EASY)
    starts = Puzzle(RULESETS["haisu"].genre, 5, 6, (START.at((0, 0)), START.at((2, 2)), GOAL.at((4, 4))))
    assert Answerer(starts, custom, Random(1), inf).draft(starts, {}) is None


def test_a_deadline_only_aborts_and_progress_only_grows():
    shares = []
    with pytest.raises(NotGeneratedError, match="in time"):
        generate(RULESETS["masyu"], 6, 7, deadline=monotonic() - 1)
    hurried = generate(RULESETS["masyu"], 6, 7, deadline=monotonic() + 600, progress=shares.append)
    assert hurried.puzzle == generate(RULESETS["masyu"], 6, 7).puzzle
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] < 1
    assert len(shares) > 5, "it moves within a draft"


def test_a_loop_in_one_corner_or_round_the_rim_is_dull():
    grid, ink = Puzzle(RULESETS["masyu"].genre, 6, 7), dict.fromkeys(Layer, 0.45)
    corner = {"line_h": ["100000"] * 2 + ["000000"] * 4, "line_v": ["1100000"] + ["0000000"] * 4}
    rim = {"line_h": ["111111", *["000000"] * 4, "111111"], "line_v": ["1000001"] * 5}
    made = generate(RULESETS["masyu"], 6, 7, "easy")
    answers = from_layers(corner, 6, 7), from_layers(rim, 6, 7), made.solution
    assert [is_lively(grid, answer, ink) for answer in answers] == [False, False, True]
    assert len(drawn(made.solution)) >= 0.6 * 6 * 7


def test_the_trees_tell_which_clues_other_rules_depend_on():
    assert additive_types(RULESETS["masyu"]) == {"WHITE", "BLACK"}
    assert additive_types(RULESETS["sudoku"]) == {"NUMBER"}
    assert additive_types(RULESETS["tents"]) == {"OUTSIDE"}
    assert "NUMBER" not in additive_types(RULESETS["nurikabe"]) | additive_types(RULESETS["akari"])
