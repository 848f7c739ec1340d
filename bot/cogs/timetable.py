"""What falls due by the clock, the solving paths, and keeping track of which servers the bot is in."""

import asyncio
from datetime import timedelta

import discord
from discord.ext import commands, tasks

from bot.faults import surviving
from bot.ports import Bot
from bot.services import background, publishing


class Timetable(commands.Cog):
    def __init__(self, bot: Bot) -> None:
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

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await background.note_guild(self._bot.app, guild.id, left=False)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await background.note_guild(self._bot.app, guild.id, left=True)

    @tasks.loop(seconds=60)
    async def _tick(self) -> None:
        bot = self._bot
        self._aim_at_next_minute()
        if bot.gate.is_shut:
            return
        with bot.gate.holding(), surviving("run the timetable"):
            for post in await publishing.advance(bot.app):
                with surviving(f"post puzzle {post.id}"):
                    await bot.courier.put_up(post.id, unattended=True)
            if not any(shard.is_closed() for shard in bot.shards.values()):
                await asyncio.to_thread(bot.app.settings.heartbeat.touch)
        bot.courier.wake()
        self.study()

    def _aim_at_next_minute(self) -> None:
        """So that a puzzle due at 09:00 goes out then, and a machine that slept does not make up every tick."""
        tick, now = self._tick, discord.utils.utcnow()
        was_due = (tick.next_iteration or now) - timedelta(seconds=tick.seconds or 0)
        next_minute = now.replace(second=0, microsecond=0) + timedelta(minutes=1)
        tick.change_interval(seconds=max(0, (next_minute - was_due).total_seconds()))

    def study(self) -> None:
        if (self._studying is None or self._studying.done()) and not self._bot.gate.is_shut:
            self._studying = asyncio.create_task(self._study_all())

    async def _study_all(self) -> None:
        with surviving("work out a solving path"):
            while await background.study_next(self._bot.app):
                pass
