"""Members: their names, their wish to stay off the boards, and erasing them."""

import hmac
import json
from collections.abc import Iterable
from dataclasses import dataclass
from sqlite3 import Connection

from db.guilds import Guild
from db.tables import Table


@dataclass(frozen=True)
class Erasure:
    """All that is kept of a member who erased their data."""

    guild_id: int
    marker: str
    at: int
    wait_until: int  # the end of a cooldown that was running
    saw_drafts: bool


_ERASURES = Table("erasures", Erasure, key=["guild_id", "marker"])


def remember(db: Connection, guild_id: int, user_id: int, name: str, *, overwrite: bool = True) -> None:
    db.execute(
        "INSERT INTO members (guild_id, user_id, name) VALUES (?, ?, ?) "
        "ON CONFLICT DO UPDATE SET name = excluded.name WHERE ? AND name != excluded.name",
        [guild_id, user_id, name, overwrite],
    )


def names(db: Connection, guild_id: int, user_ids: Iterable[int | None]) -> dict[int | None, str]:
    """Their display names, as of their last answer or action."""
    query = "SELECT user_id, name FROM members WHERE guild_id = ? AND user_id IN (SELECT value FROM json_each(?))"
    return dict(db.execute(query, [guild_id, json.dumps(list(user_ids))]))


def set_hidden(db: Connection, guild_id: int, user_id: int, hidden: bool) -> None:
    db.execute("UPDATE members SET hidden = ? WHERE guild_id = ? AND user_id = ?", [hidden, guild_id, user_id])


def is_hidden(db: Connection, guild_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM members WHERE guild_id = ? AND user_id = ? AND hidden"
    return bool(db.execute(query, [guild_id, user_id]).fetchall())


def erasure(db: Connection, guild: Guild, user_id: int) -> Erasure | None:
    if not db.execute("SELECT 1 FROM erasures WHERE guild_id = ? LIMIT 1", [guild.id]).fetchone():
        return None  # as on most servers, which spares the hashing
    return _ERASURES.one(db, "guild_id = ? AND marker = ?", [guild.id, _marker(guild, user_id)])


def erase(db: Connection, guild: Guild, user_id: int, now: int, wait_until: int) -> None:
    """Their drafts go. Puzzles that they posted stay for those who solved them, without their name."""
    given = {"guild": guild.id, "user": user_id}
    saw_drafts = db.execute(
        "SELECT 1 FROM entries JOIN posts ON id = post_id "
        "WHERE user_id = :user AND guild_id = :guild AND posted_at IS NULL",
        given,
    ).fetchall()
    earlier = erasure(db, guild, user_id)
    for statement in (
        "DELETE FROM posts WHERE guild_id = :guild AND setter_id = :user AND number IS NULL",
        "INSERT INTO news (post_id, kind) SELECT id, 'card' FROM posts WHERE guild_id = :guild AND "
        "(author_id = :user OR id IN (SELECT post_id FROM entries WHERE user_id = :user AND tester))",
        "UPDATE posts SET author = '', author_id = NULL WHERE guild_id = :guild AND author_id = :user",
        "UPDATE posts SET setter_id = NULL WHERE guild_id = :guild AND setter_id = :user",
        *(
            f"DELETE FROM {table} WHERE user_id = :user AND post_id IN (SELECT id FROM posts WHERE guild_id = :guild)"
            for table in ("entries", "attempts", "answers", "hints", "solves", "news")
        ),
        "UPDATE audit SET user_id = NULL WHERE guild_id = :guild AND user_id = :user",
        "UPDATE audit SET subject_id = NULL WHERE guild_id = :guild AND subject_id = :user",
        "DELETE FROM members WHERE guild_id = :guild AND user_id = :user",
    ):
        db.execute(statement, given)
    wait_until = max(wait_until, earlier.wait_until if earlier else 0)
    saw = bool(saw_drafts or (earlier and earlier.saw_drafts))
    _ERASURES.save(db, Erasure(guild.id, _marker(guild, user_id), now, wait_until, saw))


def _marker(guild: Guild, user_id: int) -> str:
    return hmac.digest(guild.salt.encode(), str(user_id).encode(), "sha256").hex()
