"""Code submissions against a bare insert and commit, both in WAL mode and synced at every commit."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count, islice
from statistics import median
from time import perf_counter

import aiosqlite

from benchmarks.report import table
from benchmarks.rig.local import open_app, request_of
from benchmarks.rig.members import post_sample
from benchmarks.rig.process import open_rig
from bot.services import solving

_ROUNDS, _EACH = 5, 500
_AT_ONCE = (1, 10, 100)
_NEW_MEMBERS = count(1000)


async def compare() -> None:
    async with open_rig() as bot:
        await bot.start()
        post = await post_sample(bot, "masyu")
        await bot.stop()
        async with open_app(bot.database) as app, aiosqlite.connect(bot.folder / "bare.db") as bare:
            await bare.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE answers (user_id, answer);"
            )

            async def insert(user_id: int) -> None:
                await bare.execute("INSERT INTO answers VALUES (?, ?)", [user_id, post.code])
                await bare.commit()

            async def submit(user_id: int) -> None:
                outcome = await solving.submit(request_of(app, user_id), post.reference, post.code)
                assert outcome.solve
                assert outcome.counted

            rows = []
            for at_once in _AT_ONCE:
                rates = []
                for _ in range(_ROUNDS):  # in turns, so that a slow spell of the disk falls on both
                    rates.append([await _rate(insert, at_once), await _rate(submit, at_once)])
                inserts, solves = map(median, zip(*rates, strict=True))
                rows.append((at_once, inserts, solves))
    # Bare senders that run at once share their commits too, so the lone one is the only one with a commit each.
    lone = rows[0][1]
    table(
        "Throughput, a second (aim: half of a bare insert and commit)",
        ("Senders at once", "Correct codes", "Bare inserts", "Ratio to a lone bare sender", "Ratio to as many"),
        [(n, f"{ours:,.0f}", f"{bare:,.0f}", f"{ours / lone:.2f}", f"{ours / bare:.2f}") for n, bare, ours in rows],
    )


async def _rate(write: Callable[[int], Awaitable[None]], at_once: int) -> float:
    members = islice(_NEW_MEMBERS, _EACH)

    async def send() -> None:
        for member in members:
            await write(member)

    start = perf_counter()
    await asyncio.gather(*(send() for _ in range(at_once)))
    return _EACH / (perf_counter() - start)
