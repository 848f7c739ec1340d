"""The real bot, with its database and its workers, in a server that simcord simulates."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Any

import discord
from simcord import ChannelHandle, Env, InteractionResult, MemberActor, RoleHandle
from simcord.actors import _slash

from bot.client import Gridproof
from bot.services.times import MINUTE, SECOND
from bot.settings import Settings
from db import posts
from db.posts import Post, Scope

_MINUTE = MINUTE / SECOND
_PATIENCE = 180  # seconds: longer than any upload may take


class _Bot(Gridproof):
    """The simulator answers nobody until the bot is idle, so it is told not to wait for solving paths."""

    env: Env

    async def setup_hook(self) -> None:
        lane: Any = self.app.workers.background
        run = lane.run
        lane.run = lambda *job: self.env.external_wait(run(*job), reason="a solving path")
        await super().setup_hook()


class Server:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.bot = _Bot(settings)
        self.env = self.bot.env = Env(self.bot, shard_count=1, settle_timeout=_PATIENCE)
        self.env.backend.bot_user.name = "gridproof"

    async def start(self) -> None:
        await self.env.start()
        self.guild = self.env.create_guild("Pencil Club")
        self.channel = self.guild.create_text_channel("puzzles")
        self.setters = self.guild.create_role("Setters")
        self.admins = self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        self.admin = self.member("Ada", self.admins)
        await self.env.settle()
        await self.command(self.admin, "config", setter_role=self.setters)

    def member(self, name: str, *roles: RoleHandle) -> MemberActor:
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    async def command(
        self, member: MemberActor, name: str, channel: ChannelHandle | None = None, /, **options: object
    ) -> InteractionResult:
        """Unlike `MemberActor.slash`, several of these may run at once."""
        return await _slash(member, channel or self.channel, name, options)

    async def upload(self, setter: MemberActor, text: str, **options: object) -> Post:
        """The draft that `/upload` makes of a link or a puzzle file."""
        reply = await self.command(setter, "upload", file=("puzzle.txt", text.encode()), **options)
        if not (reply.response and reply.response.embeds):
            raise RuntimeError(f"The upload was refused: {reply.response}")
        drafts = await self.bot.app.db.read(lambda db: posts.unposted(db, self.guild.id, Scope.OWN, setter.id))
        return max(drafts, key=lambda draft: draft.id)

    async def wait(self, seconds: float) -> None:
        """A long wait jumps to its last minute, instead of running the timetable through each one."""
        self.env.backend.advance_clock(max(0, seconds - _MINUTE))
        await self.env.advance_time(min(seconds, _MINUTE))

    async def restart(self) -> None:
        await self.bot.close()
        self.bot = _Bot(self._settings)
        self.bot.env = self.env
        await self.env.restart_bot(self.bot)


@asynccontextmanager
async def open_server(settings: Settings, start: datetime | None = None) -> AsyncIterator[Server]:
    """The server's clock stands still, at `start`, until it is told to wait."""
    server = Server(settings)
    if start:
        server.env.backend.advance_clock((start - server.env.now()).total_seconds())
    try:
        await server.start()
        yield server
    finally:
        await server.bot.close()  # the simulator never does
        await server.env.shutdown()
