"""The open database: one connection that writes, two that read, and the lock that keeps a second bot out.

Queries are plain functions of a connection. A whole transaction of them runs on the connection's thread in one hop,
so nothing can come between a check and the write that rests on it.
"""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from db.connection import Connection
from db.schema import migrate, migrations
from puzzles.errors import InputError

_T = TypeVar("_T")
_Write = tuple[Callable[[sqlite3.Connection], Any], Future[Any]]

_WRITER_SETTINGS = """
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 33554432;
"""
_MAX_GROUP = 64


@dataclass
class Database:
    path: Path
    _writer: Connection
    _reader: Connection
    _bulk_reader: Connection
    _resources: AsyncExitStack
    _waiting: deque[_Write] = field(default_factory=deque)

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Create or upgrade the file."""
        async with AsyncExitStack() as resources:

            async def connect(settings: str) -> Connection:
                connection = Connection(path)
                await resources.enter_async_context(connection)
                await connection.executescript(f"PRAGMA temp_store = MEMORY; {settings}")
                return connection

            try:
                resources.callback(_lock(path).close)
                await asyncio.to_thread(migrate, path, migrations())
                writer = await connect(_WRITER_SETTINGS)
                reader, bulk_reader = [await connect("PRAGMA query_only = ON;") for _ in range(2)]
            except (sqlite3.Error, OSError) as error:
                raise InputError(
                    f"Could not open the database {path}: {error}. "
                    "Check that GRIDPROOF_DATABASE names a gridproof file, in a folder that the bot can write to."
                ) from None
            return cls(path, writer, reader, bulk_reader, resources.pop_all())

    async def close(self) -> None:
        await self._resources.aclose()

    async def read(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        """Run `work` on one snapshot. It never waits for a write."""
        return await self._reader.call(partial(_in_snapshot, work))

    async def scan(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        """As `read`, for work on many rows, so that a run on the leaderboards cannot hold up a form."""
        return await self._bulk_reader.call(partial(_in_snapshot, work))

    async def write(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        """Run `work` atomically, and return once it is on disk. Writes that wait together share one commit."""
        outcome: Future[_T] = Future()
        self._waiting.append((work, outcome))
        await self._writer.call(partial(self._commit_through, outcome))
        return outcome.result()

    def _commit_through(self, outcome: Future[Any], db: sqlite3.Connection) -> None:
        while not outcome.done():
            _commit(db, [self._waiting.popleft() for _ in range(min(len(self._waiting), _MAX_GROUP))])


def _lock(path: Path) -> sqlite3.Connection:
    """SQLite's own file lock works on every platform, and ends with the process however that dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise InputError(
            f"Another gridproof is running on {path}. Stop it first, or set GRIDPROOF_DATABASE to another file."
        ) from None
    return lock


def _in_snapshot(work: Callable[[sqlite3.Connection], _T], db: sqlite3.Connection) -> _T:
    db.execute("BEGIN")
    try:
        return work(db)
    finally:
        db.rollback()


def _commit(db: sqlite3.Connection, group: list[_Write]) -> None:
    """A write that raises is undone alone. If the commit fails, they all fail."""
    try:
        db.execute("BEGIN IMMEDIATE")
        endings = [_try_write(db, *write) for write in group]
        db.execute("COMMIT")
    except Exception as error:
        with suppress(sqlite3.Error):
            db.rollback()
        endings = [partial(outcome.set_exception, error) for _, outcome in group]
    for end in endings:
        end()


def _try_write(
    db: sqlite3.Connection, work: Callable[[sqlite3.Connection], _T], outcome: Future[_T]
) -> Callable[[], None]:
    db.execute("SAVEPOINT write")
    try:
        return partial(outcome.set_result, work(db))
    except Exception as error:
        if not db.in_transaction:  # a full disk takes the whole transaction with it
            raise
        db.execute("ROLLBACK TO write")
        return partial(outcome.set_exception, error)
