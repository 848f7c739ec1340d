"""What the bot does unasked: the solving paths, and keeping track of its servers."""

import logging
from collections.abc import Collection
from functools import partial
from sqlite3 import Connection

from bot.faults import describe
from bot.jobs import studies
from bot.jobs.stored import GRID, Files
from bot.services.app import App
from bot.services.times import DAY
from bot.workers import BusyError
from db import guilds, news, posts, purging
from db.news import NewsKind
from db.posts import Post, State

_log = logging.getLogger(__name__)


async def study_all(app: App) -> None:
    while await _study_next(app):
        pass


async def _study_next(app: App) -> bool:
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
            news.add(db, post_id, NewsKind.CARD)


async def note_guilds(app: App, present: Collection[int]) -> None:
    await app.db.write(partial(guilds.note_presence, present=present, now=app.now()))


async def note_guild(app: App, guild_id: int, *, left: bool) -> None:
    await app.db.write(partial(guilds.set_left, guild_id=guild_id, at=app.now() if left else None))


async def purge(app: App) -> None:
    """Delete the data of the servers that the bot left long enough ago. Members' writes go between the slices."""
    left_before = app.now() - app.settings.purge_after_days * DAY
    for guild_id in await app.db.read(partial(purging.departed, left_before=left_before)):
        _log.info("Deleting the data of server %d, which the bot has left.", guild_id)
        while await app.db.write(partial(purging.purge_slice, guild_id=guild_id, left_before=left_before)):
            pass


async def half_posted(app: App) -> set[int]:
    """The posts whose cards may have gone up without the bot hearing of it."""
    return {post.id for post in await app.db.read(lambda db: posts.in_state(db, State.POSTING))}
