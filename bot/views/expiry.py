"""Forms and some buttons live in memory. Once a restart or their timeout ends one, the library ignores it."""

from weakref import WeakValueDictionary

import discord

LASTING = "gp"  # starts the custom id of each button that `routes` answers

# By client too, since one that has closed may linger in the process.
_owners: WeakValueDictionary[tuple[int, str], discord.ui.View | discord.ui.Modal] = WeakValueDictionary()


def track(client: discord.Client, owner: discord.ui.View | discord.ui.Modal) -> None:
    for item in [owner] if isinstance(owner, discord.ui.Modal) else owner.children:
        if not (custom_id := getattr(item, "custom_id", LASTING)).startswith(LASTING):
            _owners[id(client), custom_id] = owner


def has_expired(interaction: discord.Interaction) -> bool:
    custom_id = str(interaction.data.get("custom_id", "")) if interaction.data else ""
    if not custom_id or custom_id.startswith(LASTING) or interaction.response.is_done():
        return False
    owner = _owners.get((id(interaction.client), custom_id))
    return owner is None or owner.is_finished()
