"""How every command, button and form is answered: privately, in time, and with one handler for every fault."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from io import BytesIO
from typing import Any, Concatenate, ParamSpec, TypeAlias

import discord

from bot.faults import describe
from bot.ports import Bot, bot_of
from bot.services.app import Actor, Request
from bot.views import expiry
from bot.views.refusals import DISCORD_FAULTS
from bot.views.text import MESSAGE, clip, plain
from puzzles.errors import InputError
from puzzles.formats.text import decode
from puzzles.limits import MAX_TEXT_BYTES

_P = ParamSpec("_P")

_log = logging.getLogger(__name__)

_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_LIFETIME = 14 * 60  # seconds, of a button that lives in memory

Screen: TypeAlias = Callable[["Call"], Awaitable["Reply"]]


@dataclass(frozen=True)
class Call(Request):
    interaction: discord.Interaction

    @property
    def bot(self) -> Bot:
        return bot_of(self.interaction)


@dataclass(frozen=True)
class OpensForm:
    build: Callable[[Call], Awaitable[discord.ui.Modal]]


@dataclass(frozen=True)
class Button:
    """`action` is a lasting custom id from `route`. Or it lives in memory: a form, or a screen to replace this one."""

    label: str
    action: str | Screen | OpensForm
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False


@dataclass(frozen=True)
class Reply:
    text: str = ""
    embeds: Sequence[discord.Embed] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    buttons: Sequence[Button] = ()

    def attachments(self) -> list[discord.File]:
        return [discord.File(BytesIO(data), name) for name, data in self.files.items()]

    def view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=_LIFETIME)
        for button in self.buttons:
            view.add_item(_Pressable(button))
        if all(isinstance(button.action, str) for button in self.buttons):
            view.stop()  # `routes` answers these, so the library need not keep the view
        return view


class _Pressable(discord.ui.Button[discord.ui.View]):
    def __init__(self, button: Button) -> None:
        custom_id = button.action if isinstance(button.action, str) else None
        super().__init__(label=button.label, style=button.style, disabled=button.disabled, custom_id=custom_id)
        self._action = button.action

    async def callback(self, interaction: discord.Interaction) -> None:
        if isinstance(self._action, OpensForm):
            await serve_form(interaction, self._action.build)
        elif not isinstance(self._action, str):
            await serve_in_place(interaction, self._action)


def route(name: str, *numbers: int, text: str = "") -> str:
    """The custom id that `routes` takes apart again. Posted cards hold these for good, so the form must not change."""
    return ":".join([expiry.LASTING, name, *map(str, numbers)]) + (f"|{text}" if text else "")


def pager(page: int, has_more: bool, action: Callable[[int], str | Screen]) -> list[Button]:
    turns = [("Previous", page - 1, page > 0), ("Next", page + 1, has_more)]
    return [Button(label, action(target)) for label, target, exists in turns if exists]


def call_of(interaction: discord.Interaction) -> Call:
    user, app = interaction.user, bot_of(interaction).app
    if interaction.guild_id is None or not isinstance(user, discord.Member):
        raise InputError("Use this in a server: each has its own puzzles.")
    roles = frozenset([interaction.guild_id, *(role.id for role in user.roles)])
    actor = Actor(interaction.guild_id, user.id, user.display_name, roles, interaction.permissions.manage_guild)
    return Call(app, actor, app.now(), interaction)


async def serve(
    interaction: discord.Interaction,
    screen: Callable[Concatenate[Call, _P], Awaitable[Reply]],
    *args: _P.args,
    **kwargs: _P.kwargs,
) -> None:
    """Answer with a new private message."""
    acknowledge = partial(interaction.response.defer, ephemeral=True, thinking=True)
    await _guard(interaction, partial(_show, acknowledge, lambda call: screen(call, *args, **kwargs)))


async def serve_in_place(
    interaction: discord.Interaction,
    screen: Callable[Concatenate[Call, _P], Awaitable[Reply]],
    *args: _P.args,
    **kwargs: _P.kwargs,
) -> None:
    """Replace the private message that holds the button. A public one is never rewritten."""
    if interaction.message is None or not interaction.message.flags.ephemeral:
        await serve(interaction, screen, *args, **kwargs)
    else:
        await _guard(
            interaction, partial(_show, interaction.response.defer, lambda call: screen(call, *args, **kwargs))
        )


async def serve_form(
    interaction: discord.Interaction,
    build: Callable[Concatenate[Call, _P], Awaitable[discord.ui.Modal]],
    *args: _P.args,
    **kwargs: _P.kwargs,
) -> None:
    """A form cannot follow a defer, so `build` has to be quick."""

    async def open_form(call: Call) -> None:
        form = await build(call, *args, **kwargs)
        expiry.track_form(interaction.client, call.actor.id, form)
        await interaction.response.send_modal(form)

    await _guard(interaction, open_form)


async def explain_if_expired(interaction: discord.Interaction) -> None:
    if expiry.has_expired(interaction):
        await _apologise(interaction, "That has expired, so nothing was counted. Open it again, and send it once more.")


async def _show(acknowledge: Callable[[], Awaitable[Any]], screen: Screen, call: Call) -> None:
    await acknowledge()  # first, so that an expired interaction costs nothing
    await call.bot.gate.turn_to_work()
    reply = _within(await screen(call), call.interaction.filesize_limit)
    await call.bot.gate.turn_to_work()  # one commit frees many at once
    expiry.track_view(call.interaction.client, view := reply.view())
    await call.interaction.edit_original_response(
        content=clip(reply.text, MESSAGE) or None,
        embeds=reply.embeds,
        attachments=reply.attachments(),
        view=view,
    )


def _within(reply: Reply, limit: int) -> Reply:
    """One file that is too large must not take the rest of the reply with it."""
    files = {name: data for name, data in reply.files.items() if len(data) <= limit}
    notes = [f"{name} is too large for Discord, so it is left out." for name in reply.files if name not in files]
    return replace(reply, text="\n".join(filter(None, [reply.text, *notes])), files=files)


async def _guard(interaction: discord.Interaction, work: Callable[[Call], Awaitable[None]]) -> None:
    gate = bot_of(interaction).gate
    with gate.holding():
        try:
            call = call_of(interaction)
            gate.admit(call.actor.id, call.now)
            await gate.turn_to_acknowledge()
            await work(call)
        except InputError as error:
            await _apologise(interaction, plain(str(error), MESSAGE))
        except sqlite3.OperationalError as error:
            _log.error("The database failed: %s", describe(error))
            await _apologise(interaction, "I could not save that, so nothing was counted. Please try again shortly.")
        except DISCORD_FAULTS as error:
            _log.warning("Discord did not take a reply: %s", describe(error))
            await _apologise(
                interaction, "Discord dropped my reply. Please try again: a repeat is never counted twice."
            )
        except Exception as error:
            _log.error("A request failed: %s", describe(error))
            await _apologise(interaction, "Something went wrong on my side, and it has been logged. Please try again.")


async def _apologise(interaction: discord.Interaction, text: str) -> None:
    response = interaction.response
    try:
        if not response.is_done():
            await response.send_message(text, ephemeral=True)
        elif response.type is discord.InteractionResponseType.deferred_channel_message:
            await interaction.edit_original_response(content=text)
        else:
            await interaction.followup.send(text, ephemeral=True)
    except DISCORD_FAULTS as error:
        _log.warning("A member could not be answered: %s", describe(error))


async def download(attachment: discord.Attachment, limit: int) -> bytes:
    if attachment.size > limit:
        raise InputError(f"That file is over {limit // 1_000_000} MB. Attach a smaller one.")
    try:
        return await attachment.read()
    except DISCORD_FAULTS:
        raise InputError("Discord would not hand over that file. Nothing was counted, so attach it again.") from None


def is_picture(attachment: discord.Attachment) -> bool:
    return attachment.filename.lower().endswith(_PICTURE_ENDINGS)


async def text_of(typed: str | None, attachment: discord.Attachment | None) -> str:
    """The file comes first: what was pasted beside it is most likely the same link, cut off."""
    if attachment and not is_picture(attachment):
        return decode(await download(attachment, MAX_TEXT_BYTES))
    if attachment and not typed:
        raise InputError("I cannot read a grid from a picture. Send its code or its link instead.")
    return typed or ""
