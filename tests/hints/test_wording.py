"""What hints say on grids that are small enough to read."""

import re

import pytest

from bot.jobs.walkthrough import step_overlay
from puzzles.clue_types import NUMBER, POINTER
from puzzles.marks import Layer, Spot, drawn, line_between
from renders.puzzle import render_puzzle
from solvers.hints import Depth, find_mistake, next_step, solve_path
from solvers.proof import encode, prove
from tests.agreement import make
from tests.hints.positions import sample, solved


def texts(rules):
    return " ".join(step.text for step in solve_path(*sample(rules)).steps)


@pytest.mark.parametrize(
    ("rules", "pattern"),
    [
        ("cave", r"[Tt]he \d+ at r\dc\d can see at most \d+ without looking \w+, which leaves at least \d"),
        ("yajilin", r"r\dc\d has only two open neighbours"),
        ("lits", r"has room for a tetromino in \d+ ways"),
        ("nurikabe", r"would join the \d+ at r\dc\d to the clue at"),
        ("akari", r"needs \d( more)? lamps? and has only \d places? left"),
        ("kakuro", r"must add up to \d+, and only \d\+\d fits"),
        ("heyawake", r"is cut off from the other unshaded cells|are cut off from"),
        ("hashi", r"needs \d( more)? bridges?, and has room for just \d, so a double bridge joins r\dc\d to r\dc\d"),
        ("shakashaka", r"a slanted edge in r\dc\d has to go straight on"),
        ("spiral-galaxies", r"cannot take r\dc\d, whose mirror image is (taken|off the grid)"),
        ("compass", r"needs \d( more)? cells? \w+ it, and can get only r\dc\d"),
        ("tatamibari", r"he rectangle of the plus sign at r\dc\d (can grow no further|fits in only)"),
        ("heteromino", r"fits in only 2 ways, but r\dc\d to r\dc\d would force the same shape on the tromino at"),
        ("araf", r"he \d at r\dc\d can pair only with the \d at r\dc\d, as the \d at r\dc\d is too close in value"),
        ("double-choco", r"he block of the 1 at r\dc\d fits in only one way, so r\dc\d to r\dc\d is a whole block"),
        ("dominion", r"r\dc\d would join the [A-Z] at r\dc\d to the [A-Z] at r\dc\d, so r\dc\d is shaded"),
        ("pencils", r"he pencil of the 3 at r\dc\d has room for itself and its line in only one way"),
        ("school-trip", r"r\dc\d can share a bed only with r\dc\d"),
        ("hidoku", r"The 19 has to be next to the 18 at r4c2 and next to the 20 at r4c4\. Only one cell fits"),
        ("doppelblock", r"can only be 1\+3\. That puts the two shaded cells at r4c1 and r4c4, or r4c2 and r4c5"),
        ("gaps", r"The 6 left of row 5 needs a gap of 6 cells\. That puts the two stars at r5c1 and r5c8, or"),
        ("easy-as-abc", r"column 1 has only one place left for its C, so r1c1 holds a C"),
        ("fuzuli", r"r3c3 sees 1, 2 and 3, so r3c3 is shaded"),
        ("fuzuli", r"given the 1s at r4c4 and r5c1, row 3 has only one place left for a 1"),
        ("sudoku", r"has only one place left for an? \d"),
    ],
)
def test_a_reason_comes_with_the_grids_numbers(rules, pattern):
    assert re.search(pattern, texts(rules))


def test_only_a_look_ahead_supposes_and_its_moves_are_numbered_in_the_picture_too():
    steps = [(rules, step) for rules in ("snake", "liar-masyu") for step in solve_path(*sample(rules)).steps]
    assert {Depth.DIRECT, Depth.TRIAL, Depth.LOOK_AHEAD} <= {step.depth for _, step in steps}
    for _, step in steps:
        if "Suppose" in step.text:
            assert step.depth is Depth.LOOK_AHEAD
            assert re.findall(r"\((\d)\)", step.text) == [str(number) for number in range(1, len(step.moves))]
        else:
            assert len(step.moves) < 2
            assert step.moves or "Otherwise" not in step.text
    rules, step = next(each for each in steps if each[1].moves[1:])
    plain = step_overlay(type(step)(**vars(step) | {"moves": ()}))
    assert render_puzzle(sample(rules)[0], {}, step_overlay(step)) != render_puzzle(sample(rules)[0], {}, plain)


