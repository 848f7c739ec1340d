"""Compares an upload with the puzzles that others have stored."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bot.jobs.likeness import Likeness, compare
from bot.jobs.silhouettes import Silhouette, silhouette
from bot.jobs.stored import Files, open_key, open_proved
from db.posts import Asset
from puzzles.errors import InputError


def compare_with_rivals(upload: Silhouette, rivals: Mapping[int, Files]) -> dict[int, Likeness]:
    """By the id of each post."""
    silhouettes = {post_id: found for post_id, files in rivals.items() if (found := _stored_silhouette(files))}
    return dict(zip(silhouettes, compare(upload, list(silhouettes.values())), strict=True))


def _stored_silhouette(files: Files) -> Silhouette | None:
    with suppress(InputError):  # one damaged puzzle must not stop every upload
        if Asset.PUZZLE in files:
            puzzle, solution = open_proved(files)
            return silhouette(puzzle, [solution])
        if keyed := open_key(files).as_puzzle():
            return replace(silhouette(keyed[0], [keyed[1]]), clues={})  # a key's stand-in puzzle has no real clues
    return None
