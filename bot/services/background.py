"""What the bot does unasked: the news for the channels, the solving paths, and keeping track of its servers."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from bot.faults import describe
from bot.jobs import studies
from bot.jobs.stored import GRID, Files
from bot.services import archive
from bot.services.app import App
from bot.services.archive import Card
from bot.workers import BusyError
from db import guilds, members, news, posts, solves
from db.posts import Asset, Post, State
from db.solves import Solve
from puzzles.errors import InputError

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Bulletin:
    """All that one post's channel has yet to hear, to be sent as one message and one edit."""

    card: Card
    solvers: list[Solve]  # the earliest first
    first_id: int | None  # who was the first of all to solve it
    kinds: set[news.Kind]
    solution: bytes | None  # the picture, if the puzzle has just closed
    last_id: int


async def posts_with_news(app: App) -> list[int]:
    return await app.db.read(news.waiting_posts)


async def bulletin(app: App, post_id: int) -> Bulletin | None:
    return await app.db.survey(partial(_bulletin, post_id))


def _bulletin(post_id: int, db: Connection) -> Bulletin | None:
    post, items = posts.get(db, post_id), news.of_post(db, post_id)
    if post is None or not items or post.state is State.POSTING:
        return None
    kinds = {item.kind for item in items}
    fresh = {item.user_id for item in items} if guilds.get(db, post.guild_id).announce else set()
    ranked = [solve for solve in solves.of_post(db, post_id) if not solve.unranked] if news.Kind.SOLVE in kinds else []
    ranked.sort(key=lambda solve: (solve.at, solve.attempt_id))
    solvers = [
        each for each in ranked if each.user_id in fresh and not members.is_hidden(db, post.guild_id, each.user_id)
    ]
    shown = posts.assets(db, post_id, Asset.SOLUTION_PICTURE) if news.Kind.CLOSED in kinds else {}
    first_id = ranked[0].user_id if ranked else None
    return Bulletin(archive.card(db, post), solvers, first_id, kinds, shown.get(Asset.SOLUTION_PICTURE), items[-1].id)


async def delivered(app: App, sent: Bulletin) -> None:
    await app.db.write(lambda db: news.clear(db, sent.card.post.id, sent.last_id))


async def public_card(app: App, post_id: int) -> tuple[Card, guilds.Guild]:
    def read(db: Connection) -> tuple[Card, guilds.Guild]:
        post = posts.get(db, post_id)
        if post is None:
            raise InputError("That puzzle has just been deleted.")
        return archive.card(db, post), guilds.get(db, post.guild_id)

    return await app.db.read(read)


async def note_place(app: App, post: Post, **ids: int | None) -> None:
    """Record where its card or its thread is, or that it is gone."""
    await app.db.write(lambda db: posts.update(db, post, **ids))


async def study_next(app: App) -> bool:
    """Work out one proved puzzle's path, walkthrough and difficulty. False if none is waiting."""
    waiting = await app.db.read(_next_to_study)
    if waiting is None:
        return False
    post, files = waiting
    study = None
    try:
        study = await app.workers.background.run(0, studies.study, files)
    except BusyError:  # the bot is stopping, and takes it up again when it is back
        return False
    except Exception as error:  # it would fail the same way again, and hold up the rest
        _log.warning("Puzzle %d gets no solving path: %s", post.id, describe(error))
    await app.db.write(partial(_save_study, post.id, files, study))
    app.on_news()
    return True


def _next_to_study(db: Connection) -> tuple[Post, Files] | None:
    post = posts.next_awaiting_path(db)
    return (post, posts.assets(db, post.id, *GRID)) if post else None


def _save_study(post_id: int, studied: Files, study: studies.Study | None, db: Connection) -> None:
    post = posts.get(db, post_id)
    if post is None or posts.assets(db, post_id, *GRID) != studied:  # discarded, or given a new grid meanwhile
        return
    posts.update(db, post, awaits_path=False)
    if study:
        posts.update(db, post, difficulty=study.difficulty, difficulty_label=study.label)
        posts.save_assets(db, post_id, study.files)
        if post.number:
            news.add(db, post_id, news.Kind.CARD)


async def note_guilds(app: App, present: Collection[int]) -> None:
    await app.db.write(partial(guilds.note_presence, present=present, now=app.now()))


async def note_guild(app: App, guild_id: int, *, left: bool) -> None:
    await app.db.write(partial(guilds.set_left, guild_id=guild_id, at=app.now() if left else None))
