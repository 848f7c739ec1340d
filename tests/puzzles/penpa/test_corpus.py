"""Links made in the real Penpa+."""

import pytest

from puzzles.errors import OtherPuzzleError
from puzzles.formats.penpa import open_link
from puzzles.marks import drawn, from_layers
from puzzles.verdicts import judge
from solvers.loading import load
from tests.corpus import needs_corpus, records

pytestmark = needs_corpus

RECORDS = records("penpa.jsonl")
RULED = [record for record in RECORDS if record["genre"]]
KEYED = [record for record in RECORDS if not record["genre"]]


def by_id(record):
    return record["id"]


def solution_of(record):
    return from_layers(record["solution"], record["rows"], record["cols"])


def verdicts(record, judge_link):
    found = []
    for attempt in record["attempts"]:
        try:
            found.append((attempt["note"], judge_link(open_link(attempt["link"]))))
        except OtherPuzzleError:
            found.append((attempt["note"], "other-puzzle"))
    return found


def expected(record):
    return [(attempt["note"], attempt["expect"]) for attempt in record["attempts"]]


@pytest.mark.parametrize("record", RULED, ids=by_id)
def test_every_link_of_a_puzzle_reads_the_same(record):
    readings = {name: load(link, record["genre"]) for name, link in record["links"].items()}
    model = load(record["puzzlink"]) if record["puzzlink"] else readings["edit"]
    assert (model.puzzle.rows, model.puzzle.cols) == (record["rows"], record["cols"])
    for name, reading in readings.items():
        assert reading.puzzle.signature() == model.puzzle.signature()
        assert reading.unread == ()
        if name in ("edit", "solve_with_answer"):
            assert drawn(reading.setters_answer) == drawn(solution_of(record))
        else:
            assert reading.setters_answer is None


@pytest.mark.parametrize("record", RULED, ids=by_id)
def test_attempts_get_their_verdicts(record):
    puzzle, solution = load(record["links"]["solve"], record["genre"]).puzzle, solution_of(record)
    assert verdicts(record, lambda link: judge(puzzle, solution, link.read_drawing(puzzle))) == expected(record)


@pytest.mark.parametrize("source", ["edit", "solve_with_answer"])
@pytest.mark.parametrize("record", KEYED, ids=by_id)
def test_keyed_attempts_get_their_verdicts(record, source):
    key = open_link(record["links"][source]).key()
    assert verdicts(record, key.judge) == expected(record)


@pytest.mark.parametrize("record", RULED, ids=by_id)
def test_a_key_accepts_no_wrong_attempt_and_all_that_penpa_does(record):
    key = open_link(record["links"]["solve_with_answer"]).key()
    for attempt, (note, verdict) in zip(record["attempts"], verdicts(record, key.judge), strict=True):
        if attempt["expect"] != "correct":
            assert verdict == attempt["expect"], note
        elif attempt["penpa_says"]:
            assert verdict == "correct", note


@pytest.mark.parametrize("record", [record for record in KEYED if record["solution"]], ids=by_id)
def test_a_key_gives_the_recorded_layers(record):
    puzzle, solution = open_link(record["links"]["solve_with_answer"]).key().as_puzzle()
    assert (puzzle.rows, puzzle.cols) == (record["rows"], record["cols"])
    assert solution == solution_of(record)


def test_other_peoples_links_are_read_and_survive_rewriting():
    for record in records("penpa-wild.jsonl"):
        link = open_link(record["link"])
        for name in ("gridtype", "rows", "cols", "title", "has_answer"):
            assert getattr(link.header, name) == record[name], record["id"]
        copy = open_link(link.play_link())
        assert (copy.sheet.board, copy.sheet.problem) == (link.sheet.board, link.sheet.problem), record["id"]
        assert (copy.header.title, copy.header.rules_text) == (link.header.title, link.header.rules_text)
