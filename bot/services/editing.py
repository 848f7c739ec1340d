"""Changing a puzzle's details, its test-solvers and its hints."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from bot.jobs.prepared import Upload
from bot.jobs.rewording import reword
from bot.jobs.stored import GRID, Files, pack
from bot.services import access, scoring
from bot.services.access import Ref
from bot.services.app import Request, Session, reads, writes
from bot.services.details import Details
from bot.services.drafts import last_upload
from db import facts, members, posts
from db.news import NewsKind
from db.posts import Asset, Post, State
from puzzles.errors import InputError
from renders.uploads import clean_picture


class UnreadRulesError(InputError):
    """An edit would give a proved puzzle words that its proof did not use."""

    def __init__(self, post: Post, words: list[str]) -> None:
        super().__init__("Those words say more than the rules that it was proved under.")
        self.post, self.words = post, words


async def edit(request: Request, ref: Ref, details: Details, pictures: Files, plain: Sequence[str] = ()) -> Post:
    """`pictures` may hold the example and the setter's own picture. `plain` are words confirmed to state no rule."""
    post, upload, files = await _current(request, ref)
    lane, changes = request.app.workers.uploads, details.changes()
    new = {name: await lane.run(request.actor.id, clean_picture, data) for name, data in pictures.items()}
    if Asset.OWN_PICTURE in new:
        new[Asset.PICTURE] = new[Asset.OWN_PICTURE]
    typed = {name: changes[name] for name in ("title", "genre", "rules_text", "instructions") if name in changes}
    upload = replace(upload, **typed, plain=[*upload.plain, *plain])
    if post.level and typed.keys() & {"title", "rules_text"}:
        words = replace(upload, title=typed.get("title", ""), rules_text=typed.get("rules_text", ""))
        reworded = await lane.run(request.actor.id, reword, words, files)
        if reworded.unread_rules:
            raise UnreadRulesError(post, reworded.unread_rules)
        if reworded.links and "rules_text" in typed:
            new[Asset.LINKS] = reworded.links
    return await _edit(request, post.id, changes, new | {Asset.UPLOAD: pack(asdict(upload))}, files[Asset.UPLOAD])


def _standing(post: Post) -> Post:
    if post.state is State.RETRACTED:
        raise InputError("That puzzle was retracted, so it cannot be changed.")
    return post


@reads
def _current(session: Session, ref: Ref) -> tuple[Post, Upload, Files]:
    post = _standing(access.managed(session, ref).post)
    return post, last_upload(session, post), posts.assets(session.db, post.id, Asset.UPLOAD, *GRID)


@writes
def _edit(session: Session, post_id: int, changes: dict[str, Any], files: Files, upload_seen: bytes) -> Post:
    before = _standing(access.managed(session, post_id).post)
    if posts.assets(session.db, post_id, Asset.UPLOAD)[Asset.UPLOAD] != upload_seen:
        raise InputError("Someone changed that puzzle just now, so nothing was saved. Please try again.")
    pictures = [name.value for name in (Asset.EXAMPLE, Asset.PICTURE) if name in files]
    if not changes and not pictures:
        raise InputError("Fill in the options that you want to change.")
    if before.number and changes.get("timed", before.timed) != before.timed:
        raise InputError("A puzzle cannot become timed or untimed once it is posted.")
    if "author" in changes and (before.author_id == before.setter_id or not changes["author"]):
        changes.setdefault("author_id", None)
    post = posts.update(session.db, before, **changes)
    if post.author_id is not None and post.author_id != before.author_id:
        members.remember(session.db, post.guild_id, post.author_id, post.author, overwrite=False)
        # An author can see the answer, and cannot unsee it if another is named later.
        facts.save_entry(session.db, replace(facts.entry(session.db, post.id, post.author_id), looked=True))
        scoring.regrade(session, post, [post.author_id])
    posts.save_assets(session.db, post.id, files)
    session.tell(post, NewsKind.PICTURES if pictures else NewsKind.CARD)
    parts = [name.removesuffix("_id").replace("_", " ") for name in changes] + pictures
    session.audit(f"edited the {', '.join(dict.fromkeys(parts))} of", post)
    return post


@writes
def set_tester(session: Session, ref: Ref, user_id: int, name: str, invited: bool) -> Post:
    post = access.managed(session, ref).post
    if post.number:
        raise InputError("Test-solvers are invited before a puzzle is posted.")
    members.remember(session.db, post.guild_id, user_id, name)
    entry = facts.entry(session.db, post.id, user_id)
    facts.save_entry(session.db, replace(entry, tester=invited, looked=entry.looked or invited))
    session.audit("invited a test-solver to" if invited else "removed a test-solver from", post, user_id)
    return post


@writes
def set_hints(session: Session, ref: Ref, ladder: str, limit: str) -> Post:
    post = _standing(access.inspected(session, ref).post)
    limit = limit.strip()
    if limit and not (limit.isascii() and limit.isdigit() and len(limit) < 4):
        raise InputError("The limit is a number of hints for each solver: 0 for none, or empty for any number.")
    steps = tuple(filter(None, map(str.strip, ladder.splitlines())))
    post = posts.update(session.db, post, ladder=steps, hint_limit=int(limit) if limit else None)
    session.tell(post, NewsKind.CARD)
    session.audit("changed the hints of", post)
    return post
