"""Keeps track of which servers the bot is in."""

import discord
from discord.ext import commands

from bot.faults import surviving
from bot.ports import Bot
from bot.services import background
from bot.views.refusals import DISCORD_FAULTS


class Servers(commands.Cog):
    """A shard that starts a new session is told of no removal that it missed, and the library forgets no server.

    So Discord is asked about each server that the new session neither brings nor calls unavailable.
    """

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._unheard: dict[int, set[int]] = {}  # by shard
        self._gone: set[int] = set()
        self._knows_every_shard = False

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._unheard[shard_id] = {guild.id for guild in self._bot.guilds if guild.shard_id == shard_id}

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._unheard.get(guild.shard_id, set()).discard(guild.id)
        self._gone.discard(guild.id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        unheard = self._unheard.pop(shard_id, set())
        for guild in list(self._bot.guilds):
            if guild.id in unheard and not guild.unavailable and await self._is_refused(guild):
                self._gone.add(guild.id)
        if self._knows_every_shard:
            await self._note_all()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._knows_every_shard = True
        await self._note_all()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        await background.note_guild(self._bot.app, guild.id, left=False)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await background.note_guild(self._bot.app, guild.id, left=True)

    async def _is_refused(self, guild: discord.Guild) -> bool:
        """Only a plain no counts, since a server's data is deleted on the strength of it."""
        try:
            await self._bot.fetch_guild(guild.id)
        except DISCORD_FAULTS as error:
            return isinstance(error, discord.NotFound | discord.Forbidden)
        return False

    async def _note_all(self) -> None:
        present = {guild.id for guild in self._bot.guilds if guild.id not in self._gone}
        with surviving("note the bot's servers"):
            await background.note_guilds(self._bot.app, present)