def test_a_short_trial_is_found_where_only_counting_an_area_shows_it():
    rows = ". 1 . 2 . 1\n. 2 . . 4 2\n. . . . . .\n2 4 . . 2 .\n? . 2 . 1 ."
    steps = solve_path(*solved(f'rules = "kurotto"\ngrid = """\n{rows}\n"""')).steps
    assert {step.depth for step in steps} == {Depth.DIRECT, Depth.TRIAL}
    assert any(step.text.endswith("But then the 2 at r2c2 has 3 cells, which is too many.") for step in steps)


def test_a_block_has_no_room_in_cells_that_show_another_size():
    puzzle, solution = solved('rules = "fillomino"\ngrid = """\n3 . 1 . 2\n. 2 4 . 4\n4 . 1 2 .\n4 . 4 . 1\n"""')
    assert (
        "The 3 at r1c1 has room for just its 3 cells, so r1c2 and r2c1 are 3." in next_step(puzzle, solution, {}).text
    )


def test_the_picture_shows_the_bookkeeping_between_two_parts_of_a_step():
    step = next(each for each in solve_path(*sample("hitori")).steps if "Then only one 6 in column 5" in each.text)
    assert "r6c5" not in step.text
    assert step.deduced[Spot(Layer.SHADE, 5, 4)] == 0  # beside r6c4, which the part before shades


def test_a_sudoku_single_marks_no_clue_and_only_the_digits_that_it_uses():
    puzzle, solution = sample("sudoku")
    step = next_step(puzzle, solution, {})
    assert not step.clues
    assert 0 < len(step.uses) < len(puzzle.clues)


def test_struck_candidates_are_pictured_and_are_never_the_answer():
    puzzle, solution = sample("killer-sudoku")
    candidates = [each for step in solve_path(puzzle, solution).steps for each in step.candidates]
    assert any(each.is_struck for each in candidates)
    assert all(solution[Spot(Layer.DIGIT, *each.cell)] != each.digit for each in candidates if each.is_struck)


def test_a_mistake_names_the_clue_that_it_breaks():
    puzzle, solution = sample("yajilin")
    clue = next(clue for clue in puzzle.clues_of(POINTER) if puzzle.ray(clue.cell, clue.directions))
    cells = [Spot(Layer.SHADE, *cell) for cell in puzzle.ray(clue.cell, clue.directions)]
    free = [spot for spot in cells if spot.cells[0] not in {each.cell for each in puzzle.clues}]
    extra = next(spot for spot in free if not solution[spot])
    mistake = find_mistake(puzzle, solution, {spot: 1 for spot in free if solution[spot]} | {extra: 1})
    assert mistake.spot == extra
    assert re.fullmatch(r"The \d at r\dc\d has \d shaded cells?, which is too many\.", mistake.text)
    assert mistake.clues == mistake.failure == [mistake.because[0].cells[0]]


def test_a_mistake_that_only_dooms_a_rule_is_followed_there():
    puzzle = make("cave", 2, 3, [((0, 0), NUMBER, (4,))])
    mistake = find_mistake(puzzle, prove(puzzle).solution, {Spot(Layer.SHADE, 0, 2): 1})
    assert mistake.text == "The 4 at r1c1 can see at most 3."


def test_a_loop_that_closes_early_is_shown_where_it_does():
    puzzle, solution = sample("masyu")
    ring = [line_between(*pair) for pair in (((0, 0), (0, 1)), ((0, 1), (1, 1)), ((1, 0), (1, 1)), ((0, 0), (1, 0)))]
    far = next(spot for spot in reversed(drawn(solution)))
    mistake = find_mistake(puzzle, solution, dict.fromkeys([*ring, far], 1))
    assert mistake.spot in ring
    assert set(mistake.failure) <= {(0, 0), (0, 1), (1, 0), (1, 1)} | set(mistake.clues)
    assert mistake.failure


def test_a_reason_about_two_regions_names_a_cell_of_each():
    puzzle = sample("shimaguni")[0]
    labels = (group.label for group in encode(puzzle, explaining=True).formula.groups if group.label)
    names = [re.findall(r"r(\d+)c(\d+)", label.text) for label in labels if label.rule == "neighbours-differ"]
    assert names
    assert all(len({puzzle.region_of[int(r) - 1, int(c) - 1] for r, c in pair}) == 2 for pair in names)
