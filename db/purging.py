"""Deletes the data of servers that the bot has left, in slices, since every other write waits while one runs."""

from sqlite3 import Connection

_ROWS_PER_SLICE = 1000
_POST_AS_ROWS = 100  # its pictures are overwritten as they go

# The tables that grow with a server's members, each with the column that tells its rows apart. The rest cascade.
_OF_A_POST = {"solves": "user_id", "attempts": "rowid", "answers": "rowid", "hints": "rowid", "entries": "user_id"}
_OF_A_GUILD = {"members": "user_id", "erasures": "marker", "audit": "rowid"}


def departed(db: Connection, left_before: int) -> list[int]:
    return [guild_id for (guild_id,) in db.execute("SELECT id FROM guilds WHERE left_at <= ?", [left_before])]


def purge_slice(db: Connection, guild_id: int, left_before: int) -> bool:
    """Delete some of the server's data. False once none is left, or if the bot has been invited back."""
    if not db.execute("SELECT 1 FROM guilds WHERE id = ? AND left_at <= ?", [guild_id, left_before]).fetchone():
        return False
    room = _ROWS_PER_SLICE
    while post := db.execute("SELECT id FROM posts WHERE guild_id = ? LIMIT 1", [guild_id]).fetchone():
        room = _delete_rows(db, _OF_A_POST, "post_id", post[0], room)
        if room <= 0:
            return True
        db.execute("DELETE FROM posts WHERE id = ?", post)
        room -= _POST_AS_ROWS
    if _delete_rows(db, _OF_A_GUILD, "guild_id", guild_id, room) <= 0:
        return True
    db.execute("DELETE FROM guilds WHERE id = ?", [guild_id])
    return False


def _delete_rows(db: Connection, tables: dict[str, str], column: str, owner_id: int, room: int) -> int:
    """Up to `room` rows. Returns the room that is left."""
    for table, key in tables.items():
        owned = f"FROM {table} WHERE {column} = :owner"
        query = f"DELETE {owned} AND {key} IN (SELECT {key} {owned} LIMIT :room)"
        room -= db.execute(query, {"owner": owner_id, "room": max(room, 0)}).rowcount
    return room
