"""Lets requests in: so many a minute for each member, and none once the bot is stopping."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.faults import RESTARTING
from bot.services.times import MINUTE
from puzzles.errors import InputError

_PER_LOOP_TURN = 4  # so that a crowd cannot stall the event loop by setting off all at once


class Gate:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._minute = 0
        self._requests: Counter[int] = Counter()
        self._in_hand = 0
        self._idle = asyncio.Event()
        self._arriving = 0
        self._none_arriving = asyncio.Event()
        self._to_acknowledge = asyncio.Semaphore(_PER_LOOP_TURN)
        self._to_work = asyncio.Semaphore(_PER_LOOP_TURN)
        self.is_shut = False

    def admit(self, user_id: int, now: int) -> None:
        if self.is_shut:
            raise InputError(RESTARTING)
        if now // MINUTE != self._minute:
            self._minute = now // MINUTE
            self._requests.clear()
        self._requests[user_id] += 1
        if self._requests[user_id] > self._per_minute:
            raise InputError("That is a lot of requests at once. Nothing was counted, so try again in a minute.")

    async def turn_to_acknowledge(self) -> None:
        self._arriving += 1
        self._none_arriving.clear()
        try:
            async with self._to_acknowledge:
                await asyncio.sleep(0)
        finally:
            self._arriving -= 1
            if not self._arriving:
                self._none_arriving.set()

    async def turn_to_work(self) -> None:
        """After all who have yet to be acknowledged, since they have three seconds and the rest fifteen minutes."""
        async with self._to_work:
            if self._arriving:
                await self._none_arriving.wait()
            await asyncio.sleep(0)

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Marks work that the bot finishes before it stops."""
        self._in_hand += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._in_hand -= 1
            if not self._in_hand:
                self._idle.set()

    async def shut(self, patience: float) -> None:
        self.is_shut = True
        if self._in_hand:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._idle.wait(), patience)
