import sqlite3
import threading

import pytest

from db.connection import Connection
from db.database import Database
from puzzles.errors import InputError


async def test_aiosqlites_private_parts_still_run_a_function_on_the_connections_own_thread(tmp_path):
    def look(db):
        return type(db), threading.get_ident(), db.execute("PRAGMA busy_timeout").fetchone()

    async with Connection(tmp_path / "any.db") as connection:
        (kind, thread, timeout), again = await connection.call(look), await connection.call(look)
        with pytest.raises(sqlite3.OperationalError):
            await connection.call(lambda db: db.execute("nonsense"))
    assert (kind, timeout) == (sqlite3.Connection, (5000,))
    assert threading.get_ident() != thread == again[1]


async def test_an_old_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(InputError, match=r"needs SQLite 3\.35"):
        await Database.open(tmp_path / "bot.db")
    assert not (tmp_path / "bot.db").exists()
