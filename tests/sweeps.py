"""Splits a long test into a quick part, which always runs, and the rest, which `make sweep` runs."""

from zlib import crc32

import pytest


def swept(value, id_=None):
    return pytest.param(value, id=id_, marks=pytest.mark.sweep)


def one_in(count, named):
    """Parameters from a dict. Each name alone decides whether it is quick, so a new one moves no other."""
    return [
        swept(value, name) if crc32(name.encode()) % count else pytest.param(value, id=name)
        for name, value in named.items()
    ]


def with_ids(records):
    return {record["id"]: record for record in records}
