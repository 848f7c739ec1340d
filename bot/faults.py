"""Faults, as the log is told of them: without a token, a code or a solution."""

import logging
import sqlite3
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from puzzles.errors import InputError

_log = logging.getLogger(__name__)

RESTARTING = "The bot is restarting. Nothing was counted, so try again in a minute."


def describe(error: BaseException) -> str:
    """Where it happened, and what kind it is. Its message is left out unless it cannot quote a user's data."""
    name = type(error).__name__
    if status := getattr(error, "status", None):
        return f"{name}: HTTP {status}, error {getattr(error, 'code', 0)}"
    if isinstance(error, sqlite3.Error | OSError):
        return f"{name}: {error}"
    if isinstance(error, InputError):
        return name
    in_worker = [line for line in str(getattr(error, "traceback", "")).splitlines() if line.startswith('  File "')]
    return "\n".join([name, *in_worker, "".join(traceback.format_tb(error.__traceback__)).rstrip()])


@contextmanager
def surviving(task: str) -> Iterator[None]:
    """A background loop ends for good at the first exception that escapes it."""
    try:
        yield
    except Exception as error:
        _log.error("Could not %s, and will try again: %s", task, describe(error))
