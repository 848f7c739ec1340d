"""Judges a solver's drawing."""

from dataclasses import dataclass

from bot.jobs.stored import Files, digest, layers_of, open_key, open_penpa, open_proved, pack
from db.posts import Asset
from puzzles.errors import InputError
from puzzles.formats.opening import open_source
from puzzles.formats.penpa import Key, PenpaLink
from puzzles.formats.penpa.pack import marked_link
from puzzles.formats.penpa.sheet import Sheet
from puzzles.formats.puzzlink import is_half_shaded
from puzzles.formats.source import Source
from puzzles.marks import Marks, drawn
from puzzles.puzzle import Puzzle
from puzzles.verdicts import Verdict, judge, own_marks
from renders.overlay import Overlay
from renders.puzzle import render_puzzle
from renders.sheet import UndrawableError, render_sheet


@dataclass(frozen=True)
class Judged:
    digest: str  # equal for two drawings that we read alike
    correct: bool
    picture: bytes | None = None  # a wrong drawing, as we read it


@dataclass(frozen=True)
class Progress:
    """A drawing that has been read, and says nothing yet of whether it is right."""

    digest: str
    text: str  # without the history or padding that it came with, since it is kept


def judge_drawing(files: Files, text: str) -> Judged | None:
    """None for a blank drawing. Wrong and unfinished ones come out alike, so that no caller can tell them apart."""
    if Asset.KEY in files:
        key, link = open_key(files), open_penpa(text)
        if key.is_blank(link):
            return None
        judged = judge_link(key, link)
        return judged if judged.correct else Judged(judged.digest, False, try_sheet(key.reading(link), answer=True))
    puzzle, solution = open_proved(files)
    source = open_source(text)
    drawing = read_drawing(puzzle, source)
    if not drawn(drawing):
        return None
    judged = judge_marks(puzzle, solution, drawing)
    if judged.correct and is_half_shaded(source, puzzle, solution, drawing):
        raise InputError("That board's shading stops part-way, so it was not counted. Finish it, and send it again.")
    return judged if judged.correct else Judged(judged.digest, False, render_puzzle(puzzle, drawing))


def read_progress(files: Files, text: str) -> Progress | None:
    """None for a blank drawing."""
    if Asset.KEY in files:
        key, link = open_key(files), open_penpa(text)
        return None if key.is_blank(link) else Progress(digest(link.sheet.answer), marked_link(link.sheet))
    puzzle, _ = open_proved(files)
    drawing = read_drawing(puzzle, open_source(text))
    return Progress(digest(sorted(drawing.items())), pack(layers_of(puzzle, drawing)).decode()) if drawing else None


def read_drawing(puzzle: Puzzle, source: Source) -> Marks:
    return own_marks(puzzle, source.read_drawing(puzzle))


def judge_marks(puzzle: Puzzle, solution: Marks, drawing: Marks) -> Judged:
    return Judged(digest(sorted(drawn(drawing).items())), judge(puzzle, solution, drawing) is Verdict.CORRECT)


def judge_link(key: Key, link: PenpaLink) -> Judged:
    correct = key.judge(link) is Verdict.CORRECT
    return Judged(digest(key.reading(link).answer), correct)


def try_sheet(sheet: Sheet, *, answer: bool, overlay: Overlay | None = None) -> bytes | None:
    """No picture is better than a wrong one."""
    try:
        return render_sheet(sheet, answer=answer, overlay=overlay)
    except UndrawableError:
        return None
