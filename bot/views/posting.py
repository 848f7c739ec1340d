"""What the bot says in public: cards and announcements."""

import logging
from contextlib import suppress

import discord

from bot.faults import describe
from bot.ports import Bot
from bot.services import bulletins
from bot.services.archive import Card
from bot.services.bulletins import Bulletin
from bot.views import cards, notices
from bot.views.call import Reply, route
from bot.views.refusals import DISCORD_FAULTS, THREAD_ARCHIVED, missing_permissions
from bot.views.text import count, joined, mention, named, plain
from db.guilds import Guild
from db.news import NewsKind
from db.posts import Post, State

_log = logging.getLogger(__name__)

_RECENT_MESSAGES = 100


def channel_problem(client: Bot, channel_id: int) -> str | None:
    """What the bot is known to lack there, for posting a card."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return None
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    names = missing_permissions(channel, "view_channel", send, "embed_links", "attach_files")
    return f"I lack these permissions in the puzzle channel: {names}. An admin can grant them." if names else None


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


async def refresh_card(client: Bot, card: Card, *, pictures: bool = False) -> bool:
    """Bring a card up to date. False if there is none in the channel."""
    post, reply = card.post, cards.card_reply(card)
    if post.message_id is None:
        return False
    try:
        await edit(client, _channel(client, post).get_partial_message(post.message_id), reply, pictures=pictures)
    except discord.NotFound:
        _log.warning("The card of puzzle %d was deleted. /setter publish posts it again.", post.id)
        await bulletins.note_place(client.app, post, message_id=None)
        return False
    return True


async def edit(client: Bot, message: discord.PartialMessage, reply: Reply, *, pictures: bool) -> None:
    """A thread that has been archived takes no edits, so it is reopened."""

    async def attempt() -> None:
        attachments = reply.attachments() if pictures else discord.utils.MISSING
        await message.edit(embeds=reply.embeds, view=reply.view(), attachments=attachments)

    try:
        await attempt()
    except discord.HTTPException as error:
        thread = await client.fetch_channel(message.channel.id) if error.code == THREAD_ARCHIVED else None
        if not isinstance(thread, discord.Thread):
            raise
        await thread.edit(archived=False)
        await attempt()


async def announce(client: Bot, sent: Bulletin) -> None:
    post, lines = sent.post, []
    solvers = [solve.user_id for solve in sent.solvers]
    if solvers and solvers[0] == sent.first_id:
        lines.append(f"\U0001f947 {mention(solvers.pop(0))} is the first to solve {named(post.name)}!")
    if solvers:
        lines.append(f"\U0001f389 {joined(map(mention, solvers), 400, ', ')} solved {named(post.name)}.")
    has_closed = NewsKind.CLOSED in sent.kinds and post.state is State.CLOSED
    if has_closed:
        code = f" The code was ||{plain(post.codes[0], 450)}||." if post.codes else ""
        lines.append(f"{named(post.name)} has closed, with {count(sent.solves, 'solve')}.{code}")
    if lines:
        files = Reply(files={"SPOILER_solution.png": sent.solution} if has_closed and sent.solution else {})
        await _channel(client, post).send(
            "\n".join(lines), files=files.attachments(), nonce=f"news-{sent.last_id}", suppress_embeds=True
        )
    if sent.correction:
        await notices.announce(client, _channel(client, post), sent.correction, nonce=f"fix-{sent.last_id}")


async def tell_setter(client: Bot, post: Post, problem: str) -> None:
    if post.setter_id is None:
        return
    try:
        channel = await client.create_dm(discord.Object(post.setter_id))
        await channel.send(f"Your puzzle {named(post.title)} was not posted. {problem} It is in `/setter drafts`.")
    except DISCORD_FAULTS as error:
        _log.warning("The setter of puzzle %d could not be told that it was not posted: %s", post.id, describe(error))
