"""What the puzzle channels have yet to be told."""

from dataclasses import dataclass
from enum import StrEnum
from sqlite3 import Connection


class Kind(StrEnum):
    SOLVE = "solve"
    CARD = "card"  # the card's text is out of date
    PICTURES = "pictures"  # so are its pictures
    CLOSED = "closed"


@dataclass(frozen=True)
class Item:
    id: int
    kind: Kind
    user_id: int | None


def add(db: Connection, post_id: int, kind: Kind, user_id: int | None = None) -> None:
    db.execute("INSERT INTO news (post_id, kind, user_id) VALUES (?, ?, ?)", [post_id, kind, user_id])


def waiting_posts(db: Connection) -> list[int]:
    """Those that have waited longest first."""
    return [post_id for (post_id,) in db.execute("SELECT post_id FROM news GROUP BY post_id ORDER BY min(id)")]


def of_post(db: Connection, post_id: int) -> list[Item]:
    rows = db.execute("SELECT id, kind, user_id FROM news WHERE post_id = ? ORDER BY id", [post_id])
    return [Item(item_id, Kind(kind), user_id) for item_id, kind, user_id in rows]


def clear(db: Connection, post_id: int, last_id: int) -> None:
    db.execute("DELETE FROM news WHERE post_id = ? AND id <= ?", [post_id, last_id])
