"""A release rush, one member's heavy uploads, and the throughput of code submissions."""

import asyncio
from time import monotonic, process_time

from benchmarks import throughput
from benchmarks.report import ms, percentile, table
from benchmarks.rig.members import Posted, heavy_upload, hint, is_solve, post_sample, submission
from benchmarks.rig.process import BotProcess, open_rig, until
from benchmarks.rig.stand_in import Exchange

_CROWD = range(1000, 1500)
_UPLOADERS = range(20, 24)
_HINT_TAKERS = range(100, 190)
_FLOODER, _FLOOD = 30, 30
_BYSTANDERS = 100


def run() -> None:
    asyncio.run(_rush())
    asyncio.run(_flood())
    asyncio.run(throughput.compare())


async def _rush() -> None:
    async with open_rig() as bot:
        discord = bot.discord
        await bot.start(probe=True)
        post, hard = await post_sample(bot, "masyu"), await post_sample(bot, "shady-combination")
        uploads = [await discord.send(member, heavy_upload()) for member in _UPLOADERS]
        hints = [await discord.send(member, hint(hard)) for member in _HINT_TAKERS]
        await until(lambda: all(each.acknowledged for each in uploads + hints), 10)
        writes, cpu, start = discord.channel_writes, process_time(), monotonic()

        # Every fifth member sends a drawing, and every eleventh sends their answer twice.
        senders = [*_CROWD, *_CROWD[::11]]
        answers = (submission(post.reference, post.code if member % 5 else post.drawing) for member in senders)
        rush = [await discord.send(member, answer) for member, answer in zip(senders, answers, strict=True)]
        await asyncio.gather(*(each.end() for each in rush))
        cpu, end = process_time() - cpu, monotonic()
        waiting = [sum(not each.answered for each in work) for work in (uploads, hints)]
        await until(lambda: not bot.query("SELECT 1 FROM news"), 30)

        acknowledged = [each.acknowledged - each.sent for each in rush]
        codes = [each for member, each in zip(senders, rush, strict=True) if member % 5]
        [(stored, attempts)] = bot.query("SELECT (SELECT count(*) FROM solves), count(*) FROM attempts")
        firsts = sum("is the first" in message["content"] for message in discord.messages.values())
        # Over the burst alone: the quiet time while the last drawings are judged would flatter it.
        lags = bot.lags(start, max(each.answered for each in codes))
        rows = [
            ("Acknowledged, median / slowest (ms)", _spread(acknowledged), "under 3,000"),
            ("Codes answered, median / slowest (ms)", _spread([each.seconds for each in codes]), ""),
            ("Last drawing answered (ms)", ms(end - start), ""),
            ("Told correct / solves / attempts stored", f"{sum(map(is_solve, rush))} / {stored} / {attempts}", 500),
            (
                "Told 1st place / announced as first",
                f"{sum('**1st**' in e.text for e in rush if is_solve(e))} / {firsts}",
                1,
            ),
            ("Loop lag, 99th percentile / worst (ms)", f"{ms(percentile(lags, 0.99))} / {ms(max(lags))}", "under 100"),
            ("Channel messages and card edits", discord.channel_writes - writes, ""),
            ("Uploads / hints still in hand at the end", " / ".join(map(str, waiting)), ""),
            ("The stand-in's own CPU time, in its own process (ms)", ms(cpu), ""),
        ]
        table(f"Release rush: {len(_CROWD)} members, {len(rush)} submissions", ("Measure", "Result", "Aim"), rows)


async def _flood() -> None:
    async with open_rig() as bot:
        await bot.start()
        post = await post_sample(bot, "masyu")
        await until(lambda: not bot.query("SELECT 1 FROM posts WHERE awaits_path"), 60)
        quiet = await _one_by_one(bot, post, _CROWD[:_BYSTANDERS])
        flood = [await bot.discord.send(_FLOODER, heavy_upload()) for _ in range(_FLOOD)]
        await asyncio.sleep(1)
        loaded = await _one_by_one(bot, post, _CROWD[-_BYSTANDERS:])
        refused = sum("still working" in each.text for each in flood)
        running = sum(not each.answered for each in flood)
        table(
            f"One member sends {_FLOOD} heavy uploads: {refused} told to wait, {running} in hand throughout",
            ("Others' submissions, median / slowest (ms)", "Before", "Meanwhile"),
            [(kind, *(_spread([e.seconds for e in run[kind]]) for run in (quiet, loaded))) for kind in quiet],
        )


async def _one_by_one(bot: BotProcess, post: Posted, members: range) -> dict[str, list[Exchange]]:
    kinds = {"Code": (post.code, members[::2]), "Drawing": (post.drawing, members[1::2])}
    found = {
        kind: [await bot.discord.ask(member, submission(post.reference, answer)) for member in senders]
        for kind, (answer, senders) in kinds.items()
    }
    assert all(is_solve(each) for exchanges in found.values() for each in exchanges)
    return found


def _spread(seconds: list[float]) -> str:
    return f"{ms(percentile(seconds, 0.5))} / {ms(max(seconds))}"
