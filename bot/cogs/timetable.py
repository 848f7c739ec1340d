"""What falls due by the clock, the solving paths, and keeping track of which servers the bot is in."""

import asyncio
from datetime import time
from typing import TYPE_CHECKING

import discord
from discord.ext import commands, tasks

from bot.cogs.courier import surviving
from bot.services import background, publishing

if TYPE_CHECKING:
    from bot.client import Gridproof

# On the minute, so that a puzzle due at 09:00 goes out then. Unlike an interval, this never runs to catch up.
_EVERY_MINUTE = [time(hour, minute) for hour in range(24) for minute in range(60)]


class Timetable(commands.Cog):
    def __init__(self, bot: "Gridproof") -> None:
        self._bot = bot
        self._studying: asyncio.Task[None] | None = None

    async def cog_unload(self) -> None:
        self._tick.cancel()
        if self._studying:
            self._studying.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        with surviving("note the bot's servers"):
            await background.note_guilds(self._bot.app, {guild.id for guild in self._bot.guilds})
        if not self._tick.is_running():
            self._tick.start()
            await self._tick()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await background.note_guild(self._bot.app, guild.id, left=False)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await background.note_guild(self._bot.app, guild.id, left=True)

    @tasks.loop(time=_EVERY_MINUTE)
    async def _tick(self) -> None:
        bot = self._bot
        if bot.gate.is_shut:
            return
        with bot.gate.holding(), surviving("run the timetable"):
            for post in await publishing.advance(bot.app):
                with surviving(f"post puzzle {post.id}"):
                    await bot.courier.put_up(post.id, unattended=True)
            await asyncio.to_thread(bot.app.settings.heartbeat.touch)
        bot.courier.wake()
        self.study()

    def study(self) -> None:
        if (self._studying is None or self._studying.done()) and not self._bot.gate.is_shut:
            self._studying = asyncio.create_task(self._study_all())

    async def _study_all(self) -> None:
        with surviving("work out a solving path"):
            while await background.study_next(self._bot.app):
                pass
