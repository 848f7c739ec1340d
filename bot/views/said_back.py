"""Shows each rule that a setter typed beside its plain English."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.views.call import Reply
from bot.views.cards import COLOUR
from bot.views.text import DESCRIPTION, clip, joined, plain

_ALL_EMBEDS = 5900  # Discord takes 6,000 characters in one message's embeds together
_TITLE = "Your rules, as I read them"


def with_said_back(reply: Reply, said: Sequence[Sequence[str]], *, title: str = _TITLE, lead: str = "") -> Reply:
    """What the message has no room for goes in a file."""
    if not said:
        return reply
    rules = [
        f"**{number}.** {plain(english, DESCRIPTION)}\n> {plain(typed, DESCRIPTION)}"
        for number, (typed, english) in enumerate(said, 1)
    ]
    parts = list(filter(None, [lead, *rules]))
    room = min(DESCRIPTION, _ALL_EMBEDS - len(title) - sum(map(len, reply.embeds)))
    embeds, files, whole = list(reply.embeds), dict(reply.files), "\n".join(parts)
    fits = room > 0 and clip(whole, room) == whole
    if not fits:
        lines = (f"{number}. {typed}\n   {english}\n" for number, (typed, english) in enumerate(said, 1))
        files["your-rules.txt"] = "".join(lines).encode(errors="replace")
    embeds.insert(1, discord.Embed(title=title, description=whole if fits else joined(parts, room), colour=COLOUR))
    return replace(reply, embeds=embeds, files=files)
