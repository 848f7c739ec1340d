"""A server's own genres: a ruleset with its options and twists, under a name."""

from dataclasses import dataclass
from sqlite3 import Connection

from db.tables import SqlTable


@dataclass(frozen=True)
class SavedGenre:
    guild_id: int
    name: str
    setter_id: int | None
    rules: str
    options: str
    twists: str


_SAVED_GENRES = SqlTable("saved_genres", SavedGenre)

add = _SAVED_GENRES.save


def of_guild(db: Connection, guild_id: int) -> list[SavedGenre]:
    return _SAVED_GENRES.all(db, "guild_id = ? ORDER BY name", [guild_id])


def delete(db: Connection, genre: SavedGenre) -> None:
    db.execute("DELETE FROM saved_genres WHERE guild_id = ? AND name = ?", [genre.guild_id, genre.name])
