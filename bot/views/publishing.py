"""A setter's screens for a puzzle's calendar: publish, schedule, close and retract."""

from functools import partial

import discord

from bot.services import publishing
from bot.services.access import Ref
from bot.services.planning import Plan
from bot.services.publishing import CANCEL, NOW, QUEUE
from bot.views import cards
from bot.views.call import Call, Reply, route
from bot.views.confirming import confirmation
from bot.views.plans import timing
from bot.views.preview import afresh_if_outdated, repeat_warning
from bot.views.text import DESCRIPTION, joined, moment, named, plain
from db.posts import State
from puzzles.errors import InputError


async def publish(call: Call, ref: Ref, when: str, closes: str) -> Reply:
    if when.strip().lower() != CANCEL and (twins := await publishing.repeated(call, ref)):
        post, stamp = await publishing.stamped(call, ref)
        again = partial(_publish, ref=post.id, when=when, closes=closes, stamp=stamp)
        return confirmation(f"{repeat_warning(twins)} Post {named(post.name)} too?", "Post it again", again)
    return await _publish(call, ref, when, closes, None)


async def publish_shown(call: Call, post_id: int, stamp: str = "") -> Reply:
    return await afresh_if_outdated(call, post_id, _publish(call, post_id, NOW, "", stamp))


async def enqueue_shown(call: Call, post_id: int, stamp: str = "") -> Reply:
    return await afresh_if_outdated(call, post_id, _publish(call, post_id, QUEUE, "", stamp))


async def _publish(call: Call, ref: Ref, when: str, closes: str, stamp: str | None) -> Reply:
    plan = await publishing.publish(call, ref, call.interaction.channel_id or 0, when, closes, stamp)
    post = plan.post
    if plan.at is not None:
        return Reply(f"{named(post.name)} is {post.state}. {timing(plan)}")
    if post.state is State.DRAFT:
        return Reply(f"{named(post.name)} is off the schedule, and a draft again. {timing(plan)}".strip())
    delivery = await call.bot.courier.put_up(post.id)
    if delivery.problem:
        raise InputError(f"It was not posted: {delivery.problem} Then publish it again.")
    if delivery.posted is None:
        return Reply(f"Discord did not take the card of {named(post.name)} just now. It goes out as soon as it does.")
    link = cards.card_link(delivery.posted)
    if post.is_public and stamp is not None:
        return Reply(f"{named(post.name)} was published already: {link}")
    return Reply(f"Published {named(post.name)}: {link}\n{timing(plan)}".strip())


async def unposted(call: Call) -> Reply:
    lines = [_unposted_line(plan, call.actor.id) for plan in await publishing.unposted(call)]
    if not lines:
        return Reply("You have no drafts. `/upload` makes one.")
    return Reply(
        embeds=[discord.Embed(title="Unposted puzzles", description=joined(lines, DESCRIPTION), colour=cards.COLOUR)]
    )


def _unposted_line(plan: Plan, reader_id: int) -> str:
    post = plan.post
    state = post.state if post.level else "not ready (see `/setter preview`)"
    owner = "" if post.setter_id == reader_id else f", by {plain(post.author)}"
    problem = f"\n\u26a0 It failed to post: {plain(post.problem)}" if post.problem else ""
    return f"{named(post.name)}: {state}{owner}. {timing(plan)}".strip() + problem


async def close(call: Call, ref: Ref, when: str) -> Reply:
    when = when.strip().lower()
    if when == NOW:
        post = await publishing.closable(call, ref)
        effect = "Its standings become final, and everyone sees its solution. This cannot be undone."
        return confirmation(f"Close {named(post.name)} now? {effect}", "Close it", partial(_close_now, post_id=post.id))
    post = await publishing.close(call, ref, when)
    return Reply(f"{named(post.name)} " + (f"closes {moment(post.closes_at)}." if post.closes_at else "stays open."))


async def _close_now(call: Call, post_id: int) -> Reply:
    post = await publishing.close(call, post_id)
    return Reply(f"{named(post.name)} is closed. Its standings are final, and everyone can see its solution.")


async def confirm_discard(call: Call, post_id: int, stamp: str = "") -> Reply:
    return await confirm_retract(call, post_id, stamp)


async def confirm_retract(call: Call, ref: Ref, shown: str | None = None) -> Reply:
    post, stamp = await publishing.stamped(call, ref, shown)
    if post.state is State.RETRACTED:
        raise InputError("That puzzle is retracted already.")
    effect = "It leaves the archive, and its points leave every board." if post.number else "The draft is deleted."
    if season := await publishing.finished_season(call, post):
        effect += f" That changes the final standings of the season {named(season.name)}."
    question = f"Withdraw {named(post.name)}? {effect} This cannot be undone."
    return confirmation(question, "Retract it" if post.number else "Delete it", route("retract", post.id, text=stamp))


async def retract(call: Call, post_id: int, stamp: str = "") -> Reply:
    post = await publishing.retract(call, post_id, stamp)
    return Reply(f"{named(post.name)} was {'retracted' if post.number else 'deleted'}.")
