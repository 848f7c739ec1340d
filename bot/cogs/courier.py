"""Carries cards and news to the channels, batched to stay within Discord's rate limits."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import discord
from discord.ext import commands, tasks

from bot.faults import describe
from bot.services import background, publishing
from bot.services.background import Bulletin
from bot.views import posting
from bot.views.call import DISCORD_FAULTS
from db.posts import State
from puzzles.errors import InputError

if TYPE_CHECKING:
    from bot.client import Gridproof

_log = logging.getLogger(__name__)

_SECONDS_BETWEEN_ROUNDS = 5
_POSTS_PER_ROUND = 20


@dataclass(frozen=True)
class Delivery:
    """With neither part, Discord is having trouble, and the timetable will try again."""

    message_id: int | None = None
    problem: str | None = None


@contextmanager
def surviving(task: str) -> Iterator[None]:
    """A background loop ends for good at the first exception that escapes it."""
    try:
        yield
    except Exception as error:
        _log.error("Could not %s, and will try again: %s", task, describe(error))


class Courier(commands.Cog):
    def __init__(self, bot: "Gridproof") -> None:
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
        if post.message_id:
            with _unless_refused(f"edit the card of puzzle {post.id}"):
                try:
                    await posting.edit_card(self._bot, bulletin, post.message_id)
                except discord.NotFound:
                    _log.warning("The card of puzzle %d was deleted. /setter publish posts it again.", post.id)
                    await background.note_place(self._bot.app, post, message_id=None)
        with _unless_refused(f"announce the news of puzzle {post.id}"):
            await posting.announce(self._bot, bulletin)
        await background.delivered(self._bot.app, bulletin)

    async def put_up(self, post_id: int, *, unattended: bool = False) -> Delivery:
        """Post a card that is due or was deleted. If no setter is waiting for it, they hear of a failure by message."""
        app = self._bot.app
        async with self._lock(post_id):
            found = await background.public_card(app, post_id)
            if found is None or not found[0].post.number:
                return Delivery(problem=found[0].post.problem if found else "It was deleted.")
            card, guild = found
            post = card.post
            if post.message_id:
                return Delivery(post.message_id)
            problem = posting.channel_problem(self._bot, post.channel_id or 0)
            try:
                if not problem:
                    message_id = await posting.find_card(self._bot, post) if unattended else None
                    message_id = message_id or await posting.send_card(self._bot, card, guild)
                    await publishing.card_posted(app, post_id, message_id)
                    _log.info("Posted puzzle %d on server %d.", post_id, post.guild_id)
                    return Delivery(message_id)
            except DISCORD_FAULTS as error:
                _log.warning("Discord did not take the card of puzzle %d: %s", post_id, describe(error))
                if not posting.is_refusal(error) and post.state is State.POSTING:
                    return Delivery()
                problem = posting.refusal_problem(error)
            _log.warning("Puzzle %d was not posted: %s", post_id, problem)
            await publishing.posting_failed(app, post_id, problem)
            if unattended:
                await posting.tell_setter(self._bot, post, problem)
            return Delivery(problem=problem)

    async def add_to_thread(self, post_id: int, user_id: int) -> int:
        async with self._lock(post_id):
            found = await background.public_card(self._bot.app, post_id)
            if found is None:
                raise InputError("That puzzle is gone.")
            post = found[0].post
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
