"""Whether the bot can do its work in a channel: by its permissions for `/config`, and by trying for `/admin check`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import discord

from bot.faults import describe
from bot.services import admin
from bot.views import posting, threads
from bot.views.call import Call, Reply
from bot.views.cards import COLOUR
from bot.views.refusals import DISCORD_FAULTS, is_refusal, missing_permissions
from bot.views.text import mention
from db.guilds import Guild
from puzzles.errors import InputError

_TO_POST = ("view_channel", "send_messages")
_FOR_THREADS = ("create_private_threads", "send_messages_in_threads")
_NEEDED = (*_TO_POST, "embed_links", "attach_files", "read_message_history", *_FOR_THREADS)

_NO_CHANNEL = "The puzzle channel no longer exists. Set another with /config."
_NO_THREADS = (
    "Only an ordinary text channel can hold the solvers' private threads, and an announcement channel cannot. "
    "Choose another with /config."
)
_TITLE = "gridproof is checking this channel"


def require_fit_channel(call: Call, channel_id: int | None) -> None:
    channel = call.bot.get_channel(channel_id or 0)
    if isinstance(channel, discord.TextChannel) and channel.is_news():
        raise InputError(f"Nothing was saved. {_NO_THREADS}")


def warnings(call: Call, guild: Guild) -> list[str]:
    """What is known to be wrong with the settings, without trying anything."""
    if guild.channel_id is None:
        return []
    channel = call.bot.get_channel(guild.channel_id)
    if not isinstance(channel, discord.TextChannel):
        return [f"\u26a0 {_NO_CHANNEL}"]
    missing = missing_permissions(channel, *_NEEDED)
    problems = [
        missing and f"I lack these permissions in the puzzle channel: {missing}. An admin can grant them.",
        channel.is_news() and _NO_THREADS,
        _ping_problem(channel, guild),
    ]
    return [f"\u26a0 {problem}" for problem in problems if problem]


def _ping_problem(channel: discord.TextChannel, guild: Guild) -> str | None:
    if guild.ping_role_id is None:
        return None
    role = channel.guild.get_role(guild.ping_role_id)
    if role is None:
        return "The ping role no longer exists. Set another with /config, or clear it."
    if not role.mentionable and missing_permissions(channel, "mention_everyone"):
        return "I cannot ping the ping role. In its settings, allow anyone to mention it."
    return None


@dataclass
class _Trial:
    channel: discord.TextChannel
    lines: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    failures: int = 0

    @contextmanager
    def step(self, name: str, *permissions: str) -> Iterator[None]:
        """`permissions` are the likely causes, if it fails."""
        missing = missing_permissions(self.channel, *permissions)
        grant = missing and f"In the channel's settings, under Permissions, give me {missing}."
        try:
            yield
        except InputError as error:
            self.fail(name, grant or str(error))
        except DISCORD_FAULTS as error:
            advice = "Check the channel's permissions and AutoMod." if is_refusal(error) else "Try again in a minute."
            self.fail(name, grant or f"Discord answered {describe(error)}. {advice}")
        else:
            self.lines.append(f"\u2705 {name}")

    def fail(self, name: str, fix: str) -> None:
        self.failures += 1
        self.lines.append(f"\u274c {name}. {fix}")

    def skip(self, *names: str) -> None:
        self.lines += [f"\u2796 {name}: not tried" for name in names]


async def check(call: Call) -> Reply:
    guild = await admin.configure(call)
    channel = call.bot.get_channel(guild.channel_id or call.interaction.channel_id or 0)
    if not isinstance(channel, discord.TextChannel):
        raise InputError(_NO_CHANNEL if guild.channel_id else "Run this in a text channel, or set one with /config.")
    trial = _Trial(channel)
    await _try_messages(call, trial, guild)
    await _try_thread(call, trial)
    verdict = "Mend what is marked, and run this again." if trial.failures else "Everything works."
    return Reply("\n".join([f"I tried these in {channel.mention}:", *trial.lines, verdict, *trial.notes]))


async def _try_messages(call: Call, trial: _Trial, guild: Guild) -> None:
    """Only the admin is pinged. Whether the ping role could be is read from its settings."""
    channel, message = trial.channel, None
    embed = discord.Embed(title=_TITLE, description="This message goes in a moment.", colour=COLOUR)
    steps = ["Show a card", "Attach a file", "Edit a card", "Read the channel's history", "Ping"]
    with trial.step("Post a message", *_TO_POST):
        only_them = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(call.actor.id)])
        message = await channel.send(mention(call.actor.id), allowed_mentions=only_them)
    if message is None:
        trial.skip(*steps)
        return
    show, attach, edit, read, ping = steps
    with trial.step(show, "embed_links"):
        shown = await message.edit(embed=embed)
        _expect(shown.embeds and not missing_permissions(channel, "embed_links"), "Discord dropped the embed.")
    with trial.step(attach, "attach_files"):
        attached = await message.edit(attachments=Reply(files={"check.txt": _TITLE.encode()}).attachments())
        _expect(attached.attachments and not missing_permissions(channel, "attach_files"), "Discord dropped the file.")
    with trial.step(edit):
        await posting.edit(call.bot, message, Reply(), pictures=True)
    with trial.step(read, "read_message_history"):
        _expect([each async for each in channel.history(limit=1)], "Discord showed me no messages.")
    with trial.step(ping):
        _expect(message.mentions, "Discord did not ping you.")
        _expect(not (problem := _ping_problem(channel, guild)), problem or "")
    with trial.step("Delete my test message"):
        await message.delete()


async def _try_thread(call: Call, trial: _Trial) -> None:
    channel, first = trial.channel, None
    make, add = "Make a private thread", "Add a member to it"
    if channel.is_news():
        trial.fail(make, _NO_THREADS)
    else:
        with trial.step(make, "view_channel", "create_private_threads"):
            first = await threads.create(channel, _TITLE)
    if first is None:
        trial.skip(add)
        return
    thread = first
    with trial.step(add, "send_messages_in_threads"):
        thread = await threads.join(first, call.actor.id)
    if thread.id != first.id:
        trial.notes.append("Solvers can invite others to their threads. Give me Manage Threads to stop that.")
    with suppress(*DISCORD_FAULTS):
        if await threads.put_away(thread):
            return
    trial.notes.append(f"Only a moderator can delete my private test thread, {thread.mention}. It does no harm.")


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise InputError(otherwise)
