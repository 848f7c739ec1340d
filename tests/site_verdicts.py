"""Holds a genre against the corpus's verdicts on its puzz.link links and boards. Genres go by the site's ids."""

import pytest

from puzzles.errors import InputError
from puzzles.formats.opening import open_source
from puzzles.formats.puzzlink import write_puzzlink
from puzzles.marks import drawn, spots
from puzzles.verdicts import Verdict, judge
from solvers.engine.search import Search
from solvers.loading import load
from solvers.proof import encode, prove
from tests.agreement import as_grid
from tests.corpus import records


def assert_links_agree(site_id):
    links = records(f"genres/{site_id}.jsonl")
    assert links
    for record in links:
        reading = load(record["url"])
        puzzle, proof = reading.puzzle, prove(reading.puzzle)
        assert not reading.unread, record["id"]
        assert record["status"] in (None, proof.status.value), record["id"]
        assert load(write_puzzlink(puzzle)).puzzle == puzzle, record["id"]
        if "answer_file" in record and record["status"] == "unique":
            drawing = open_source(record["answer_file"]).read_drawing(puzzle)
            assert judge(puzzle, proof.solution, drawing) is Verdict.CORRECT, record["id"]


def assert_boards_agree(site_id, referee, refused=frozenset()):
    """`refused` has the site's failure codes for faults of the puzzle, which we name on loading it."""
    boards = [record for record in records("genre-boards.jsonl") if record["genre"] == site_id]
    assert boards
    for record in boards:
        if not refused.isdisjoint(record["pzpr_says"]):
            with pytest.raises(InputError):
                load(record["url"])
            continue
        puzzle, is_solved = load(record["url"]).puzzle, not record["pzpr_says"]
        blank = {spot: 0 for layer in puzzle.genre.layers for spot in spots(layer, puzzle.rows, puzzle.cols)}
        marks = blank | drawn(open_source(record["answer_file"]).read_drawing(puzzle))
        assert any(referee(puzzle, as_grid(puzzle, marks))) != is_solved, record["id"]
        assert _obeys_rules(puzzle, marks) == is_solved, record["id"]


def _obeys_rules(puzzle, marks):
    board = encode(puzzle, explaining=True)
    with Search(board.formula, float("inf")) as search:
        return search.solve([*search.labels, *board.literals(marks)]) is not None
