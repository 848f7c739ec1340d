"""Recording an answer that has been judged: what counts, what it costs, and the wait that follows."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.jobs.drawings import Judged
from bot.services import scoring
from bot.services.access import Seat
from bot.services.app import Session
from bot.services.times import format_wait
from db import answers, facts, members, solves
from db.facts import Attempt, Play
from db.news import NewsKind
from db.posts import Post
from db.solves import Solve
from puzzles.errors import InputError


@dataclass(frozen=True)
class Outcome:
    post: Post
    solve: Solve | None
    counted: bool  # not if it is unfinished, or they had solved it already, or had sent the same answer before
    place: int | None = None
    wait_until: int = 0
    cost: int = 0  # of a wrong answer
    worth: int = 0  # what a solve would earn after it
    unfinished: str | None = None
    picture: bytes | None = None


def record(session: Session, seat: Seat, judged: Judged) -> Outcome:
    """Whatever was looked at is kept, counted or not, since a corrected key may find it right."""
    db, post = session.db, seat.post
    attempts = facts.attempts(db, post.id, session.actor.id)
    is_repeat = any((each.answer, each.correct) == (judged.digest, judged.correct) for each in attempts)
    if seat.solve:
        at = max(session.now, seat.solve.at + 1)
        if judged.correct and not is_repeat:
            _add_attempt(session, post, at, judged)
        else:
            keep_uncounted(session, post, judged.text, is_code=judged.is_code, at=at)
        return Outcome(post, seat.solve, False, _place(session, seat.solve))
    if not is_repeat:
        _refuse_during_wait(session, post, attempts)
    if is_repeat or judged.unfinished:
        keep_uncounted(session, post, judged.text, is_code=judged.is_code)
        return Outcome(post, None, False, unfinished=judged.unfinished, picture=judged.picture)
    return _count(session, seat, attempts, judged)


def _count(session: Session, seat: Seat, earlier: Sequence[Attempt], judged: Judged) -> Outcome:
    db, post = session.db, seat.post
    session.remember_actor()
    # An answer that was slow to check keeps the time of its arrival, but never unseats one who was told they are first.
    at = solves.not_before_first(db, post.id, session.now) if judged.correct and not post.timed else session.now
    attempts = sorted([*earlier, _add_attempt(session, post, at, judged)], key=lambda each: (each.at, each.id))
    play = Play(seat.entry, attempts, facts.hint_times(db, post.id, session.actor.id))
    if solve := scoring.grade(session, post, play):
        solves.add(db, solve)
        session.tell(post, NewsKind.SOLVE, session.actor.id)
        return Outcome(post, solve, True, _place(session, solve))
    wait_until = scoring.wait_until(session, post, attempts)
    if scoring.why_unranked(session, post, seat.entry, at):
        return Outcome(post, None, True, wait_until=wait_until, picture=judged.picture)
    hints = play.hints_by(at)
    before, worth = scoring.points(hints, len(earlier)), scoring.points(hints, len(attempts))
    return Outcome(post, None, True, wait_until=wait_until, cost=before - worth, worth=worth, picture=judged.picture)


def _add_attempt(session: Session, post: Post, at: int, judged: Judged) -> Attempt:
    db, user_id = session.db, session.actor.id
    added = facts.add_attempt(db, post.id, user_id, at, judged.digest, is_code=judged.is_code, correct=judged.correct)
    answers.keep(db, post.id, user_id, at, judged.text, added.id, judged.is_code)
    return added


def keep_uncounted(session: Session, post: Post, text: str, *, is_code: bool, at: int | None = None) -> None:
    session.remember_actor()
    answers.keep_uncounted(session.db, post.id, session.actor.id, at or session.now, text, is_code=is_code)


def require_cooled_down(session: Session, seat: Seat) -> None:
    if not seat.solve:
        _refuse_during_wait(session, seat.post, facts.attempts(session.db, seat.post.id, session.actor.id))


def _refuse_during_wait(session: Session, post: Post, attempts: Sequence[Attempt]) -> None:
    """An answer that arrived later does not hold this one up, even if Discord let it overtake."""
    earlier = [each for each in attempts if each.at <= session.now]
    if (left := scoring.wait_until(session, post, earlier) - session.now) > 0:
        raise InputError(f"After a wrong answer there is a wait, so this was not checked. Try in {format_wait(left)}.")


def _place(session: Session, solve: Solve) -> int | None:
    off_board = solve.unranked or members.is_hidden(session.db, solve.guild_id, solve.user_id)
    return None if off_board else solves.place(session.db, solve)
