"""How long members wait while the bot does slow work: purging a departed server, slow hints, and a regrade."""

import asyncio
import os
import signal
import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import count
from time import monotonic

from benchmarks.filling import ServerSize, fill
from benchmarks.report import ms, percentile, table
from benchmarks.rig import payloads
from benchmarks.rig.members import SETTER, Posted, hint, is_solve, post_sample, submission
from benchmarks.rig.payloads import GUILD
from benchmarks.rig.process import BotProcess, open_rig, until

_FULL = ServerSize(10_000, 50_000, 1_000_000)
_OTHER_GUILD = 10
_HINT_TAKERS = range(100, 103)  # too few for a backlog, which would spare the boards their pictures
_REGRADED = 5000
_PAUSE = 0.05
_BOARD = payloads.command("leaderboard", {})


def run(size: float) -> None:
    rows = [
        *asyncio.run(_purge(ServerSize(*(round(n * size) for n in vars(_FULL).values())))),
        *asyncio.run(_slow_hints()),
    ]
    rows += asyncio.run(_regrade(round(_REGRADED * size)))
    columns = ("Meanwhile", "Wall / the bot's CPU (s)", "Request", "Sent", "Median (ms)", "Slowest (ms)")
    table("Others' requests during slow work (aim: delayed by under 500 ms)", columns, rows)


async def _purge(size: ServerSize) -> list[tuple[object, ...]]:
    async with open_rig() as bot:
        await bot.start()
        await post_sample(bot, "masyu")
        await bot.stop()
        fill(bot.database, size)
        bot.discord.guild_ids = [_OTHER_GUILD]
        await bot.start()
        post = await post_sample(bot, "masyu")
        await until(lambda: not bot.query("SELECT 1 FROM posts WHERE awaits_path"), 60)
        await bot.discord.ask(1, _BOARD)  # a new worker has yet to load its fonts
        end = monotonic() + 2
        quiet = await _meanwhile(bot, post, "Nothing", lambda: monotonic() < end, 1000)
        with closing(sqlite3.connect(bot.database)) as db, db:
            db.execute("UPDATE guilds SET left_at = 1 WHERE id = ?", [GUILD])
        await until(lambda: not bot.query("SELECT 1 FROM posts WHERE id = 1"), 70)  # it begins on the minute
        name = f"Purging {size.puzzles:,} puzzles and {size.attempts:,} attempts"
        return quiet + await _meanwhile(bot, post, name, lambda: bot.query("SELECT 1 FROM guilds WHERE left_at"), 10**4)


async def _slow_hints() -> list[tuple[object, ...]]:
    async with open_rig() as bot:
        await bot.start()
        post = await post_sample(bot, "masyu")
        await until(lambda: not bot.query("SELECT 1 FROM posts WHERE awaits_path"), 60)
        before = set(bot.workers())
        await bot.discord.ask(_HINT_TAKERS[-1] + 1, hint(post))
        for worker in set(bot.workers()) - before:
            os.kill(worker, signal.SIGSTOP)  # so that hints are slow, however good they get
        hints = [await bot.discord.send(member, hint(post)) for member in _HINT_TAKERS]
        end = monotonic() + 7
        rows = await _meanwhile(bot, post, "Hints that take 7 s", lambda: monotonic() < end, 1000)
        assert not any(each.answered for each in hints)
        return rows


async def _regrade(solvers: int) -> list[tuple[object, ...]]:
    async with open_rig() as bot:
        await bot.start()
        wrong, other = await post_sample(bot, "masyu"), await post_sample(bot, "lits")
        answer = submission(wrong.reference, wrong.code)
        rush = [await bot.discord.send(10**5 + member, answer) for member in range(solvers)]
        await asyncio.gather(*(each.end() for each in rush))
        await until(lambda: not bot.query("SELECT 1 FROM posts WHERE awaits_path"), 60)
        await bot.discord.ask(1, _BOARD)
        with closing(sqlite3.connect(bot.database)) as db, db:  # as if the key had been wrong all along
            db.executescript("UPDATE attempts SET correct = 0; DELETE FROM solves;")
        correction = payloads.command("setter code", {"puzzle": wrong.reference, "code": wrong.code})
        regrade = await bot.discord.send(SETTER, correction)
        return await _meanwhile(bot, other, f"Regrading {solvers:,} solvers", lambda: not regrade.answered, 1000)


async def _meanwhile(
    bot: BotProcess, post: Posted, name: str, goes_on: Callable[[], object], first_member: int
) -> list[tuple[object, ...]]:
    start, cpu = monotonic(), bot.cpu_seconds()
    seconds: dict[str, list[float]] = {"/submit": [], "/leaderboard": []}
    for member in count(first_member):
        solved = await bot.discord.ask(member, submission(post.reference, post.code))
        board = await bot.discord.ask(member, _BOARD)
        assert is_solve(solved)
        assert board.reply["attachments"], "the board lacks its picture"
        seconds["/submit"].append(solved.seconds)
        seconds["/leaderboard"].append(board.seconds)
        if not goes_on():
            break
        await asyncio.sleep(_PAUSE)
    spent = f"{monotonic() - start:.1f} / {bot.cpu_seconds() - cpu:.1f}"
    return [(name, spent, kind, len(s), ms(percentile(s, 0.5)), ms(max(s))) for kind, s in seconds.items()]
