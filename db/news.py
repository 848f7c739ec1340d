"""What the puzzle channels have yet to be told."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from sqlite3 import Connection


class NewsKind(StrEnum):
    SOLVE = "solve"
    CLOSED = "closed"
    NEW_ANSWER = "new answer"  # its setter corrected the code or the key
    NEW_GRID = "new grid"
    GAINED = "gained"  # a member's solve, by a correction
    LOST = "lost"

    COUNT = "count"  # the card's count of solves is out of date
    CARD = "card"  # so is more of its text
    PICTURES = "pictures"  # so are its pictures


EDITS = frozenset({NewsKind.COUNT, NewsKind.CARD, NewsKind.PICTURES})
ANNOUNCEMENTS = frozenset(NewsKind) - EDITS


@dataclass(frozen=True)
class NewsItem:
    id: int
    kind: NewsKind
    user_id: int | None


@dataclass(frozen=True)
class Waiting:
    """A post that has news."""

    post_id: int
    channel_id: int
    kinds: set[NewsKind]


def add(db: Connection, post_id: int, kind: NewsKind, user_id: int | None = None) -> None:
    db.execute("INSERT INTO news (post_id, kind, user_id) VALUES (?, ?, ?)", [post_id, kind, user_id])


def waiting(db: Connection) -> list[Waiting]:
    """Those that have waited longest first. A server that the bot has left hears its news if it asks the bot back."""
    rows = db.execute(
        """
        SELECT post_id, posts.channel_id, group_concat(DISTINCT kind)
        FROM news JOIN posts ON posts.id = post_id JOIN guilds ON guilds.id = guild_id
        WHERE state != 'posting' AND left_at IS NULL GROUP BY post_id ORDER BY min(news.id)
        """
    )
    return [Waiting(post_id, channel_id, set(map(NewsKind, kinds.split(",")))) for post_id, channel_id, kinds in rows]


def of_post(db: Connection, post_id: int, kinds: Collection[NewsKind]) -> list[NewsItem]:
    rows = db.execute("SELECT id, kind, user_id FROM news WHERE post_id = ? ORDER BY id", [post_id])
    return [NewsItem(item_id, NewsKind(kind), user_id) for item_id, kind, user_id in rows if kind in kinds]


def clear(db: Connection, post_id: int, kinds: Collection[NewsKind], last_id: int) -> int:
    query = f"DELETE FROM news WHERE post_id = ? AND id <= ? AND kind IN ({', '.join('?' * len(kinds))})"
    return db.execute(query, [post_id, last_id, *kinds]).rowcount
