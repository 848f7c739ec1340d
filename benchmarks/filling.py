"""Fills a database with one very large server, whose every puzzle is a copy of its first."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.rig.payloads import GUILD
from bot.services.times import HOUR, SECOND

FIRST_MEMBER = 10**17  # as long as Discord's ids
SERIES = "Series 1"

_BETWEEN_PUZZLES = 6 * HOUR
_SERIES_LENGTH = 365
_SETTERS = 200
_WRONG_SHARE = 0.3


@dataclass(frozen=True)
class ServerSize:
    puzzles: int
    members: int
    attempts: int


def fill(path: Path, size: ServerSize) -> None:
    """The last puzzle is the busiest: a tenth of all members have tried it."""
    random = Random(1)
    members = range(FIRST_MEMBER, FIRST_MEMBER + size.members)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA cache_size = -400000")
        db.executemany("INSERT INTO members VALUES (?, ?, ?, 0)", ((GUILD, m, f"member{m}") for m in members))
        [(now,)] = db.execute("SELECT posted_at FROM posts")
        left = size.attempts
        for number in range(size.puzzles, 1, -1):
            posted_at = now - (size.puzzles - number + 1) * _BETWEEN_PUZZLES
            _copy_post(db, number, posted_at)
            budget = size.members // 10 if number == size.puzzles else left // (number - 1)
            left -= budget
            _play(db, number, posted_at, random.sample(members, budget), random)


def _copy_post(db: sqlite3.Connection, number: int, posted_at: int) -> None:
    same = "guild_id, state, level, channel_id, author, genre, codes, code_form, instructions, rules_text"
    own = {
        "id": number,
        "number": number,
        "message_id": number,
        "created_at": posted_at,
        "posted_at": posted_at,
        "setter_id": FIRST_MEMBER + number % _SETTERS,
        "title": f"Puzzle number {number}",
        "series": f"Series {number // _SERIES_LENGTH}",
        "tags": '["daily"]' if number % 4 == 0 else '["extra", "hard"]',
    }
    values = ", ".join(f":{column}" for column in own)
    db.execute(f"INSERT INTO posts ({same}, {', '.join(own)}) SELECT {same}, {values} FROM posts WHERE id = 1", own)


def _play(db: sqlite3.Connection, post_id: int, posted_at: int, players: list[int], random: Random) -> None:
    for user_id in players:
        elapsed, correct = random.randrange(30 * SECOND, _BETWEEN_PUZZLES), random.random() > _WRONG_SHARE
        at = posted_at + elapsed
        attempt = db.execute(
            "INSERT INTO attempts (post_id, user_id, at, is_code, answer, correct) VALUES (?, ?, ?, 1, ?, ?)",
            [post_id, user_id, at, str(random.randrange(10**9)), correct],
        )
        if correct:
            db.execute(
                "INSERT INTO solves (post_id, user_id, guild_id, at, attempt_id, elapsed, hints, wrong, points) "
                "VALUES (?, ?, ?, ?, ?, ?, 0, 0, 100)",
                [post_id, user_id, GUILD, at, attempt.lastrowid, elapsed],
            )
