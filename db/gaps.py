"""Who is missing from a finished season's board, and which places stay empty for that."""

from dataclasses import dataclass
from sqlite3 import Connection

from db.guilds import Season
from db.tables import SqlTable


@dataclass(frozen=True)
class Gap:
    user_id: int | None  # None once they are erased
    place: int | None  # None if they were off the boards when it ended


_GAPS = SqlTable("season_gaps", Gap)
_OF_SEASON = "guild_id = ? AND season = ?"


def of_season(db: Connection, season: Season) -> list[Gap]:
    return _GAPS.all(db, _OF_SEASON, [season.guild_id, season.name])


def add(db: Connection, season: Season, user_id: int, place: int | None) -> None:
    db.execute("INSERT OR IGNORE INTO season_gaps VALUES (?, ?, ?, ?)", [season.guild_id, season.name, user_id, place])


def fill(db: Connection, season: Season, user_id: int) -> bool:
    """False if no place was held for the member."""
    query = f"DELETE FROM season_gaps WHERE {_OF_SEASON} AND user_id = ? AND place"
    return bool(db.execute(query, [season.guild_id, season.name, user_id]).rowcount)
