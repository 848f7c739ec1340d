"""SIGKILL in the middle of writes, many times over.

The victim is the bot's use cases and database without its Discord client, forked afresh each time, since the whole bot
takes seconds to start. It acknowledges a solve where the bot would reply. `crashes` kills the whole bot, less often.
"""

import asyncio
import multiprocessing
import os
import signal
import sqlite3
from contextlib import closing, suppress
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from benchmarks.report import table
from benchmarks.rig.local import open_app, request_of
from benchmarks.rig.members import Posted, post_sample
from benchmarks.rig.process import open_rig
from bot.services import solving
from db.backup import backup

_KILLS = 1000
_SENDERS = 8
_LONGEST_LIFE = 0.05  # seconds after its first solve
_MEMBERS_PER_LIFE = 100_000


def run(size: float) -> None:
    kills, random, told = round(_KILLS * size), Random(1), set()
    with TemporaryDirectory(prefix="gridproof-bench-") as folder:
        database = Path(folder) / "gridproof.db"
        post = asyncio.run(_prepare(database))
        start, cpu = monotonic(), _victims_cpu()
        for life in range(1, kills + 1):
            told |= _live_and_die(database, post, life * _MEMBERS_PER_LIFE, random.uniform(0, _LONGEST_LIFE))
        seconds, cpu = monotonic() - start, _victims_cpu() - cpu
        with closing(sqlite3.connect(database)) as db:
            solvers = {member for (member,) in db.execute("SELECT user_id FROM solves")}
            correct = [member for (member,) in db.execute("SELECT user_id FROM attempts WHERE correct")]
            faults = [*db.execute("PRAGMA integrity_check"), *db.execute("PRAGMA foreign_key_check")]
    rows = [
        ("Solves acknowledged", f"{len(told):,}"),
        ("Of those, lost", len(told - solvers)),
        ("Stored, and killed before they were acknowledged", f"{len(solvers - told):,}"),
        ("Each solve has exactly one correct attempt", sorted(correct) == sorted(solvers)),
        ("The file is whole", faults == [("ok",)]),
        ("Wall / CPU (s)", f"{seconds:.0f} / {cpu:.0f}"),
    ]
    table(f"SIGKILL at {kills:,} random moments, with {_SENDERS} members writing", ("Measure", "Result"), rows)


def _victims_cpu() -> float:
    return os.times().children_user + os.times().children_system


async def _prepare(database: Path) -> Posted:
    async with open_rig() as bot:
        await bot.start()
        post = await post_sample(bot, "masyu")
        await bot.stop()
        backup(bot.database, database)
        return post


def _live_and_die(database: Path, post: Posted, first_member: int, seconds: float) -> set[int]:
    """The members who were told of their solves. Only the next victim recovers the file, as after a real crash."""
    forking = multiprocessing.get_context("fork")
    heard, said = forking.Pipe(duplex=False)
    victim = forking.Process(target=lambda: asyncio.run(_take_solves(database, post, first_member, said)))
    victim.start()
    said.close()
    told = {heard.recv()}
    sleep(seconds)
    victim.kill()
    victim.join()
    assert victim.exitcode == -signal.SIGKILL, "it failed by itself"
    with heard, suppress(EOFError):
        while True:
            told.add(heard.recv())
    return told


async def _take_solves(database: Path, post: Posted, first_member: int, said: Connection) -> None:
    members = count(first_member)
    async with open_app(database) as app:

        async def send() -> None:
            for member in members:
                assert (await solving.submit(request_of(app, member), post.reference, post.code)).solve
                said.send(member)

        await asyncio.gather(*(send() for _ in range(_SENDERS)))
