"""Exports as files that Discord will take."""

import gzip
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import chain
from pathlib import Path

from db import exports, member_export
from db.exports import Record

_LARGEST_PLAIN = 4_000_000
_SLACK = 0.9  # of the limit, since the compressor holds some back


def export_guild(database: Path, guild_id: int, limit: int) -> dict[str, bytes]:
    return _files("server", exports.of_guild(database, guild_id), limit)


def export_member(database: Path, guild_id: int, user_id: int, limit: int) -> dict[str, bytes]:
    return _files("my-data", member_export.of_member(database, guild_id, user_id), limit)


def _files(name: str, records: Iterable[Record], limit: int) -> dict[str, bytes]:
    """One file or, if that would be over `limit` bytes, several that are each whole JSON."""
    parts = list(_parts(iter(records), int(limit * _SLACK)))
    if len(parts) > 1:
        return {f"{name}-{number}-of-{len(parts)}.json.gz": data for number, (data, _) in enumerate(parts, 1)}
    data, plain_size = parts[0]
    if plain_size > min(_LARGEST_PLAIN, limit):
        return {f"{name}.json.gz": data}
    return {f"{name}.json": gzip.decompress(data)}


def _parts(records: Iterator[Record], room: int) -> Iterator[tuple[bytes, int]]:
    """Each part gzipped, with its size before that."""
    for first in records:
        packed = BytesIO()
        with gzip.open(packed, "wb", compresslevel=6) as file:
            pieces = exports.as_json(_until_full(chain([first], records), packed, room))
            size = sum(file.write(piece.encode()) for piece in pieces)
        yield packed.getvalue(), size


def _until_full(records: Iterator[Record], packed: BytesIO, room: int) -> Iterator[Record]:
    for record in records:
        yield record
        if packed.tell() >= room:
            return
