"""What the bot says in public: cards, announcements, and the solvers' threads."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.faults import describe
from bot.ports import Bot
from bot.services.archive import Card
from bot.services.background import Bulletin
from bot.views import cards
from bot.views.call import DISCORD_FAULTS, Reply, route
from bot.views.text import clip, count, isolated, joined, mention, named, plain
from db import news
from db.guilds import Guild
from db.posts import Post, State
from puzzles.errors import InputError

_log = logging.getLogger(__name__)

_RECENT_MESSAGES = 100
_THREAD_FAULTS = {
    30033: "That thread is full: Discord allows 1,000 members.",
    50001: "You and I both need to be able to see the puzzle channel, for me to add you to its thread.",
    160006: "This server has as many active threads as Discord allows. Try again once some have been archived.",
}


def is_refusal(error: Exception) -> bool:
    """Whether Discord would answer the same again. Repeating such requests gets a bot blocked."""
    return isinstance(error, discord.HTTPException) and 400 <= error.status < 500 and error.status != 429


def channel_problem(client: Bot, channel_id: int) -> str | None:
    """The permissions that the bot is known to lack there."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return None
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    held = channel.permissions_for(channel.guild.me)
    missing = [name for name in ("view_channel", send, "embed_links", "attach_files") if not getattr(held, name)]
    names = ", ".join(name.replace("_", " ").title() for name in missing)
    return f"I lack these permissions in the puzzle channel: {names}. An admin can grant them." if missing else None


def refusal_problem(error: Exception) -> str:
    if isinstance(error, discord.NotFound):
        return "The puzzle channel no longer exists. An admin can set another with /config."
    if isinstance(error, discord.Forbidden):
        return "I am not allowed to post in the puzzle channel. An admin can check my permissions there."
    return "Discord refused the card. Check its text and pictures."


def _channel(client: Bot, post: Post) -> discord.PartialMessageable:
    return client.get_partial_messageable(post.channel_id or 0, guild_id=post.guild_id)


async def send_card(client: Bot, card: Card, guild: Guild) -> int:
    post, reply = card.post, cards.card_reply(card)
    is_new = post.state is State.POSTING
    role = discord.Object(guild.ping_role_id) if guild.ping_role_id and post.ping and is_new else None
    message = await _channel(client, post).send(
        f"<@&{role.id}>" if role else None,
        embeds=reply.embeds,
        files=reply.attachments(),
        view=reply.view(),
        allowed_mentions=discord.AllowedMentions(everyone=False, users=False, roles=[role] if role else False),
        nonce=f"{post.id}-{post.created_at}" if is_new else f"{post.id}-{discord.utils.utcnow():%j%H%M%S}",
    )
    return message.id


async def find_card(client: Bot, post: Post) -> int | None:
    """A card that went up just before a crash. A nonce guards against a second one for only a few minutes."""
    wanted = route("submit", post.id)
    with suppress(discord.Forbidden):
        async for message in _channel(client, post).history(limit=_RECENT_MESSAGES):
            rows = (row for row in message.components if isinstance(row, discord.ActionRow))
            if message.author == client.user and any(item.custom_id == wanted for row in rows for item in row.children):
                return message.id
    return None


async def edit_card(client: Bot, card: Card, message_id: int, *, pictures: bool) -> None:
    reply = cards.card_reply(card)
    message = _channel(client, card.post).get_partial_message(message_id)
    attachments = reply.attachments() if pictures else discord.utils.MISSING
    await message.edit(embeds=reply.embeds, view=reply.view(), attachments=attachments)


async def announce(client: Bot, sent: Bulletin) -> None:
    post, lines = sent.card.post, []
    solvers = [solve.user_id for solve in sent.solvers]
    if solvers and solvers[0] == sent.first_id:
        lines.append(f"\U0001f947 {mention(solvers.pop(0))} is the first to solve {named(post.name)}!")
    if solvers:
        lines.append(f"\U0001f389 {joined(map(mention, solvers), 400, ', ')} solved {named(post.name)}.")
    has_closed = news.Kind.CLOSED in sent.kinds and post.state is State.CLOSED
    if has_closed:
        code = f" The code was ||{plain(post.codes[0], 450)}||." if post.codes else ""
        lines.append(f"{named(post.name)} has closed, with {count(sent.card.solves, 'solve')}.{code}")
    if lines:
        files = Reply(files={"SPOILER_solution.png": sent.solution} if has_closed and sent.solution else {})
        await _channel(client, post).send(
            "\n".join(lines), files=files.attachments(), nonce=f"news-{sent.last_id}", suppress_embeds=True
        )


async def tell_setter(client: Bot, post: Post, problem: str) -> None:
    if post.setter_id is None:
        return
    try:
        channel = await client.create_dm(discord.Object(post.setter_id))
        await channel.send(f"Your puzzle {named(post.title)} was not posted. {problem} It is in `/setter drafts`.")
    except DISCORD_FAULTS as error:
        _log.warning("The setter of puzzle %d could not be told that it was not posted: %s", post.id, describe(error))


async def open_thread(client: Bot, post: Post) -> discord.Thread:
    """The post's private thread, which is made if there is none."""
    with _explaining_refusal():
        thread = await _find_thread(client, post) or await _create_thread(client, post)
        return await thread.edit(archived=False) if thread.archived else thread


async def join_thread(thread: discord.Thread, user_id: int) -> None:
    with _explaining_refusal():
        await thread.add_user(discord.Object(user_id))


@contextmanager
def _explaining_refusal() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        lacking = "I cannot open the thread. I need Create Private Threads and Send Messages in Threads there."
        raise InputError(_THREAD_FAULTS.get(error.code, lacking)) from None


async def _find_thread(client: Bot, post: Post) -> discord.Thread | None:
    with suppress(discord.NotFound):
        if post.thread_id and isinstance(thread := await client.fetch_channel(post.thread_id), discord.Thread):
            return thread
    return None


async def _create_thread(client: Bot, post: Post) -> discord.Thread:
    channel = client.get_channel(post.channel_id or 0)
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise InputError("This puzzle's channel is gone, or is not a text channel, so it cannot have a private thread.")
    name = clip(isolated(f"Solvers of {post.name}"), 100)
    return await channel.create_thread(name=name, invitable=False, auto_archive_duration=10080)
