"""Announces the news in the channels, and then brings the cards up to date."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import discord
from discord.ext import commands, tasks

from bot.faults import describe, surviving
from bot.ports import Bot
from bot.services import bulletins
from bot.services.dispatch import Dispatcher, Errand, ErrandKind
from bot.services.times import HOUR, SECOND
from bot.views import posting, refusals
from db import news
from db.news import NewsKind

_log = logging.getLogger(__name__)

_SECONDS_BETWEEN_ROUNDS = 5
_REST = 30 * SECOND  # after a fault, and between edits that only bring an old card's count up to date
_OLD = HOUR  # from this age, Discord allows a message few edits


class Herald(commands.Cog):
    def __init__(self, bot: Bot, dispatcher: Dispatcher) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._woken = False
        self._resting: dict[tuple[ErrandKind | NewsKind, int], int] = {}  # what is not tried for which post, until when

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
        now = self._bot.app.now()
        self._resting = {key: until for key, until in self._resting.items() if until > now}
        with self._bot.gate.holding(), surviving("read the news"):
            for waiting in await bulletins.waiting(self._bot.app):
                sent_any |= self._send_for(waiting)
        if not (sent_any or self._woken):
            self._rounds.stop()  # the timetable wakes it each minute, for whatever is resting

    def _send_for(self, waiting: news.Waiting) -> bool:
        """Whether there was an errand to send. An announcement sends for its card's edit once it is out."""
        post_id, kinds = waiting.post_id, waiting.kinds
        edits = {kind for kind in kinds & news.EDITS if (kind, post_id) not in self._resting}
        if kinds & news.ANNOUNCEMENTS and (ErrandKind.ANNOUNCEMENT, post_id) not in self._resting:
            errand = Errand(ErrandKind.ANNOUNCEMENT, post_id, waiting.channel_id, partial(self._announce, waiting))
        elif edits and (ErrandKind.EDIT, post_id) not in self._resting:
            errand = Errand(ErrandKind.EDIT, post_id, waiting.channel_id, partial(self._revise, post_id))
        else:
            return False
        self._dispatcher.add(errand)
        return True

    async def _announce(self, waiting: news.Waiting) -> None:
        app, post_id = self._bot.app, waiting.post_id
        edits = waiting.kinds & news.EDITS
        with self._bot.gate.holding(), self._resting_after_a_fault(ErrandKind.ANNOUNCEMENT, post_id):
            if bulletin := await bulletins.bulletin(app, post_id):
                try:
                    await posting.announce(self._bot, bulletin)
                except discord.HTTPException as error:
                    if not refusals.is_refusal(error):
                        raise
                    _log.warning("Could not announce puzzle %d, and will not try again: %s", post_id, describe(error))
                edits.add(await bulletins.announced(app, bulletin))
        self._send_for(replace(waiting, kinds=edits))

    async def _revise(self, post_id: int) -> None:
        app = self._bot.app
        if (ErrandKind.EDIT, post_id) in self._resting:  # it was sent for while the last one was failing
            return
        with self._resting_after_a_fault(ErrandKind.EDIT, post_id):
            if revision := await bulletins.revision(app, post_id):
                await posting.refresh_card(self._bot, revision.card, pictures=NewsKind.PICTURES in revision.kinds)
                await bulletins.revised(app, revision)
                if app.now() - (revision.card.post.posted_at or 0) >= _OLD:
                    self._resting[NewsKind.COUNT, post_id] = app.now() + _REST

    @contextmanager
    def _resting_after_a_fault(self, kind: ErrandKind, post_id: int) -> Iterator[None]:
        """A refused edit is tried again too, but seldom: a permission may come back, or a thread be unlocked."""
        try:
            yield
        except Exception as error:
            self._resting[kind, post_id] = self._bot.app.now() + (HOUR if refusals.is_refusal(error) else _REST)
            raise
