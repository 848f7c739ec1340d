"""Runs errands to Discord side by side, within its limit for the whole bot."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum

from bot.faults import surviving

# No second holds more than 45, of Discord's 50. The rest are left for what members ask for.
_PER_SECOND, _AT_ONCE = 37, 8


class ErrandKind(IntEnum):
    """The most urgent first."""

    CARD = 1
    ANNOUNCEMENT = 2
    EDIT = 3


@dataclass(frozen=True)
class Errand:
    """About one request. Two are the same errand if they differ only in how they are run."""

    kind: ErrandKind
    post_id: int
    line: Hashable = field(compare=False)  # errands of one kind in one line run in turn
    run: Callable[[], Awaitable[object]] = field(compare=False)


class Dispatcher:
    """Discord limits each route of each channel apart, so a line that is made to wait holds up no other."""

    def __init__(self) -> None:
        self._waiting: dict[ErrandKind, dict[int, Errand]] = {kind: {} for kind in ErrandKind}
        self._running: dict[tuple[ErrandKind, Hashable], asyncio.Task[None]] = {}
        self._starter: asyncio.Task[None] | None = None
        self._paid_until = 0.0
        self._is_stopped = False

    def add(self, errand: Errand) -> None:
        """One that is waiting already keeps its place."""
        self._waiting[errand.kind].setdefault(errand.post_id, errand)
        self._wake()

    def stop(self) -> None:
        """Start no more. What they were to say is still in the database."""
        self._is_stopped = True

    def cancel(self) -> None:
        self.stop()
        for task in filter(None, [self._starter, *self._running.values()]):
            task.cancel()

    def _wake(self) -> None:
        if not self._is_stopped and (self._starter is None or self._starter.done()):
            self._starter = asyncio.create_task(self._start_all())

    async def _start_all(self) -> None:
        clock = asyncio.get_running_loop().time
        while not self._is_stopped and (errand := self._next()):
            if (early := self._paid_until - _AT_ONCE / _PER_SECOND - clock()) > 0.001:
                await asyncio.sleep(early)
                continue  # something more urgent may have come
            self._paid_until = max(self._paid_until, clock()) + 1 / _PER_SECOND
            del self._waiting[errand.kind][errand.post_id]
            self._running[errand.kind, errand.line] = asyncio.create_task(self._run(errand))

    def _next(self) -> Errand | None:
        waiting = (errand for errands in self._waiting.values() for errand in errands.values())
        return next((errand for errand in waiting if (errand.kind, errand.line) not in self._running), None)

    async def _run(self, errand: Errand) -> None:
        with surviving(f"deliver the {errand.kind.name.lower()} of puzzle {errand.post_id}"):
            await errand.run()
        del self._running[errand.kind, errand.line]
        self._wake()
