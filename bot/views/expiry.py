"""Forms and some buttons live in memory. Once a restart or their timeout ends one, the library ignores it."""

from weakref import WeakValueDictionary

import discord

LASTING = "gp"  # starts the custom id of each button that `routes` answers

# By client too, since one that has closed may linger in the process.
_owners: WeakValueDictionary[tuple[int, str], discord.ui.View | discord.ui.Modal] = WeakValueDictionary()
_latest_forms: WeakValueDictionary[int, discord.ui.Modal] = WeakValueDictionary()


def track_form(client: discord.Client, user_id: int, form: discord.ui.Modal) -> None:
    """Discord never says that a form was dismissed, so a member's new one ends their last."""
    if last := _latest_forms.get(user_id):
        last.stop()
    _latest_forms[user_id] = _owners[id(client), form.custom_id] = form


def track_view(client: discord.Client, view: discord.ui.View) -> None:
    for item in view.children:
        if not (custom_id := getattr(item, "custom_id", LASTING)).startswith(LASTING):
            _owners[id(client), custom_id] = view


def has_expired(interaction: discord.Interaction) -> bool:
    custom_id = str(interaction.data.get("custom_id", "")) if interaction.data else ""
    if not custom_id or custom_id.startswith(LASTING) or interaction.response.is_done():
        return False
    owner = _owners.get((id(interaction.client), custom_id))
    return owner is None or owner.is_finished()
