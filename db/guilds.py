"""Servers: their settings, seasons and audit trail."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, field
from sqlite3 import Connection

from db.tables import SqlTable


@dataclass(frozen=True)
class Guild:
    id: int
    channel_id: int | None = None
    setter_role_id: int | None = None
    solver_role_id: int | None = None
    moderator_role_id: int | None = None
    ping_role_id: int | None = None
    timezone: str = "UTC"
    daily_time: str = "09:00"
    announce: bool = True
    next_daily_at: int | None = None
    left_at: int | None = None
    salt: str = field(default_factory=secrets.token_hex, repr=False)


@dataclass(frozen=True)
class Season:
    guild_id: int
    name: str
    starts_at: int
    ends_at: int | None


@dataclass(frozen=True)
class AuditLine:
    guild_id: int
    at: int
    user_id: int | None
    action: str
    puzzle: str
    subject_id: int | None


_GUILDS = SqlTable("guilds", Guild, key=["id"])
_SEASONS = SqlTable("seasons", Season, key=["guild_id", "name"])
_AUDIT = SqlTable("audit", AuditLine)

save = _GUILDS.save
save_season = _SEASONS.save
add_audit_line = _AUDIT.save


def get(db: Connection, guild_id: int) -> Guild:
    """The server's settings, or the defaults if it has saved none."""
    return _GUILDS.one(db, "id = ?", [guild_id]) or Guild(guild_id)


def with_daily_due(db: Connection, now: int) -> list[Guild]:
    return _GUILDS.all(db, "next_daily_at <= ? AND left_at IS NULL", [now])


def set_left(db: Connection, guild_id: int, at: int | None) -> None:
    db.execute("UPDATE guilds SET left_at = ? WHERE id = ?", [at, guild_id])


def note_presence(db: Connection, present: Collection[int], now: int) -> None:
    """Catch up with the servers that the bot joined or left while it was down."""
    for guild in _GUILDS.all(db, "true"):
        if (guild.id in present) != (guild.left_at is None):
            set_left(db, guild.id, None if guild.id in present else now)


def seasons(db: Connection, guild_id: int) -> list[Season]:
    """The newest first."""
    return _SEASONS.all(db, "guild_id = ? ORDER BY rowid DESC", [guild_id])


def audit_lines(db: Connection, guild_id: int, limit: int, offset: int) -> list[AuditLine]:
    return _AUDIT.all(db, "guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?", [guild_id, limit, offset])
