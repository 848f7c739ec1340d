"""Brings a database file up to this release's format."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from db.backup import backup, read_only
from puzzles.errors import InputError

_log = logging.getLogger(__name__)

_OLDEST_SQLITE = (3, 35)  # for RETURNING, MATERIALIZED, and an upsert that names no key


def migrations() -> list[str]:
    """The scripts in order. A database's `user_version` is how many of them it has had."""
    scripts = sorted((files("db") / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def migrate(path: Path, scripts: Sequence[str]) -> None:
    """Create the file, or back it up and apply all the scripts that it lacks in one transaction."""
    _require_sqlite()
    version = _version(path)
    if version > len(scripts):
        raise InputError(
            f"{path} was written by a newer gridproof (format {version}; this one knows {len(scripts)}). "
            "Upgrade gridproof, or restore a backup. The file was not changed."
        )
    if version == len(scripts):
        return
    if version:
        copy = path.with_name(f"{path.name}.format-{version}.bak")
        backup(path, copy)
        _log.info("Upgrading the database from format %d. The old one is kept as %s.", version, copy)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("\n".join(["BEGIN;", *scripts[version:], f"PRAGMA user_version = {len(scripts)};", "COMMIT;"]))


def _require_sqlite() -> None:
    needed = f"gridproof needs SQLite {'.'.join(map(str, _OLDEST_SQLITE))} or later, with its JSON functions"
    refusal = InputError(f"{needed}. This Python has {sqlite3.sqlite_version}. Use a newer Python or the Docker image.")
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise refusal
    with closing(sqlite3.connect(":memory:")) as db:
        try:
            db.execute("SELECT json('1')")  # optional before 3.38
        except sqlite3.OperationalError:
            raise refusal from None


def _version(path: Path) -> int:
    if not path.exists():
        return 0
    with closing(read_only(path)) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if not version and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise InputError(f"{path} is another program's database. Set GRIDPROOF_DATABASE to a new file.")
    return version
