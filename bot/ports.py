"""What the views and the loops need of the client. They cannot import it, since it imports them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, cast

import discord
from discord.abc import GuildChannel, PrivateChannel, Snowflake

from bot.services.app import App
from bot.services.gate import Gate
from db.posts import Post


@dataclass(frozen=True)
class Delivery:
    """With neither part, Discord is having trouble, and the timetable will try again."""

    posted: Post | None = None
    problem: str | None = None


class Carrier(Protocol):
    """Puts up cards, and takes solvers to their threads."""

    def put_up_soon(self, post: Post, *, may_be_up: bool) -> None: ...
    async def put_up(self, post_id: int) -> Delivery: ...
    async def add_to_thread(self, post_id: int, user_id: int) -> int: ...


class Bot(Protocol):
    app: App
    gate: Gate

    @property
    def courier(self) -> Carrier: ...
    @property
    def user(self) -> discord.ClientUser | None: ...
    @property
    def guilds(self) -> Sequence[discord.Guild]: ...
    @property
    def shards(self) -> Mapping[int, discord.ShardInfo]: ...

    def get_channel(self, channel_id: int, /) -> GuildChannel | discord.Thread | PrivateChannel | None: ...
    def get_partial_messageable(self, channel_id: int, /, *, guild_id: int) -> discord.PartialMessageable: ...
    async def fetch_channel(self, channel_id: int, /) -> GuildChannel | discord.Thread | PrivateChannel: ...
    async def fetch_guild(self, guild_id: int, /) -> discord.Guild: ...
    async def create_dm(self, user: Snowflake) -> discord.DMChannel: ...


def bot_of(interaction: discord.Interaction) -> Bot:
    return cast("Bot", interaction.client)
