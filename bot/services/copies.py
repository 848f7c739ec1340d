"""Keeps an upload from giving its setter someone else's answer.

Only clues bring a refusal. One that rested on the answer would confirm a guess at it, so there the uploader is left
unranked on the other puzzle, and the reply is the same as ever.
"""

from collections.abc import Mapping
from dataclasses import replace

from bot.jobs.likeness import Likeness
from bot.jobs.prepared import Prepared
from bot.jobs.rivals import compare_with_rivals
from bot.jobs.stored import GRID, Files
from bot.services import access
from bot.services.app import Request, Session, scans, writes
from db import facts, posts, solves
from db.posts import Post, State
from puzzles.errors import InputError

_MOST_RIVALS = 500  # the newest; older puzzles are told by their fingerprints alone


async def vet(request: Request, made: Prepared, own_id: int | None) -> None:
    """Call this before anything of `made` is shown. `own_id` is the post that it is for, if that exists."""
    found: Mapping[int, Likeness] = {}
    if made.silhouette and (rivals := await _rivals(request, own_id)):
        found = await request.app.workers.uploads.run(request.actor.id, compare_with_rivals, made.silhouette, rivals)
    await _act_on(request, made, own_id, found)


@scans
def _rivals(session: Session, own_id: int | None) -> dict[int, Files]:
    live = posts.live_with_answers(session.db, session.guild.id, _MOST_RIVALS)
    return {post.id: posts.assets(session.db, post.id, *GRID) for post in live if _is_rival(session, post, own_id)}


def _is_rival(session: Session, post: Post, own_id: int | None) -> bool:
    return post.id != own_id and not access.owns(post, session.actor.id)


@writes
def _act_on(session: Session, made: Prepared, own_id: int | None, found: Mapping[int, Likeness]) -> None:
    def rivals_with(fingerprints: list[str]) -> list[Post]:
        twins = (twin for each in fingerprints for twin in posts.with_fingerprint(session.db, session.guild.id, each))
        return [twin for twin in twins if _is_rival(session, twin, own_id)]

    if rivals_with(made.clue_prints) or Likeness.SAME_CLUES in found.values():
        raise InputError("Someone else has already uploaded that puzzle here, or one very like it.")
    alike = [posts.get(session.db, post_id) for post_id, likeness in found.items() if likeness is Likeness.ALIKE]
    for post in filter(None, [*alike, *rivals_with(made.solution_prints)]):
        _leave_unranked(session, post)


def _leave_unranked(session: Session, post: Post) -> None:
    entry = facts.entry(session.db, post.id, session.actor.id)
    if not (entry.looked or post.state is State.CLOSED or solves.get(session.db, post.id, session.actor.id)):
        facts.save_entry(session.db, replace(entry, looked=True))
        session.audit("uploaded a puzzle with an answer like that of", post)
