"""Puts up cards, and takes solvers to their threads."""

import asyncio
import logging
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.faults import describe
from bot.ports import Bot, Delivery
from bot.services import bulletins, publishing
from bot.services.archive import Card
from bot.services.dispatch import Dispatcher, Errand, ErrandKind
from bot.views import posting, refusals, threads
from bot.views.refusals import DISCORD_FAULTS
from db.guilds import Guild
from db.posts import Post, State

_log = logging.getLogger(__name__)


class Courier:
    def __init__(self, bot: Bot, dispatcher: Dispatcher) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def put_up_soon(self, post: Post, *, may_be_up: bool) -> None:
        """For a card that no setter is waiting for. They hear of a failure by message."""

        async def run() -> None:
            with self._bot.gate.holding():
                delivery = await self.put_up(post.id, may_be_up=may_be_up)
                if delivery.problem:
                    await posting.tell_setter(self._bot, post, delivery.problem)

        # A server's cards go up in the order of their numbers.
        self._dispatcher.add(Errand(ErrandKind.CARD, post.id, post.guild_id, run))

    async def put_up(self, post_id: int, *, may_be_up: bool = False) -> Delivery:
        """Post a card that is due or was deleted."""
        async with self._lock(post_id):
            card, guild = await bulletins.public_card(self._bot.app, post_id)
            post = card.post
            if not post.number:  # it failed for whoever held the lock
                return Delivery(problem=post.problem)
            if await posting.refresh_card(self._bot, card):
                return Delivery(post)
            post = replace(post, channel_id=guild.channel_id or post.channel_id)
            delivery = await self._send(replace(card, post=post), guild, may_be_up=may_be_up)
            if delivery.problem:
                _log.warning("Puzzle %d was not posted: %s", post_id, delivery.problem)
                await publishing.posting_failed(self._bot.app, post_id, delivery.problem)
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
            if refusals.is_refusal(error):
                return Delivery(problem=posting.refusal_problem(error))
            return Delivery(
                problem=None if post.state is State.POSTING else "Discord is having trouble. Wait a minute."
            )
        await publishing.card_posted(self._bot.app, post.id, channel_id, message_id)
        _log.info("Posted puzzle %d on server %d.", post.id, post.guild_id)
        return Delivery(replace(post, message_id=message_id))

    async def add_to_thread(self, post_id: int, user_id: int) -> int:
        async with self._lock(post_id):
            card, _ = await bulletins.public_card(self._bot.app, post_id)
            post = card.post
            thread = await threads.find_or_create(self._bot, post)
            if thread.id != post.thread_id:
                await bulletins.note_place(self._bot.app, post, thread_id=thread.id)
            joined = await threads.join(thread, user_id)
            if joined.id != thread.id:
                await bulletins.note_place(self._bot.app, post, thread_id=joined.id)
            return joined.id

    def _lock(self, post_id: int) -> asyncio.Lock:
        """So that two requests at once make one card, or one thread."""
        return self._locks.setdefault(post_id, asyncio.Lock())
