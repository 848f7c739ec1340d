"""The solvers' private threads."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.ports import Bot
from bot.views import refusals
from bot.views.text import clip, isolated
from db.posts import Post
from puzzles.errors import InputError

_LOCKED = "A moderator has locked that thread."
_REFUSALS = {
    refusals.THREAD_FULL: "That thread is full: Discord allows 1,000 members.",
    refusals.MISSING_ACCESS: "You and I both need to see the puzzle channel, for me to add you to its thread.",
    refusals.THREAD_LOCKED: _LOCKED,
    refusals.TOO_MANY_THREADS: (
        "This server has as many active threads as Discord allows. Try again once some have been archived."
    ),
}
_LACKING = "I cannot open the thread. I need Create Private Threads and Send Messages in Threads there."
_MENTIONS_INVITE = "Anyone who is mentioned here is added to this thread, so mention only those who have solved it."


async def find_or_create(client: Bot, post: Post) -> discord.Thread:
    with _explaining_refusal():
        thread = await _find(client, post)
        if thread is None:
            return await create(await _parent(client, post), f"Solvers of {post.name}")
        if thread.archived and thread.locked:
            raise InputError(_LOCKED)
        return await thread.edit(archived=False) if thread.archived else thread


async def create(channel: discord.TextChannel, name: str, *, invitable: bool = False) -> discord.Thread:
    name = clip(isolated(name), 100)
    return await channel.create_thread(name=name, invitable=invitable, auto_archive_duration=10080)


async def join(thread: discord.Thread, user_id: int) -> discord.Thread:
    """The thread that the member is now in.

    Discord's documentation does not say that a thread's maker may add members where only moderators may invite. If it
    refuses the first, a thread in which anyone may invite takes that one's place.
    """
    with _explaining_refusal():
        try:
            await thread.add_user(discord.Object(user_id))
        except discord.Forbidden:
            if not isinstance(thread.parent, discord.TextChannel) or _has_another_cause(thread):
                raise
            return await _replace(thread, thread.parent, user_id)
        return thread


def _has_another_cause(refused: discord.Thread) -> bool:
    missing = refusals.missing_permissions(refused, "send_messages_in_threads")
    return bool(missing) or refused.locked or refused.member_count > 1


async def _replace(refused: discord.Thread, channel: discord.TextChannel, user_id: int) -> discord.Thread:
    thread = await create(channel, refused.name, invitable=True)
    try:
        await thread.add_user(discord.Object(user_id))
    except discord.HTTPException:  # so the cause was another
        await put_away(thread)
        raise
    await put_away(refused)
    await thread.send(_MENTIONS_INVITE)
    return thread


async def put_away(thread: discord.Thread) -> bool:
    """Whether it could be deleted, which takes Manage Threads. If not, it is archived, or left to archive itself."""
    with suppress(discord.HTTPException):
        if not refusals.missing_permissions(thread, "manage_threads"):
            await thread.delete()
            return True
        await thread.edit(archived=True)
    return False


@contextmanager
def _explaining_refusal() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if not refusals.is_refusal(error):
            raise
        raise InputError(_REFUSALS.get(error.code, _LACKING)) from None


async def _find(client: Bot, post: Post) -> discord.Thread | None:
    with suppress(discord.NotFound):
        if post.thread_id and isinstance(thread := await client.fetch_channel(post.thread_id), discord.Thread):
            return thread
    return None


async def _parent(client: Bot, post: Post) -> discord.TextChannel:
    """The card's channel or, if that is a thread, the channel that holds it."""
    channel = client.get_channel(post.channel_id or 0)
    with suppress(discord.NotFound):
        channel = channel or await client.fetch_channel(post.channel_id or 0)  # an archived thread is not cached
    if isinstance(channel, discord.Thread):
        channel = channel.parent
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise InputError("This puzzle's channel is gone, or is not a text channel, so it cannot have a private thread.")
    return channel
