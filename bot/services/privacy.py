"""Each member's say over their own data."""

from bot.jobs import exports
from bot.services import scoring, seasons
from bot.services.app import Request, Session, reads, writes
from db import facts, members, posts


async def export_member(request: Request, file_limit: int) -> dict[str, bytes]:
    app, actor = request.app, request.actor
    return await app.workers.hints.run(
        actor.id, exports.export_member, app.db.path, actor.guild_id, actor.id, file_limit
    )


@reads
def is_hidden(session: Session) -> bool:
    return members.is_hidden(session.db, session.guild.id, session.actor.id)


async def set_hidden(request: Request, hidden: bool) -> None:
    await _set_hidden(request, hidden, await seasons.find_places(request) if hidden else {})


@writes
def _set_hidden(session: Session, hidden: bool, places: seasons.Places) -> None:
    session.save_guild(session.guild)
    session.remember_actor()
    if hidden == members.is_hidden(session.db, session.guild.id, session.actor.id):  # an old button
        return
    if hidden:
        seasons.hold_places(session, places)
    else:
        seasons.retake_places(session)
    members.set_hidden(session.db, session.guild.id, session.actor.id, hidden)


async def erase_member(request: Request) -> None:
    await _erase_member(request, await seasons.find_places(request))


@writes
def _erase_member(session: Session, places: seasons.Places) -> None:
    db, user_id = session.db, session.actor.id
    session.save_guild(session.guild)
    waits = [0]
    for post_id in facts.posts_tried_since(db, session.guild.id, user_id, session.now - scoring.COOLDOWNS[-1]):
        attempts, post = facts.attempts(db, post_id, user_id), posts.get(db, post_id)
        if post and not attempts[-1].correct:
            waits.append(scoring.wait_until(session, post, attempts))
    seasons.hold_places(session, places)
    members.erase(db, session.guild, user_id, session.now, max(waits))
    session.has_news = True
