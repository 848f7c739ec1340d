"""The library, as a program would use it."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import gridproof
from puzzles.samples import sample_text
from solvers.catalog import find_ruleset
from solvers.engine.board import Board
from solvers.engine.rule import Rule
from solvers.loading import load
from solvers.proof import Status, prove

CORNERS = 'rules = "masyu"\ngrid = """\n* . . .\n. . . .\n. . . *\n"""\n'
RING = {"line_h": ["111", "000", "111"], "line_v": ["1001", "1001"]}


def test_a_puzzle_is_proved_checked_hinted_and_drawn():
    puzzle = gridproof.load(CORNERS)
    assert (puzzle.rules, puzzle.rows, puzzle.cols, puzzle.unread_rules) == ("masyu", 3, 4, ())
    assert gridproof.prove(puzzle) == gridproof.Proof("unique", RING, None)
    assert gridproof.check(puzzle, RING).verdict == "correct"
    assert gridproof.check(puzzle, {"line_h": ["1??", "???", "???"]}).verdict == "incomplete"
    step = gridproof.hint(puzzle)
    assert (step.kind, "black circle" in step.text) == ("step", True)
    assert gridproof.hint(puzzle, RING).kind == "solved"
    assert gridproof.render(puzzle).startswith(b"\x89PNG")
    assert gridproof.render(puzzle, RING) != gridproof.render(puzzle)


def test_a_wrong_drawing_is_told_its_rule():
    puzzle, short = gridproof.load(CORNERS), {"line_h": ["100", "100", "000"], "line_v": ["1100", "0000"]}
    judged = gridproof.check(puzzle, short)
    assert (judged.verdict, judged.broken[0].rule) == ("wrong", "black-circle")
    assert gridproof.hint(puzzle, short).kind == "mistake"


def test_a_twist_in_the_title_is_not_dropped_in_silence():
    assert gridproof.load(f'title = "Masyu (Liar)"\n{CORNERS}').unread_rules == ("Liar",)


def test_refusals_are_input_errors():
    with pytest.raises(gridproof.InputError, match="not a link"):
        gridproof.load("nonsense")
    with pytest.raises(gridproof.InputError, match="status is multiple"):
        gridproof.hint(gridproof.load(CORNERS.replace("*", ".")))


def test_the_manuals_example_runs(capsys, tmp_path, monkeypatch):
    page = (Path(__file__).parents[1] / "docs" / "library.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("unique")


class NoThreeInARow(Rule):
    """As the manual of release 76bd272 showed it."""

    name = "no-three"
    text = "No three shaded cells lie side by side in a row or column."

    def encode(self, board: Board) -> None:
        for cell in board.puzzle.cells:
            for direction in "es":
                run = [cell, *board.puzzle.ray(cell, direction)[:2]]
                if len(run) == 3:
                    out = board.group("The cells from {at} to {last} cannot all be shaded.", run)
                    out.append([-board.shade[each] for each in run])


def test_a_ruleset_made_at_run_time_with_a_rule_that_writes_clauses_is_proved():
    sparse = find_ruleset("nurikabe").extend("sparse", "Sparse", NoThreeInARow())
    puzzle = load('rules = "nurikabe"\ngrid = """\n3 . .\n. # .\n"""').puzzle
    assert prove(puzzle).status is Status.MULTIPLE
    assert sum(prove(replace(puzzle, genre=sparse.genre)).solution.values()) == 3
    assert prove(replace(puzzle, genre=sparse.genre)).status is Status.UNIQUE


def test_dropping_a_rule_that_is_not_there_is_an_error():
    with pytest.raises(gridproof.InputError, match=r"no rule called isles\. Its rules are: given-shading"):
        load(sample_text("nurikabe")).puzzle.genre.ruleset.extend("x", "X", without=["isles"])
