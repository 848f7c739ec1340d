"""What a running bot does when it is killed, stopped, started twice, backed up, or let down by its disk or a worker."""

import asyncio
import os
import resource
import signal
import sqlite3
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from time import monotonic

from benchmarks.crashes import kill_often
from benchmarks.report import table
from benchmarks.rig.members import SETTER, Posted, heavy_upload, is_solve, post_sample, submission
from benchmarks.rig.process import BotProcess, open_rig, until
from benchmarks.rig.stand_in import Exchange

_KILLS = 50
_MEMBER = 1000

_Finding = tuple[bool, str]
_Trial = Callable[[BotProcess, Posted], Awaitable[_Finding]]


def run() -> None:
    table(f"SIGKILL at {_KILLS} random moments", ("Measure", "Count"), asyncio.run(kill_often(_KILLS)).items())
    rows = ((name, *asyncio.run(_try(trial))) for name, trial in _TRIALS.items())
    table("Other faults", ("Fault", "Passed", "What happened"), rows)


async def _try(trial: _Trial) -> tuple[str, str]:
    async with open_rig() as bot:
        await bot.start()
        post = await post_sample(bot, "masyu")
        await until(lambda: not bot.query("SELECT 1 FROM posts WHERE awaits_path UNION SELECT 1 FROM news"), 60)
        passed, story = await trial(bot, post)
        is_discreet = not any(secret in bot.log for secret in (post.code, post.code.replace(",", ""), "penpa"))
        return "yes" if passed and is_discreet and "Traceback" not in bot.log else "NO", story


async def _send_drawings(bot: BotProcess, post: Posted, members: int) -> list[Exchange]:
    sent = [await bot.discord.send(_MEMBER + n, submission(post.reference, post.drawing)) for n in range(members)]
    await until(lambda: all(each.acknowledged for each in sent), 10)
    return sent


async def _stop_in_a_rush(bot: BotProcess, post: Posted, send_signal: Callable[[int, int], None]) -> _Finding:
    sent = await _send_drawings(bot, post, 100)
    in_hand, start = sum(not each.answered for each in sent), monotonic()
    send_signal(bot.pid, signal.SIGTERM)
    code, seconds, left = await bot.exit_code(), monotonic() - start, await bot.left_behind()
    solved = sum(map(is_solve, sent))
    story = f"{solved} of {len(sent)} solved ({in_hand} in hand); exit {code} in {seconds:.1f} s; {left} processes left"
    return (solved, code, left) == (len(sent), 0, 0), story


async def _stop_in_a_proof(bot: BotProcess, _: Posted, how: signal.Signals) -> _Finding:
    upload = await bot.discord.send(SETTER, heavy_upload())
    await asyncio.sleep(3)
    assert not upload.answered, "the upload must outlast the bot"
    start = monotonic()
    code, seconds, left = await bot.stop(how), monotonic() - start, await bot.left_behind()
    told = f'; the setter is told "{upload.text}"' if upload.answered else ""
    is_tidy = how is signal.SIGKILL or (code == 0 and bool(told))
    return is_tidy and not left, f"exit {code} in {seconds:.1f} s; {left} processes left{told}"


async def _second_bot(bot: BotProcess, post: Posted) -> _Finding:
    second = BotProcess(bot.discord, bot.folder)
    await second.launch()
    code = await second.exit_code()
    is_refused = code != 0 and "Another gridproof is running" in second.log and bot.discord.logins == 1
    return is_refused and await _recovers(bot, post), f"exit {code} before it logs in; the first one carries on"


async def _backup(bot: BotProcess, post: Posted) -> _Finding:
    copy = bot.folder / "copy.db"
    sent = await _send_drawings(bot, post, 400)
    await sent[0].end()
    before = sum(map(is_solve, sent))
    backup = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from gridproof.cli import main; main()", "backup", copy),
        env=os.environ | {"GRIDPROOF_DATABASE": str(bot.database)},
        stdout=asyncio.subprocess.DEVNULL,
    )
    code = await backup.wait()
    await bot.stop(signal.SIGKILL)
    await bot.sweep()
    for file in bot.folder.glob(f"{bot.database.name}*"):
        file.unlink()
    copy.rename(bot.database)
    await bot.start()
    [(kept,)] = bot.query("SELECT count(*) FROM solves")
    is_whole = code == 0 and kept >= before and bot.query("PRAGMA integrity_check") == [("ok",)]
    story = f"{before} solves acknowledged before the copy began, {kept} in it; the restored bot takes new ones"
    return is_whole and await _recovers(bot, post, _MEMBER + len(sent)), story


async def _full_disk(bot: BotProcess, post: Posted) -> _Finding:
    """A limit on the size of its files stands in for one."""
    limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    refused = await bot.discord.ask(_MEMBER, submission(post.reference, post.code))
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)
    return await _costs_nothing(bot, post, refused)


async def _locked(bot: BotProcess, post: Posted) -> _Finding:
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        refused = await bot.discord.ask(_MEMBER, submission(post.reference, post.code))
    return await _costs_nothing(bot, post, refused)


async def _frozen_workers(bot: BotProcess, post: Posted) -> _Finding:
    _signal_workers(bot, signal.SIGSTOP)
    return await _costs_nothing(bot, post, await bot.discord.ask(_MEMBER, submission(post.reference, post.drawing)))


async def _killed_workers(bot: BotProcess, post: Posted) -> _Finding:
    _signal_workers(bot, signal.SIGSTOP)  # so that the drawing is sure to be waiting for one
    [sent] = await _send_drawings(bot, post, 1)
    await asyncio.sleep(0.5)
    _signal_workers(bot, signal.SIGKILL)
    is_counted_once = is_solve(await sent.end()) and bot.query("SELECT count(*) FROM attempts") == [(1,)]
    return is_counted_once, f'After {sent.seconds:.1f} s: "{sent.text.splitlines()[0]}"'


def _signal_workers(bot: BotProcess, how: signal.Signals) -> None:
    for pid in bot.workers():
        os.kill(pid, how)


async def _costs_nothing(bot: BotProcess, post: Posted, refused: Exchange) -> _Finding:
    is_free = not bot.query("SELECT 1 FROM attempts")
    return is_free and await _recovers(bot, post), f'After {refused.seconds:.1f} s: "{refused.text}"'


async def _recovers(bot: BotProcess, post: Posted, member: int = _MEMBER) -> bool:
    """Whether a solve is taken and announced."""
    solved = is_solve(await bot.discord.ask(member, submission(post.reference, post.drawing)))
    return solved and await until(lambda: not bot.query("SELECT 1 FROM news"), 15)


_TRIALS: dict[str, _Trial] = {
    "SIGTERM in a rush": lambda bot, post: _stop_in_a_rush(bot, post, os.kill),
    "SIGTERM to its workers too": lambda bot, post: _stop_in_a_rush(bot, post, os.killpg),
    "SIGTERM in a long proof": lambda bot, post: _stop_in_a_proof(bot, post, signal.SIGTERM),
    "SIGKILL in a long proof": lambda bot, post: _stop_in_a_proof(bot, post, signal.SIGKILL),
    "A second bot": _second_bot,
    "Backup under load, and restore": _backup,
    "A full disk": _full_disk,
    "A locked database": _locked,
    "A worker crashes": _killed_workers,
    "A worker hangs": _frozen_workers,
}
