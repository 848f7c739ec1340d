"""Takes up a database that an earlier demo left. The simulated channels are not in it, so cards are posted again."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.services.times import SECOND
from db import posts
from db.backup import read_only
from gridproof.demo.history import TIMED_ID, TODAY_ID, DemoStart
from gridproof.demo.server import Server
from puzzles.errors import InputError

_LATEST = "SELECT max(at) FROM (SELECT at FROM audit UNION ALL SELECT at FROM attempts)"
_SHOWN = "SELECT id FROM posts WHERE channel_id = ? AND state IN ('open', 'closed') ORDER BY number"


async def resume(server: Server, database: Path) -> DemoStart:
    await server.move_to(max(datetime.now(UTC), _left_off(server, database)), database)
    read = server.bot.app.db.read
    await server.bot.app.db.write(lambda db: db.execute("UPDATE posts SET message_id = NULL").rowcount)
    for (post_id,) in await read(lambda db: db.execute(_SHOWN, [server.channel.id]).fetchall()):
        await server.bot.courier.put_up(post_id)
    today, timed = await read(lambda db: [posts.get(db, TODAY_ID), posts.get(db, TIMED_ID)])
    assert today
    assert timed
    return DemoStart([server.ann, server.bob, server.sam], today, timed)


def _left_off(server: Server, database: Path) -> datetime:
    """A real bot's file is refused: the demo is in none of its servers, and would come to delete their data."""
    try:
        with closing(read_only(database)) as db:
            is_ours = db.execute("SELECT id FROM guilds").fetchall() == [(server.guild.id,)]
            if is_ours and db.execute("SELECT 1 FROM posts WHERE id = ? AND number", [TODAY_ID]).fetchone():
                return datetime.fromtimestamp(db.execute(_LATEST).fetchone()[0] / SECOND, UTC)
    except sqlite3.Error:
        pass
    raise InputError(f"{database} is not the database of a demo that finished setting up. Name a new file.")
