"""The work behind `link` and `render`. With a `timeout`, each proves the puzzle and adds its solution."""

from gridproof.cli import inputs
from puzzles.errors import InputError
from puzzles.formats.penpa import PenpaLink, write_penpa
from puzzles.formats.puzzlink import write_puzzlink
from puzzles.formats.source import Source
from puzzles.puzzle import Puzzle
from renders.puzzle import render_puzzle
from renders.sheet import render_sheet
from solvers.catalog import find_ruleset


def links(source: Source, rules: str | None, options: list[str] | None, timeout: float | None) -> dict[str, str]:
    puzzle = _understood(source, rules, options)
    if isinstance(puzzle, PenpaLink):
        return {"penpa": puzzle.play_link(answer_check=timeout is not None)}
    check = None if timeout is None else inputs.only_solution(puzzle, timeout)
    found = {"penpa": write_penpa(puzzle, check=check, rules_text=find_ruleset(puzzle.genre.id).describe(puzzle))}
    return found | ({"puzzlink": url} if (url := write_puzzlink(puzzle)) else {})


def picture(source: Source, rules: str | None, options: list[str] | None, timeout: float | None) -> bytes:
    puzzle = _understood(source, rules, options)
    if isinstance(puzzle, Puzzle):
        return render_puzzle(puzzle, None if timeout is None else inputs.only_solution(puzzle, timeout))
    if timeout is None:
        return render_sheet(puzzle.sheet)
    if (key := puzzle.key()) is None:
        raise InputError("The link holds no answer, and no ruleset reads all of it. Name one with --rules.")
    return render_sheet(key.solution_sheet(), answer=True)


def _understood(source: Source, rules: str | None, options: list[str] | None) -> Puzzle | PenpaLink:
    """The puzzle; or the Penpa+ link as it was drawn, if no ruleset was asked for and none reads all of it."""
    if rules or not isinstance(source, PenpaLink):
        return inputs.reading_of(source, rules, options).puzzle
    try:
        reading = inputs.reading_of(source, None, options)
    except InputError:
        return source
    return source if reading.unread else reading.puzzle
