"""The one use of aiosqlite's private parts: running a whole function on a connection's thread."""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

import aiosqlite

_T = TypeVar("_T")

_LOCKED_SECONDS = 5.0  # how long a write waits for another program


class Connection(aiosqlite.Connection):
    def __init__(self, path: Path) -> None:
        connect = partial(
            sqlite3.connect, path, timeout=_LOCKED_SECONDS, detect_types=sqlite3.PARSE_DECLTYPES, isolation_level=None
        )
        super().__init__(connect, iter_chunk_size=64)

    async def call(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        return cast("_T", await self._execute(work, self._conn))  # type: ignore[no-untyped-call]
