"""Maps a table's rows to a dataclass whose fields are its columns."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from enum import StrEnum
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

_Row = TypeVar("_Row", bound="DataclassInstance")

Parameters = Sequence[object] | Mapping[str, object]

sqlite3.register_converter("BOOLEAN", lambda data: data != b"0")
sqlite3.register_converter("LIST_TEXT", lambda data: () if data == b"[]" else tuple(json.loads(data.decode())))


AMONG = "IN (SELECT value FROM json_each(?))"
"""Follows a column, and takes a tuple of any length through `stored`."""


def register_enum(kind: type[StrEnum]) -> None:
    """Read columns declared as, say, `STATE_TEXT` as members of `State`."""
    sqlite3.register_converter(f"{kind.__name__}_TEXT", lambda data: kind(data.decode()))


def stored(value: object) -> object:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, tuple) else value


class SqlTable(Generic[_Row]):
    """`where` and `order` are always SQL written in this package. Values go in as parameters."""

    def __init__(self, name: str, row: type[_Row], key: Sequence[str] = ()) -> None:
        self._row = row
        self.columns = [field.name for field in fields(row)]
        names = ", ".join(self.columns)
        self._select = f"SELECT {names} FROM {name} WHERE "
        self._insert = f"INSERT INTO {name} ({names}) VALUES ({', '.join('?' * len(self.columns))})"
        if key:
            changes = (f"{column} = excluded.{column}" for column in self.columns if column not in key)
            self._insert += f" ON CONFLICT ({', '.join(key)}) DO UPDATE SET {', '.join(changes)}"

    def all(self, db: sqlite3.Connection, where: str, parameters: Parameters = ()) -> list[_Row]:
        return [self._row(*row) for row in db.execute(self._select + where, parameters)]

    def one(self, db: sqlite3.Connection, where: str, parameters: Parameters = ()) -> _Row | None:
        row = db.execute(f"{self._select}{where} LIMIT 1", parameters).fetchone()
        return self._row(*row) if row else None

    def save(self, db: sqlite3.Connection, row: _Row) -> None:
        """Insert the row or, if the table was given a key, update the one that has it."""
        db.execute(self._insert, [stored(getattr(row, column)) for column in self.columns])

    def save_all(self, db: sqlite3.Connection, rows: Iterable[_Row]) -> None:
        db.executemany(self._insert, ([stored(getattr(row, column)) for column in self.columns] for row in rows))
