"""Copies a database, even while a bot is writing to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from puzzles.errors import InputError


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def backup(source: Path, target: Path) -> None:
    """Write one self-contained file. It appears whole or not at all."""
    if not source.is_file():
        raise InputError(f"There is no database at {source}. Set GRIDPROOF_DATABASE to the bot's file.")
    if target.resolve() == source.resolve() or target.is_dir():
        raise InputError(f"{target} is the database itself, or a folder. Name a new file for the copy.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        with closing(read_only(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        if partial.is_file():
            partial.unlink()
        raise InputError(f"Could not copy {source} to {target}: {error}. Check the path and the free space.") from None
