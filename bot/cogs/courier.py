"""Carries cards and news to the channels, batched to stay within Discord's rate limits."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from weakref import WeakValueDictionary

import discord
from discord.ext import commands, tasks

from bot.faults import describe, surviving
from bot.ports import Bot, Delivery
from bot.services import background, publishing
from bot.services.archive import Card
from bot.services.background import Bulletin
from bot.views import posting
from bot.views.call import DISCORD_FAULTS
from db.guilds import Guild
from db.news import Kind
from db.posts import State

_log = logging.getLogger(__name__)

_SECONDS_BETWEEN_ROUNDS = 5
_POSTS_PER_ROUND = 20


class Courier(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._woken = False
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def cog_unload(self) -> None:
        self._rounds.cancel()

    def wake(self) -> None:
        """The first news goes out at once. What follows it is gathered for the next round."""
        self._woken = True
        if not self._rounds.is_running() and not self._bot.gate.is_shut:
            self._rounds.start()

    @tasks.loop(seconds=_SECONDS_BETWEEN_ROUNDS)
    async def _rounds(self) -> None:
        self._woken = sent_any = False
        with self._bot.gate.holding(), surviving("read the news"):
            for post_id in (await background.posts_with_news(self._bot.app))[:_POSTS_PER_ROUND]:
                with surviving(f"deliver the news of puzzle {post_id}"):
                    if bulletin := await background.bulletin(self._bot.app, post_id):
                        await self._deliver(bulletin)
                        sent_any = True
        if not (sent_any or self._woken):
            self._rounds.stop()

    async def _deliver(self, bulletin: Bulletin) -> None:
        post = bulletin.card.post
        with _unless_refused(f"edit the card of puzzle {post.id}"):
            await self._refresh(bulletin.card, pictures=bool(bulletin.kinds & {Kind.PICTURES, Kind.CLOSED}))
        with _unless_refused(f"announce the news of puzzle {post.id}"):
            await posting.announce(self._bot, bulletin)
        await background.delivered(self._bot.app, bulletin)

    async def _refresh(self, card: Card, *, pictures: bool = False) -> bool:
        """Bring a card up to date. False if there is none in the channel."""
        post = card.post
        if post.message_id is None:
            return False
        try:
            await posting.edit_card(self._bot, card, post.message_id, pictures=pictures)
        except discord.NotFound:
            _log.warning("The card of puzzle %d was deleted. /setter publish posts it again.", post.id)
            await background.note_place(self._bot.app, post, message_id=None)
            return False
        return True

    async def put_up(self, post_id: int, *, unattended: bool = False) -> Delivery:
        """Post a card that is due or was deleted. If no setter is waiting for it, they hear of a failure by message."""
        async with self._lock(post_id):
            card, guild = await background.public_card(self._bot.app, post_id)
            post = card.post
            if not post.number:  # it failed for whoever held the lock
                return Delivery(problem=post.problem)
            if await self._refresh(card):
                return Delivery(post)
            post = replace(post, channel_id=guild.channel_id or post.channel_id)
            delivery = await self._send(replace(card, post=post), guild, may_be_up=unattended)
            if delivery.problem:
                _log.warning("Puzzle %d was not posted: %s", post_id, delivery.problem)
                await publishing.posting_failed(self._bot.app, post_id, delivery.problem)
            if delivery.problem and unattended:
                await posting.tell_setter(self._bot, post, delivery.problem)
            return delivery

    async def _send(self, card: Card, guild: Guild, *, may_be_up: bool) -> Delivery:
        post, channel_id = card.post, card.post.channel_id or 0
        if problem := posting.channel_problem(self._bot, channel_id):
            return Delivery(problem=problem)
        try:
            message_id = await posting.find_card(self._bot, post) if may_be_up else None
            message_id = message_id or await posting.send_card(self._bot, card, guild)
        except DISCORD_FAULTS as error:
            _log.warning("Discord did not take the card of puzzle %d: %s", post.id, describe(error))
            if posting.is_refusal(error):
                return Delivery(problem=posting.refusal_problem(error))
            return Delivery(
                problem=None if post.state is State.POSTING else "Discord is having trouble. Wait a minute."
            )
        await publishing.card_posted(self._bot.app, post.id, channel_id, message_id)
        _log.info("Posted puzzle %d on server %d.", post.id, post.guild_id)
        return Delivery(replace(post, message_id=message_id))

    async def add_to_thread(self, post_id: int, user_id: int) -> int:
        async with self._lock(post_id):
            card, _ = await background.public_card(self._bot.app, post_id)
            post = card.post
            thread = await posting.open_thread(self._bot, post)
            if thread.id != post.thread_id:
                await background.note_place(self._bot.app, post, thread_id=thread.id)
        await posting.join_thread(thread, user_id)
        return thread.id

    def _lock(self, post_id: int) -> asyncio.Lock:
        """So that two requests at once make one card, or one thread."""
        return self._locks.setdefault(post_id, asyncio.Lock())


@contextmanager
def _unless_refused(task: str) -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if not posting.is_refusal(error):
            raise
        _log.warning("Could not %s, and will not try again: %s", task, describe(error))
