"""Keeps each member's answers in their order of arrival, though a code is judged at once and a drawing has to queue."""

import asyncio
from weakref import WeakValueDictionary

from bot.services.app import Actor

_turns: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()


def turn_of(actor: Actor) -> asyncio.Lock:
    return _turns.setdefault((actor.guild_id, actor.id), asyncio.Lock())
