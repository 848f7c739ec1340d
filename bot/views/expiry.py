"""Forms and some buttons live in memory. Once a restart or their timeout ends one, the library ignores it."""

from weakref import WeakValueDictionary

import discord

LASTING = "gp"  # starts the custom id of each button that `routes` answers

_owners: WeakValueDictionary[str, discord.ui.View | discord.ui.Modal] = WeakValueDictionary()


def track(custom_id: str, owner: discord.ui.View | discord.ui.Modal) -> None:
    _owners[custom_id] = owner


def has_expired(interaction: discord.Interaction) -> bool:
    custom_id = str(interaction.data.get("custom_id", "")) if interaction.data else ""
    if not custom_id or custom_id.startswith(f"{LASTING}:") or interaction.response.is_done():
        return False
    owner = _owners.get(custom_id)
    return owner is None or owner.is_finished()
