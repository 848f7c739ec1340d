"""Tells the channel of a correction, and each member who gained or lost a solve by it."""

import logging

import discord

from bot.faults import describe
from bot.ports import Bot
from bot.services.notices import Change, Correction
from bot.views import cards
from bot.views.call import Reply
from bot.views.refusals import DISCORD_FAULTS
from bot.views.text import mention, named, plain
from db.posts import Post, State

_log = logging.getLogger(__name__)


async def announce(client: Bot, channel: discord.PartialMessageable, correction: Correction, nonce: str) -> None:
    pinged = [discord.Object(change.user_id) for change in correction.changes if change.is_named]
    files = Reply(files={"SPOILER_solution.png": correction.solution} if correction.solution else {})
    await channel.send(
        "\n".join(_lines(correction)),
        files=files.attachments(),
        allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=pinged),
        nonce=nonce,
        suppress_embeds=True,
    )
    for change in correction.changes:
        if not change.is_named:
            await _tell_privately(client, correction.post, change)


def _lines(correction: Correction) -> list[str]:
    post = correction.post
    what = "grid" if correction.has_new_grid else "answer"
    lines = [f"\u270f\ufe0f The {what} of {named(post.name)} was corrected, and past answers were regraded."]
    if correction.has_new_grid and post.state is State.OPEN:
        lines.append("Its card has the new grid, and **Play** a new link.")
    for gained, lead in ((True, "Now solved it"), (False, "No longer solved it, and can answer again")):
        if names := [mention(each.user_id) for each in correction.changes if each.is_named and each.gained == gained]:
            lines.append(f"{lead}: {', '.join(names)}.")
    if correction.first_id:
        lines.append(f"\U0001f947 The first solve stands with {mention(correction.first_id)}.")
    if post.state is State.CLOSED and post.codes:
        lines.append(f"The code is ||{plain(post.codes[0], 300)}||.")
    return lines


async def _tell_privately(client: Bot, post: Post, change: Change) -> None:
    result = (
        "An answer that you sent is right, so you have solved it."
        if change.gained
        else "Your answer is no longer right, so your solve is withdrawn. You can answer again."
    )
    link = f" {cards.card_link(post)}" if post.message_id else ""
    try:
        channel = await client.create_dm(discord.Object(change.user_id))
        await channel.send(f"{named(post.name)} was corrected. {result}{link}")
    except DISCORD_FAULTS as error:
        _log.warning("A member could not be told of the correction of puzzle %d: %s", post.id, describe(error))
