"""Starting a puzzle, answering it, and what solving it unlocks."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.jobs.drawings import Judged, judge_drawing
from bot.jobs.stored import GRID, Files
from bot.services import access, scoring, shortlinks
from bot.services.access import Ref, Seat
from bot.services.app import Request, Session, reads, writes
from bot.services.times import format_wait
from db import facts, members, news, posts, solves
from db.posts import Asset, Level, Post
from db.solves import Solve
from puzzles.codes import CodeForm
from puzzles.errors import InputError
from puzzles.formats.opening import is_source, is_sudoku_grid
from puzzles.formats.text import LONGEST_MESSAGE

_SUDOKU_CELLS = 81
_RATINGS = range(1, 6)


@dataclass(frozen=True)
class Outcome:
    post: Post
    solve: Solve | None
    counted: bool  # not if they had solved it already, or had sent the same answer before
    place: int | None = None
    wait_until: int = 0
    picture: bytes | None = None


async def submit(request: Request, ref: Ref, text: str) -> Outcome:
    if not text.strip():
        raise InputError("Type the solution code, paste your drawing's link, or attach the link as a file.")
    if len(text) <= LONGEST_MESSAGE and not is_source(text) and (outcome := await _submit_code(request, ref, text)):
        return outcome
    seat, files = await _grid_to_judge(request, ref)
    text = await shortlinks.expand(text, request.app.shortener)
    judged = await request.app.workers.drawings.run(request.actor.id, judge_drawing, files, text)
    if judged is None:
        raise InputError(
            "That drawing has no answer marks, so it was not counted. "
            "Draw the answer, then copy the link that holds your drawing. Play says how."
        )
    return await _submit_drawing(request, seat.post.id, judged)


@writes
def _submit_code(session: Session, ref: Ref, text: str) -> Outcome | None:
    """None for the 81 digits of a whole Sudoku, which are a drawing unless the code is as long."""
    seat = access.answerable(session, ref)
    if seat.post.level is Level.PROVED and is_sudoku_grid(text) and max(map(len, seat.post.codes)) < _SUDOKU_CELLS:
        return None
    if not seat.post.codes:
        raise InputError("This puzzle has no solution code. Send the Penpa+ link of your drawing.")
    form, accepted = _key(seat.post.code_form, seat.post.codes)
    answer = form.read(text)
    return _record(session, seat, answer, is_code=True, correct=answer in accepted)


@lru_cache(maxsize=64)  # a rush is on one puzzle
def _key(code_form: str, codes: tuple[str, ...]) -> tuple[CodeForm, frozenset[str]]:
    form = CodeForm.from_json(code_form)
    return form, frozenset(map(form.read, codes))


@reads
def _grid_to_judge(session: Session, ref: Ref) -> tuple[Seat, Files]:
    seat = access.answerable(session, ref)
    if seat.post.level is Level.CODE_ONLY:
        raise InputError("This puzzle takes only its solution code. The card says how to read it off your grid.")
    require_cooled_down(session, seat)
    return seat, posts.assets(session.db, seat.post.id, *GRID)


@writes
def _submit_drawing(session: Session, post_id: int, judged: Judged) -> Outcome:
    return record_drawing(session, access.answerable(session, post_id), judged)


def record_drawing(session: Session, seat: Seat, judged: Judged) -> Outcome:
    outcome = _record(session, seat, judged.digest, is_code=False, correct=judged.correct)
    return outcome if outcome.solve else replace(outcome, picture=judged.picture)


def _record(session: Session, seat: Seat, answer: str, *, is_code: bool, correct: bool) -> Outcome:
    db, post, user_id = session.db, seat.post, session.actor.id
    if seat.solve:
        return Outcome(post, seat.solve, False, _place(session, seat.solve))
    attempts = facts.attempts(db, post.id, user_id)
    if not correct and any(attempt.answer == answer for attempt in attempts):
        return Outcome(post, None, False, wait_until=scoring.wait_until(session, post, attempts))
    _refuse_until(session, scoring.wait_until(session, post, attempts))
    session.remember_actor()
    # An answer that was slow to check keeps the time of its arrival, but never unseats one who was told they are first.
    at = solves.not_before_first(db, post.id, session.now) if correct and not post.timed else session.now
    attempts.append(facts.add_attempt(db, post.id, user_id, at, answer, is_code=is_code, correct=correct))
    solve = scoring.grade(session, post, seat.entry, attempts)
    if solve is None:
        return Outcome(post, None, True, wait_until=scoring.wait_until(session, post, attempts))
    solves.add(db, solve)
    session.tell(post, news.Kind.SOLVE, user_id)
    return Outcome(post, solve, True, _place(session, solve))


def require_cooled_down(session: Session, seat: Seat) -> None:
    if not seat.solve:
        attempts = facts.attempts(session.db, seat.post.id, session.actor.id)
        _refuse_until(session, scoring.wait_until(session, seat.post, attempts))


def _refuse_until(session: Session, instant: int) -> None:
    if (left := instant - session.now) > 0:
        raise InputError(f"After a wrong answer there is a wait, so this was not checked. Try in {format_wait(left)}.")


def _place(session: Session, solve: Solve) -> int | None:
    off_board = solve.unranked or members.is_hidden(session.db, solve.guild_id, solve.user_id)
    return None if off_board else solves.place(session.db, solve)


@reads
def answerable(session: Session, ref: Ref) -> Post:
    return access.answerable(session, ref).post


@writes
def start(session: Session, ref: Ref) -> None:
    """Start the member's clock, unless it is running already."""
    seat = access.startable(session, ref)
    if not seat.sees_grid:
        facts.save_entry(session.db, replace(seat.entry, started_at=session.now))


@reads
def links(session: Session, ref: Ref) -> tuple[Post, dict[str, str]]:
    post = access.playable(session, ref).post
    return post, json.loads(posts.assets(session.db, post.id, Asset.LINKS).get(Asset.LINKS, b"{}"))


@reads
def solution(session: Session, ref: Ref) -> tuple[Post, Files]:
    post = access.earned(session, ref).post
    return post, posts.assets(session.db, post.id, Asset.SOLUTION_PICTURE, Asset.WALKTHROUGH)


@reads
def thread_post(session: Session, ref: Ref) -> Post:
    post = access.earned(session, ref).post
    if not post.is_public:
        raise InputError("The solvers' thread opens once the puzzle is posted.")
    return post


def _rater(session: Session, ref: Ref) -> Seat:
    seat = access.visible(session, ref)
    if seat.solve is None or seat.is_owner:
        raise InputError("A puzzle is rated by those who have solved it, and not by its setter.")
    return seat


rateable = reads(_rater)


@writes
def rate(session: Session, ref: Ref, difficulty: int, enjoyment: int) -> Post:
    seat = _rater(session, ref)
    if difficulty not in _RATINGS or enjoyment not in _RATINGS:
        raise InputError("Ratings run from 1 to 5.")
    facts.save_entry(session.db, replace(seat.entry, difficulty=difficulty, enjoyment=enjoyment))
    session.tell(seat.post, news.Kind.CARD)
    return seat.post
