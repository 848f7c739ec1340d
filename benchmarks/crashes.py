"""SIGKILL of the whole bot at random moments, while members submit and setters publish."""

import asyncio
import signal
from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random

from benchmarks.rig import payloads
from benchmarks.rig.members import Posted, draft_of, is_solve, post_sample, submission
from benchmarks.rig.process import BotProcess, open_rig, until
from benchmarks.rig.stand_in import Exchange

_SOLVERS, _SETTERS = 6, 2
_LONGEST_LIFE = 0.8  # seconds after its first puzzle is uploaded
_HALF_POSTED = "SELECT 1 FROM posts WHERE state = 'posting' OR (number IS NULL) != (message_id IS NULL)"


async def kill_often(kills: int) -> Counter[str]:
    random, tally = Random(1), Counter()
    async with open_rig() as bot:
        await bot.start()
        crowd = _Crowd(bot, await post_sample(bot, "masyu"))
        for _ in range(kills):
            await crowd.work_until_killed(random.uniform(0, _LONGEST_LIFE))
            tally["Processes that outlived the bot"] += await bot.left_behind()
            await bot.sweep()
            tally["Kills that fell in the middle of posting a card"] += bool(bot.query(_HALF_POSTED))
            await bot.start()
            await until(lambda: not bot.query(_HALF_POSTED), 10)
            tally.update(crowd.faults())
        tally["Solves acknowledged"], tally["Puzzles published"] = len(crowd.told()), len(bot.discord.cards())
    return tally


class _Crowd:
    def __init__(self, bot: BotProcess, post: Posted) -> None:
        self._bot = bot
        self._post = post
        self._members: Iterator[int] = count(1000)
        self._submissions: dict[int, Exchange] = {}
        self._is_publishing = asyncio.Event()

    async def work_until_killed(self, seconds: float) -> None:
        self._is_publishing.clear()
        tasks = [asyncio.create_task(work()) for work in [self._solve] * _SOLVERS + [self._publish] * _SETTERS]
        await asyncio.wait_for(self._is_publishing.wait(), 60)
        await asyncio.sleep(seconds)
        await self._bot.stop(signal.SIGKILL)
        for task in tasks:
            if task.done():
                task.result()
            task.cancel()

    async def _solve(self) -> None:
        await self._is_publishing.wait()
        for member in self._members:
            answer = submission(self._post.reference, self._post.code if member % 10 else self._post.drawing)
            self._submissions[member] = await self._bot.discord.send(member, answer)
            await self._submissions[member].end()

    async def _publish(self) -> None:
        discord = self._bot.discord
        for member in self._members:
            draft = draft_of(await discord.command(member, "upload", puzzle="https://example.org/", code="CODE"))
            self._is_publishing.set()
            await discord.ask(member, payloads.command("setter publish", {"puzzle": draft}))

    def told(self) -> set[int]:
        return {member for member, exchange in self._submissions.items() if is_solve(exchange)}

    def faults(self) -> dict[str, int]:
        query = self._bot.query
        solvers = {member for (member,) in query("SELECT user_id FROM solves")}
        correct = [member for (member,) in query("SELECT user_id FROM attempts WHERE correct")]
        stored = {str(message_id) for (message_id,) in query("SELECT message_id FROM posts WHERE state = 'open'")}
        return {
            "Acknowledged solves lost": len(self.told() - solvers),
            "Solves without exactly one correct attempt": int(sorted(correct) != sorted(solvers)),
            "Failed integrity checks": int(
                query("PRAGMA integrity_check") != [("ok",)] or bool(query("PRAGMA foreign_key_check"))
            ),
            "Puzzles left half published": len(query(_HALF_POSTED)),
            "Cards missing or posted twice": len(stored ^ {card["id"] for card in self._bot.discord.cards()}),
        }
