"""How Discord says no, and the permissions that lie behind it."""

import aiohttp
import discord

DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)

THREAD_FULL = 30033
TOO_MANY_OLD_EDITS = 30046
MISSING_ACCESS = 50001
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
TOO_MANY_THREADS = 160006


def is_refusal(error: Exception) -> bool:
    """Whether Discord would answer the same again. Repeating such requests gets a bot blocked."""
    if not isinstance(error, discord.HTTPException):
        return False
    return 400 <= error.status < 500 and error.status != 429 and error.code != TOO_MANY_OLD_EDITS


def missing_permissions(channel: discord.abc.GuildChannel | discord.Thread, *wanted: str) -> str:
    """Those of `wanted` that the bot lacks there, as Discord's settings name them."""
    held = channel.permissions_for(channel.guild.me)
    missing = (name for name in wanted if not getattr(held, name))
    return ", ".join(name.replace("_", " ").title().replace(" In ", " in ") for name in missing)
