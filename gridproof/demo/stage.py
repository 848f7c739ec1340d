"""Keeps the server's clock running, and does what the browser's page cannot ask for itself."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from time import perf_counter
from typing import Any

from simcord import ChannelHandle
from simcord.preview import Preview

from gridproof.demo import simulator
from gridproof.demo.server import Server

_Cue = Callable[[], Awaitable[None]]

_TICK_SECONDS = 0.25
_ADDED_TO_THREAD = re.compile(r"/channels/([0-9]+)/thread-members/[0-9]+")
_WAY_BACK = 'This is the solvers\' thread. Send "back" to return to the puzzles.'


class Stage:
    """Works between the visitor's actions, since the simulator refuses to do two things at once."""

    def __init__(self, server: Server, preview: Preview) -> None:
        self._server = server
        self._preview = preview
        self._turn = asyncio.Lock()
        self._has_changed = False
        self._requests: list[_Cue] = []
        self._cues: dict[str, _Cue] = {
            "restart": server.restart,
            "tomorrow": partial(server.wait, timedelta(days=1).total_seconds()),
            "back": partial(self._open, server.channel),
        }
        simulator.on_message(server.env, self._notice)
        simulator.around_actions(preview, self._in_turn)

    async def run(self) -> None:
        closed = asyncio.create_task(self._preview.wait_closed())
        last = perf_counter()
        while not closed.done():
            async with self._turn:
                last, before = perf_counter(), last
                await self._server.wait(last - before)
                self._preview.capture_time = self._server.env.now()  # what "2 minutes ago" is counted from
                while self._requests:
                    await self._requests.pop(0)()
                    self._has_changed = True
                if self._has_changed:  # and only then, because the page drops a click that crosses a refresh
                    self._has_changed = False
                    await self._preview.refresh()
            await asyncio.wait([closed], timeout=_TICK_SECONDS)

    async def _in_turn(self, kind: str, action: simulator.Action) -> dict[str, Any]:
        async with self._turn:
            if kind == "viewer":  # who may not be in the thread
                simulator.show_channel(self._preview, self._server.channel)
            earlier = len(self._server.env.http_requests)
            try:
                return await action()
            finally:
                self._has_changed = False  # an action refreshes the page itself
                self._follow_into_thread(earlier)

    def _follow_into_thread(self, earlier: int) -> None:
        """The page's links to channels cannot be clicked, so a thread opens as its member is added."""
        paths = (request.path for request in self._server.env.http_requests[earlier:])
        joined = {int(found[1]) for path in paths if (found := _ADDED_TO_THREAD.fullmatch(path))}
        threads = (thread for channel in self._server.channels for thread in channel.threads if thread.id in joined)
        self._requests += [partial(self._open, thread) for thread in threads if "Solvers" in (thread.name or "")]

    async def _open(self, channel: ChannelHandle) -> None:
        if channel.is_thread:
            await self._server.bot.get_partial_messageable(channel.id).send(_WAY_BACK)
        simulator.show_channel(self._preview, channel)

    def _notice(self, channel_id: int, text: str | None) -> None:
        if channel_id == self._preview.channel.id:
            self._has_changed = True
            if cue := self._cues.get((text or "").strip(' "').lower()):
                self._requests.append(cue)
