"""Compares a posted puzzle with what is to replace it, and judges the kept drawings again."""

import json
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.jobs.drawings import Judged, judge_link, judge_marks, read_drawing
from bot.jobs.stored import Files, open_key, open_proved
from db.posts import Asset
from puzzles.errors import InputError
from puzzles.formats.opening import open_source
from puzzles.formats.penpa import Key, PenpaLink
from puzzles.formats.source import Source
from puzzles.marks import Marks
from puzzles.puzzle import Puzzle
from solvers.engine.rule import ruleset_of


@dataclass(frozen=True)
class GridChange:
    same_clues: bool  # and the same twists
    old_rules_text: str  # what the bot wrote for the old puzzle, if it was proved


def compare(old: Files, new: Files) -> GridChange:
    puzzle = open_proved(old)[0] if Asset.PUZZLE in old else None
    rules_text = ruleset_of(puzzle).describe(puzzle) if puzzle else ""
    has_new_twists = puzzle and Asset.PUZZLE in new and open_proved(new)[0].genre.twists != puzzle.genre.twists
    return GridChange(not (has_new_twists or _identities(old).isdisjoint(_identities(new))), rules_text)


def _identities(files: Files) -> set[Hashable]:
    """Each way of telling its clues, whatever answer came with them."""
    found: set[Hashable] = {(_uploaded_text(files), files.get(Asset.OWN_PICTURE))}
    if link := _uploaded_link(files):
        found.add(link.fingerprint())
    if Asset.PUZZLE in files:
        found.add(open_proved(files)[0].signature())
    return found


def _uploaded_text(files: Files) -> str:
    return str(json.loads(files[Asset.UPLOAD])["text"])


def _uploaded_link(files: Files) -> PenpaLink | None:
    with suppress(InputError):
        if isinstance(source := open_source(_uploaded_text(files)), PenpaLink):
            return source
    return None


def right_drawing(files: Files) -> str | None:
    """The solution, in the form in which drawings are kept. A code-only puzzle has none."""
    if Asset.KEY in files:
        return str(json.loads(files[Asset.KEY])["link"])
    return files[Asset.SOLUTION].decode() if Asset.SOLUTION in files else None


def judge_again(files: Files, drawings: Sequence[str]) -> list[Judged | None]:
    """None where there is no telling: a code-only puzzle takes no drawings, and a keyed one only Penpa+ links."""
    judge: Callable[[Source], Judged | None]
    if Asset.KEY in files:
        judge = partial(_by_key, open_key(files))
    elif Asset.PUZZLE in files:
        judge = partial(_by_proof, *open_proved(files))
    else:
        return [None] * len(drawings)
    board, verdicts = _uploaded_link(files), []
    for text in drawings:
        try:
            verdicts.append(judge(_moved_onto(board, open_source(text))))
        except InputError:  # it does not fit the new grid
            verdicts.append(Judged("", False, text))
    return verdicts


def _moved_onto(new: PenpaLink | None, drawing: Source) -> Source:
    """The same marks over the new clues."""
    if new and isinstance(drawing, PenpaLink):
        old_board, new_board = drawing.sheet.board, new.sheet.board
        if (old_board.gridtype, old_board.nx, old_board.ny) == (new_board.gridtype, new_board.nx, new_board.ny):
            return PenpaLink(replace(new.sheet, answer=drawing.sheet.answer))
    return drawing


def _by_key(key: Key, drawing: Source) -> Judged | None:
    return judge_link(key, drawing) if isinstance(drawing, PenpaLink) else None


def _by_proof(puzzle: Puzzle, solution: Marks, drawing: Source) -> Judged:
    return judge_marks(puzzle, solution, read_drawing(puzzle, drawing))
