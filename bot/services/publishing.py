"""A post's life: now, at a time or through the daily queue; then closed, or retracted.

A post gets its number in one transaction and opens in another, once its card is up. A crash between the two leaves it
`POSTING`, which nobody can see, and the next round of the timetable finishes the job.
"""

import logging
from dataclasses import dataclass, replace
from datetime import time
from functools import partial
from sqlite3 import Connection

from bot.services import access, scoring
from bot.services.access import Ref
from bot.services.app import App, Session, writes
from bot.services.times import DAY, next_at, parse_moment
from db import guilds, news, posts, solves
from db.guilds import AuditLine, Guild
from db.posts import Post, State
from puzzles.errors import InputError

_log = logging.getLogger(__name__)

NOW, QUEUE, CANCEL = "now", "queue", "cancel"
POSTING_FAILED = "could not post"


@dataclass(frozen=True)
class Plan:
    post: Post
    at: int | None  # when it goes out, if that is later


def next_daily(guild: Guild, after: int, days_later: int = 0) -> int:
    for _ in range(days_later + 1):
        after = next_at(time.fromisoformat(guild.daily_time), guild.timezone, after)
    return after


@writes
def publish(session: Session, ref: Ref, channel_id: int, when: str = NOW, closes: str = "") -> Plan:
    """`channel_id` serves if the server has set no puzzle channel."""
    post = access.managed(session, ref).post
    access.require_setter(session)
    when = when.strip().lower()
    if post.number and (when != NOW or closes or post.state is State.RETRACTED):
        raise InputError(f"That was already posted, as #{post.number}. /setter close sets when a puzzle closes.")
    if post.number:
        return Plan(post, None)  # its card goes up again, if it was deleted
    if post.level is None:
        raise InputError("That draft cannot be published as it is. Its preview says why.")
    post = posts.update(
        session.db, post, channel_id=channel_id, problem="", due_at=None, queued_at=None, closes_at=None
    )
    plan = _plan(session, post, when)
    if closes and plan.post.state is not State.DRAFT:
        closes_at = parse_moment(closes, session.guild.timezone, plan.at or session.now)
        plan = Plan(posts.update(session.db, plan.post, closes_at=closes_at), plan.at)
    return plan


def _plan(session: Session, post: Post, when: str) -> Plan:
    db, guild = session.db, session.guild
    if when == NOW:
        post = _begin_posting(db, post)
        session.audit("published", post)
        return Plan(post, None)
    if when == CANCEL:
        session.audit("took off the schedule", post)
        return Plan(posts.update(db, post, state=State.DRAFT), None)
    if when == QUEUE:
        ahead = [other for other in posts.queue(db, guild.id) if other.id != post.id]
        if not ahead:
            session.save_guild(replace(guild, next_daily_at=next_daily(guild, session.now)))
        session.audit("queued", post)
        queued_at = max([session.now, *((other.queued_at or 0) + 1 for other in ahead)])
        post = posts.update(db, post, state=State.QUEUED, queued_at=queued_at)
        return Plan(post, next_daily(guild, session.now, len(ahead)))
    due_at = parse_moment(when, guild.timezone, session.now)
    session.audit("scheduled", post)
    return Plan(posts.update(db, post, state=State.SCHEDULED, due_at=due_at), due_at)


def _begin_posting(db: Connection, post: Post) -> Post:
    return posts.update(db, post, state=State.POSTING, number=posts.next_number(db, post.guild_id))


async def card_posted(app: App, post_id: int, channel_id: int, message_id: int) -> None:
    now = app.now()

    def open_post(db: Connection) -> None:
        post = posts.get(db, post_id)
        if post and post.state is State.POSTING:
            # A bot that was down for a whole contest must not post the grid and its solution together.
            missed = post.closes_at is not None and post.closes_at <= now
            closes_at = None if missed else post.closes_at
            posts.update(db, post, state=State.OPEN, posted_at=now, closes_at=closes_at)
        if post:
            posts.update(db, post, channel_id=channel_id, message_id=message_id)

    await app.db.write(open_post)


async def posting_failed(app: App, post_id: int, problem: str) -> None:
    """It gives its number back, and returns to the head of the queue or to the drafts."""
    now = app.now()

    def put_back(db: Connection) -> None:
        post = posts.get(db, post_id)
        if post and post.state is State.POSTING:
            state = State.DRAFT if post.queued_at is None else State.QUEUED
            post = posts.update(db, post, state=state, number=None, due_at=None, problem=problem)
            guilds.add_audit_line(db, AuditLine(post.guild_id, now, None, POSTING_FAILED, post.name, None))

    await app.db.write(put_back)


async def advance(app: App) -> list[Post]:
    """Do what has fallen due, and return the posts whose cards have yet to go up."""
    now = app.now()
    await app.db.write(partial(_advance, now, app.settings.purge_after_days * DAY))
    return await app.db.read(lambda db: posts.in_state(db, State.POSTING))


def _advance(now: int, purge_after: int, db: Connection) -> None:
    if purged := guilds.purge(db, now - purge_after):
        _log.info("Deleting the data of %d servers that the bot has left.", purged)
    for post in posts.due(db, now):
        _begin_posting(db, post)
    for guild in guilds.with_daily_due(db, now):
        queue = posts.queue(db, guild.id)

        if queue:
            _begin_posting(db, queue[0])
        guilds.save(db, replace(guild, next_daily_at=next_daily(guild, now) if queue else None))
    for post in posts.due_to_close(db, now):
        posts.update(db, post, state=State.CLOSED)
        news.add(db, post.id, news.Kind.CLOSED)


@writes
def close(session: Session, ref: Ref, when: str = NOW) -> Post:
    post = access.managed(session, ref).post
    if post.state is not State.OPEN or (post.closes_at is not None and post.closes_at <= session.now):
        raise InputError("Only an open puzzle can be closed.")
    when = when.strip().lower()
    if when == NOW:
        # A solve in this very millisecond came first, and must still be in time when it is regraded.
        post = posts.update(session.db, post, state=State.CLOSED, closes_at=session.now + 1)
    else:
        closes_at = None if when == CANCEL else parse_moment(when, session.guild.timezone, session.now)
        post = posts.update(session.db, post, closes_at=closes_at)
    session.tell(post, news.Kind.CLOSED if when == NOW else news.Kind.CARD)
    session.audit("closed" if when == NOW else "changed the closing time of", post)
    return post


@writes
def retract(session: Session, ref: Ref) -> Post:
    """A posted puzzle leaves the archive and every board. One that was never posted is deleted."""
    post = access.managed(session, ref).post
    if post.state in (State.RETRACTED, State.POSTING):
        raise InputError("That puzzle is retracted already, or is just being posted.")
    session.audit("retracted" if post.number else "discarded", post)
    if not post.number:
        posts.delete(session.db, post.id)
        return post
    post = posts.update(session.db, post, state=State.RETRACTED)
    scoring.regrade(session, post, [solve.user_id for solve in solves.of_post(session.db, post.id)])
    session.tell(post, news.Kind.PICTURES)
    return post
