"""Keeps each member's answers in their order of arrival, though a code is judged at once and a drawing has to queue."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from bot.services.app import Actor

_Line = OrderedDict[object, asyncio.Event]
"""The tasks that hold one member's answers, the earliest first. Each event is set as its task leaves."""

_lines: WeakValueDictionary[tuple[int | None, int], _Line] = WeakValueDictionary()


@contextmanager
def in_line(guild_id: int | None, user_id: int) -> Iterator[_Line]:
    """Holds this task's place, without waiting. Enter it on arrival, since acknowledgements end in any order."""
    line, task = _lines.setdefault((guild_id, user_id), OrderedDict()), asyncio.current_task()
    left = line.setdefault(task, asyncio.Event())
    try:
        yield line
    finally:
        line.pop(task, None)
        left.set()


@asynccontextmanager
async def turn_of(actor: Actor) -> AsyncIterator[None]:
    with in_line(actor.guild_id, actor.id) as line:
        while (first := next(iter(line))) is not asyncio.current_task():
            await line[first].wait()
        yield
