"""Proofs of the bundled samples, the founding records and the published puzzles."""

import gc

import pytest

from puzzles.clue_types import WHITE
from puzzles.formats.opening import open_source
from puzzles.formats.puzzlink import is_half_shaded
from puzzles.marks import differences, drawn, from_layers, to_layers
from puzzles.samples import sample_text
from puzzles.verdicts import Verdict, judge
from solvers.catalog import RULESETS
from solvers.diagnosis import find_broken
from solvers.loading import load
from solvers.proof import Status, letter_values, nearest_solution, prove, settled
from tests.agreement import make
from tests.corpus import by_id, founding, needs_corpus, records

# The giants are left to the benchmarks.
MOST_CELLS = 150


def as_layers(puzzle, marks):
    return to_layers(marks, puzzle.genre.layers, puzzle.rows, puzzle.cols)


@pytest.mark.parametrize("rules", RULESETS)
def test_sample_is_unique(rules):
    puzzle = load(sample_text(rules)).puzzle
    proof = prove(puzzle)
    assert (puzzle.genre.id, proof.status) == (rules, Status.UNIQUE)
    assert judge(puzzle, proof.solution, drawn(proof.solution)) is Verdict.CORRECT
    assert not differences(settled(puzzle), proof.solution)


@pytest.mark.parametrize("record", founding(), ids=by_id)
def test_founding_record(record):
    puzzle = load(record["puzzle"]).puzzle
    proof = prove(puzzle)
    assert proof.status == record["status"]
    if proof.status is Status.MULTIPLE:
        assert differences(proof.solution, proof.second)
        return
    assert as_layers(puzzle, proof.solution) == record["solution"]
    assert letter_values(puzzle, proof.solution).items() <= (record.get("hidden") or {}).get("letters", {}).items()
    for miss in record["wrong"]:
        drawing = from_layers(miss["answer"], puzzle.rows, puzzle.cols)
        assert judge(puzzle, proof.solution, drawing) is Verdict.WRONG, miss["breaks"]
        assert {reason.rule for reason in find_broken(puzzle, proof.solution, drawing)} - {"all-rules"}, miss["breaks"]


@needs_corpus
@pytest.mark.parametrize("rules", [rules for rules in RULESETS if records(f"published/{rules}.jsonl")])
def test_published_records(rules):
    for record in records(f"published/{rules}.jsonl"):
        if record["solution"] and record["rows"] * record["cols"] <= MOST_CELLS:
            puzzle = load(record["url"]).puzzle
            recorded = from_layers(record["solution"], puzzle.rows, puzzle.cols)
            assert as_layers(puzzle, nearest_solution(puzzle, recorded, 60)) == record["solution"], record["id"]
            if "-ppb-" in record["id"]:
                assert prove(puzzle).status is Status.UNIQUE, record["id"]


@needs_corpus
def test_near_misses_are_refused():
    misses = records("wrong-answers.jsonl")
    assert misses
    for record in misses:
        puzzle = load(record["url"]).puzzle
        source = open_source(record["answer_file"])
        solution, drawing = prove(puzzle).solution, source.read_drawing(puzzle)
        verdict = judge(puzzle, solution, drawing)
        if verdict is Verdict.CORRECT:
            assert is_half_shaded(source, puzzle, solution, drawing), record["id"]
        elif verdict is Verdict.WRONG:
            assert find_broken(puzzle, solution, drawing)[0].rule != "all-rules", record["id"]


def test_no_solution():
    assert prove(make("masyu", 3, 4, [((0, 0), WHITE)])).status is Status.NONE


def test_time_out_leaves_the_collector_on():
    assert prove(make("masyu", 4, 5), timeout=0).status is Status.TIMEOUT
    assert gc.isenabled()
