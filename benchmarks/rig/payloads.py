"""The least of Discord's objects that the library accepts."""

from collections.abc import Mapping
from typing import Any

GUILD, CHANNEL, BOT = 1, 2, 99
TOKEN = "a-token-for-the-stand-in"

_ALL_PERMISSIONS = str(2**53 - 1)
_LONG_AGO = "2026-01-01T00:00:00+00:00"
_SUBCOMMAND, _STRING = 1, 3

Json = dict[str, Any]


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"member{user_id}", "discriminator": "0", "avatar": None}


def member(user_id: int) -> Json:
    """Everyone is an admin here, so anyone may upload."""
    return {"user": user(user_id), "roles": [], "joined_at": _LONG_AGO, "flags": 0, "permissions": _ALL_PERMISSIONS}


def application() -> Json:
    blank = dict.fromkeys(("name", "description", "verify_key"), "")
    return blank | {
        "id": str(BOT),
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(BOT),
    }


def channel_of(guild_id: int) -> int:
    return guild_id + CHANNEL - GUILD


def channel(guild_id: int = GUILD) -> Json:
    return {"id": str(channel_of(guild_id)), "type": 0, "name": "puzzles", "position": 0, "permission_overwrites": []}


def guild(guild_id: int) -> Json:
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": _ALL_PERMISSIONS}
    inside = {"roles": [everyone], "channels": [channel(guild_id)], "members": [member(BOT)]}
    return {"id": str(guild_id), "name": "Bench", "unavailable": False, **inside}


def message(message_id: int, sent: Json, channel_id: int = CHANNEL) -> Json:
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(BOT),
        "type": 0,
        "content": sent.get("content") or "",
        "embeds": sent.get("embeds") or [],
        "components": sent.get("components") or [],
        "attachments": [],
    }


def command(name: str, options: Mapping[str, str], focused: str | None = None) -> Json:
    root, *below = name.split()
    given = [{"name": key, "type": _STRING, "value": text, "focused": key == focused} for key, text in options.items()]
    nested = [{"name": below[0], "type": _SUBCOMMAND, "options": given}] if below else given
    return {"type": 4 if focused else 2, "data": {"id": "1", "type": 1, "name": root, "options": nested}}


def press(custom_id: str) -> Json:
    button = {"type": 2, "style": 1, "label": "Button", "custom_id": custom_id}
    card = message(1, {"components": [{"type": 1, "components": [button]}]})
    return {"type": 3, "message": card, "data": {"component_type": 2, "custom_id": custom_id}}


def interaction(number: int, user_id: int, action: Json, guild_id: int) -> Json:
    return action | {
        "id": str(number),
        "token": str(number),
        "version": 1,
        "application_id": str(BOT),
        "guild_id": str(guild_id),
        "channel": channel(guild_id),
        "member": member(user_id),
        "attachment_size_limit": 10 * 2**20,
    }
