"""Describes a fault for the log, without a token, a code or a solution."""

import sqlite3
import traceback

from puzzles.errors import InputError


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
