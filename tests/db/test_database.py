import asyncio
import sqlite3
from contextlib import closing

import pytest

from db import guilds
from db.backup import backup
from db.database import Database
from db.guilds import Guild
from db.schema import migrate, migrations
from puzzles.errors import InputError


@pytest.fixture
async def db(tmp_path):
    opened = await Database.open(tmp_path / "new folder" / "bot.db")
    yield opened
    await opened.close()


def query(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


async def test_it_is_created_durable_and_with_foreign_keys(db):
    pragmas = ("journal_mode", "synchronous", "foreign_keys")
    assert await db.write(lambda c: [c.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas]) == ["wal", 2, 1]


async def test_writes_share_commits_and_a_failed_one_is_undone_alone(db):
    statements = []
    await db.write(lambda c: c.set_trace_callback(statements.append))

    def save(number):
        def work(c):
            guilds.save(c, Guild(number))
            return 1 / (number % 10)

        return db.write(work)

    results = await asyncio.gather(*map(save, range(200)), return_exceptions=True)
    assert [n for n, result in enumerate(results) if isinstance(result, ZeroDivisionError)] == list(range(0, 200, 10))
    assert query(db.path, "SELECT id FROM guilds") == [(number,) for number in range(200) if number % 10]
    assert statements.count("COMMIT") < 200


async def test_the_reader_cannot_write(db):
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        await db.read(lambda c: guilds.save(c, Guild(1)))


async def test_a_backup_of_a_live_database_can_be_restored(db, tmp_path):
    await db.write(lambda c: guilds.save(c, Guild(1, timezone="Asia/Tokyo")))
    backup(db.path, tmp_path / "copy.db")
    restored = await Database.open(tmp_path / "copy.db")
    try:
        assert (await restored.read(lambda c: guilds.get(c, 1))).timezone == "Asia/Tokyo"
        assert await restored.read(lambda c: c.execute("PRAGMA journal_mode").fetchone()) == ("wal",)
    finally:
        await restored.close()
    for source, target in (
        (tmp_path / "none.db", tmp_path / "a"),
        (db.path, db.path),
        (db.path, tmp_path / "no" / "a"),
    ):
        with pytest.raises(InputError):
            backup(source, target)


def test_a_migration_takes_a_backup_and_is_atomic(tmp_path):
    path, current = tmp_path / "bot.db", migrations()
    migrate(path, current)
    with pytest.raises(sqlite3.OperationalError):
        migrate(path, [*current, "CREATE TABLE a (x);", "CREATE TABLE b (x); not sql;"])
    assert query(path, "PRAGMA user_version") == [(len(current),)]
    assert not query(path, "SELECT 1 FROM sqlite_master WHERE name IN ('a', 'b')")

    migrate(path, [*current, "CREATE TABLE a (x);"])
    assert query(path, "SELECT * FROM a") == []
    assert query(tmp_path / f"bot.db.format-{len(current)}.bak", "PRAGMA user_version") == [(len(current),)]


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("PRAGMA user_version = 99", "newer gridproof"),
        ("CREATE TABLE a (x)", "another program"),
        (None, "not a database"),
    ],
)
async def test_a_file_that_is_not_ours_to_change_is_refused_untouched(tmp_path, sql, expected):
    path = tmp_path / "bot.db"
    query(path, sql) if sql else path.write_text("Just some notes, and no database at all.")
    before = path.read_bytes()
    with pytest.raises(InputError, match=expected):
        await Database.open(path)
    assert path.read_bytes() == before
