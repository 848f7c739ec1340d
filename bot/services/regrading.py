"""What follows from a corrected answer: attempts are marked again, and solves gained and lost."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import cache, partial

from bot.jobs.drawings import Judged
from bot.services import scoring, seasons
from bot.services.app import Session
from bot.services.solving import accepted_codes, judge_code
from db import answers, facts
from db.answers import SentAnswer
from db.guilds import Season
from db.news import NewsKind
from db.posts import Post, State
from puzzles.codes import MalformedCodeError


@dataclass(frozen=True)
class Regraded:
    post: Post
    gainers: list[int]
    losers: list[int]
    changed: int  # solves that stand, with another time or other points
    season: Season | None  # a finished one whose standings it changes

    @property
    def gained(self) -> int:
        return len(self.gainers)

    @property
    def lost(self) -> int:
        return len(self.losers)


class UnconfirmedError(Exception):
    """Undoes a correction that its setter has yet to confirm, and tells what it would have done."""

    def __init__(self, regraded: Regraded) -> None:
        self.regraded = regraded


def remark(
    session: Session,
    post: Post,
    sent: Iterable[SentAnswer],
    judge: Callable[[SentAnswer], Judged | None],
    *,
    forgive: bool,
) -> set[int]:
    """Returns the members whose attempts changed. With `forgive`, a wrong answer is no longer an attempt.

    An answer that was not counted becomes an attempt only if it is now right. One with no verdict stays as it is.
    """
    db, affected = session.db, set()
    for answer in sent:
        if (judged := judge(answer)) is None:
            continue
        if answer.attempt_id is None:
            if not judged.correct:
                continue
            added = facts.add_attempt(
                db, post.id, answer.user_id, answer.at, judged.digest, is_code=answer.is_code, correct=True
            )
            answers.count_as(db, answer, added.id)
        elif forgive and not judged.correct:
            answers.stop_counting(db, post.id, answer)
        elif (judged.digest, judged.correct) != (answer.digest, answer.correct):
            answers.mark(db, answer, judged.digest, correct=judged.correct)
        else:
            continue
        affected.add(answer.user_id)
    return affected


def remark_codes(session: Session, post: Post, *, forgive: bool = False) -> set[int]:
    sent, judge = answers.of_post(session.db, post.id, is_code=True), cache(partial(_judge_code, post))
    return remark(session, post, sent, lambda answer: judge(answer.text, answer.digest), forgive=forgive)


def _judge_code(post: Post, typed: str | None, digest: str) -> Judged:
    text = typed or digest
    try:
        judged = judge_code(post, text)
    except MalformedCodeError:
        return Judged(digest, False, text, is_code=True)
    if typed is None:  # format 1 kept a code without its signs
        accepted = accepted_codes(post.code_form, post.codes)
        return replace(judged, correct=judged.correct or text in map(accepted.form.read, accepted.codes))
    return judged


def regrade(session: Session, post: Post, user_ids: Collection[int]) -> Regraded:
    before, after = scoring.regrade(session, post, user_ids)
    season = seasons.finished_with(session, post)
    differing = set(before.values()) ^ set(after.values())
    moves_season = season and any(not each.unranked and each.at < (season.ends_at or 0) for each in differing)
    return Regraded(
        post,
        sorted(after.keys() - before, key=lambda user_id: (after[user_id].at, after[user_id].attempt_id)),
        sorted(before.keys() - after),
        sum(before.get(user_id, solve) != solve for user_id, solve in after.items()),
        season if moves_season else None,
    )


def conclude(session: Session, done: Regraded, kind: NewsKind | None) -> None:
    """Tell the channel, and those who gained or lost. `kind` is what everyone must hear, whoever that is."""
    post, actor_id = done.post, session.actor.id
    if actor_id in done.losers:  # a moderator, who now knows an answer that they never found
        facts.save_entry(session.db, replace(facts.entry(session.db, post.id, actor_id), looked=True))
    if kind or done.gainers or done.losers or done.changed or post.state is State.CLOSED:
        session.tell(post, kind or NewsKind.NEW_ANSWER)
    for user_ids, told in ((done.gainers, NewsKind.GAINED), (done.losers, NewsKind.LOST)):
        for user_id in user_ids:
            session.tell(post, told, user_id)
