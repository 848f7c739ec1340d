"""The news for the channels: what is to be announced, and which cards are out of date."""

from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from bot.services import archive, notices
from bot.services.app import App
from bot.services.archive import Card
from db import guilds, members, news, posts, solves
from db.news import NewsKind
from db.posts import Asset, Post
from db.solves import Solve
from puzzles.errors import InputError


@dataclass(frozen=True)
class Bulletin:
    """All that is yet to be announced of one post."""

    post: Post
    solves: int
    solvers: list[Solve]  # the earliest first
    first_id: int | None  # who was the first of all to solve it
    kinds: set[NewsKind]
    solution: bytes | None  # the picture, if the puzzle has just closed
    correction: notices.Correction | None
    last_id: int


@dataclass(frozen=True)
class Revision:
    """A card as it should now be."""

    card: Card
    kinds: set[NewsKind]
    last_id: int


async def waiting(app: App) -> list[news.Waiting]:
    return await app.db.scan(news.waiting)


async def bulletin(app: App, post_id: int) -> Bulletin | None:
    return await app.db.scan(partial(_bulletin, post_id))


def _bulletin(post_id: int, db: Connection) -> Bulletin | None:
    post, items = posts.get(db, post_id), news.of_post(db, post_id, news.ANNOUNCEMENTS)
    if post is None or not items:
        return None
    kinds = {item.kind for item in items}
    fresh = {item.user_id for item in items if item.kind is NewsKind.SOLVE and item.user_id}
    found = (solves.get(db, post_id, user_id) for user_id in fresh if not members.is_hidden(db, post.guild_id, user_id))
    solvers = sorted(
        (each for each in found if each and not each.unranked), key=lambda each: (each.at, each.attempt_id)
    )
    first = solves.first(db, post_id) if solvers else None
    shown = posts.assets(db, post_id, Asset.SOLUTION_PICTURE) if NewsKind.CLOSED in kinds else {}
    return Bulletin(
        post,
        solves.count(db, post_id),
        solvers if guilds.get(db, post.guild_id).announce else [],
        first.user_id if first else None,
        kinds,
        shown.get(Asset.SOLUTION_PICTURE),
        notices.correction(db, post, items),
        items[-1].id,
    )


async def announced(app: App, sent: Bulletin) -> NewsKind:
    """The card is owed an edit in turn. Returns its kind."""
    owed = NewsKind.PICTURES if NewsKind.CLOSED in sent.kinds else NewsKind.COUNT

    def hand_over(db: Connection) -> None:
        if news.clear(db, sent.post.id, news.ANNOUNCEMENTS, sent.last_id):
            news.add(db, sent.post.id, owed)

    await app.db.write(hand_over)
    return owed


async def revision(app: App, post_id: int) -> Revision | None:
    def read(db: Connection) -> Revision | None:
        post, items = posts.get(db, post_id), news.of_post(db, post_id, news.EDITS)
        if post is None or not items:
            return None
        return Revision(archive.card(db, post), {item.kind for item in items}, items[-1].id)

    return await app.db.scan(read)


async def revised(app: App, made: Revision) -> None:
    await app.db.write(lambda db: news.clear(db, made.card.post.id, news.EDITS, made.last_id))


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
