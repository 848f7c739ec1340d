"""Who has to hear of a correction, and whether in the channel or in private."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from sqlite3 import Connection

from bot.services.access import owns
from db import facts, guilds, members, news, posts, solves
from db.news import NewsKind
from db.posts import Asset, Post, State

_MOST_NAMED = 25  # of those who gained, and of those who lost, so that one message holds them


@dataclass(frozen=True)
class Change:
    user_id: int
    gained: bool
    is_named: bool  # in the channel; anyone else gets a direct message


@dataclass(frozen=True)
class Correction:
    post: Post
    has_new_grid: bool
    changes: list[Change]
    first_id: int | None  # who now stands as the first to solve it, if they may be named
    solution: bytes | None  # the picture, if the puzzle is closed


def correction(db: Connection, post: Post, items: Sequence[news.NewsItem]) -> Correction | None:
    kinds = {item.kind for item in items}
    if kinds.isdisjoint((NewsKind.NEW_ANSWER, NewsKind.NEW_GRID)) or not post.is_public:
        return None
    announces = guilds.get(db, post.guild_id).announce

    def may_name(user_id: int) -> bool:
        is_insider = owns(post, user_id) or facts.entry(db, post.id, user_id).tester
        return announces and not is_insider and not members.is_hidden(db, post.guild_id, user_id)

    latest = {
        item.user_id: item.kind for item in items if item.user_id and item.kind in (NewsKind.GAINED, NewsKind.LOST)
    }
    changes = []
    for kind in (NewsKind.GAINED, NewsKind.LOST):
        user_ids = [user_id for user_id in latest if latest[user_id] is kind]
        named = set(islice(filter(may_name, user_ids), _MOST_NAMED))
        changes += [Change(user_id, kind is NewsKind.GAINED, user_id in named) for user_id in user_ids]
    first = solves.first(db, post.id)
    shown = posts.assets(db, post.id, Asset.SOLUTION_PICTURE) if post.state is State.CLOSED else {}
    first_id = first.user_id if first and may_name(first.user_id) else None
    return Correction(post, NewsKind.NEW_GRID in kinds, changes, first_id, shown.get(Asset.SOLUTION_PICTURE))
