"""Uploading a puzzle, previewing it and editing it."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any

from bot.jobs.stored import GRID, Files, pack
from bot.jobs.uploads import Findings, Prepared, Upload, prepare
from bot.services import access, scoring, shortlinks
from bot.services.access import Ref
from bot.services.app import Request, Session, reads, writes
from bot.services.planning import Plan, plan_of
from bot.services.stamps import require_unchanged, stamp_of
from bot.services.times import parse_standards
from bot.workers import JobFailedError
from db import facts, members, news, posts
from db.posts import Asset, Level, Post, Scope, State
from puzzles.errors import InputError
from renders.uploads import clean_picture

LENGTHS = {"title": 100, "author": 80, "genre": 60, "series": 40, "theme": 200, "notes": 500}
LONG_LENGTHS = {"rules_text": 3500, "instructions": 900}
CLEAR = "-"
_STUDIES = (Asset.PATH, Asset.WALKTHROUGH)
_MAX_DRAFTS = 400
_MAX_TAGS, _TAG_LENGTH = 8, 24


@dataclass(frozen=True)
class Details:
    """What a setter says about a puzzle. `None` leaves a part as it is, and `CLEAR` empties a text."""

    title: str | None = None
    author: str | None = None
    author_id: int | None = None
    genre: str | None = None
    theme: str | None = None
    series: str | None = None
    series_number: int | None = None
    tags: str | None = None
    notes: str | None = None
    rules_text: str | None = None
    instructions: str | None = None
    standards: str | None = None
    timed: bool | None = None
    ping: bool | None = None

    def changes(self) -> dict[str, Any]:
        given = {name: "" if value == CLEAR else value for name, value in vars(self).items() if value is not None}
        for name in given.keys() & LENGTHS:
            given[name] = _shortened(" ".join(given[name].split()), LENGTHS[name])
        for name in given.keys() & LONG_LENGTHS:
            given[name] = _shortened(given[name].strip(), LONG_LENGTHS[name])
        if "" in (given.get("title"), given.get("genre")):
            raise InputError("A puzzle needs a title and a genre.")
        if "tags" in given:
            tags = (" ".join(tag.lower().split())[:_TAG_LENGTH] for tag in given["tags"].split(","))
            given["tags"] = tuple(dict.fromkeys(filter(None, tags)))[:_MAX_TAGS]
        if "standards" in given:
            given["standards"] = parse_standards(given["standards"]) if given["standards"] else ()
        return given


@dataclass(frozen=True)
class Preview:
    post: Post
    findings: Findings
    files: Files
    plan: Plan
    twins: list[Post]  # its setter's other puzzles that are the same
    stamp: str


def _shortened(text: str, limit: int) -> str:
    text = text.encode(errors="replace").decode()  # a link's title may hold half a surrogate pair
    return text if len(text) <= limit else text[: limit - 1] + "\u2026"


def _said(text: str) -> str:
    """A link's own text, unless it is only a placeholder."""
    return "" if text.strip() == CLEAR else text.strip()


async def upload(
    request: Request, sent: Upload, details: Details, picture: bytes | None = None, draft: Ref | None = None
) -> Preview:
    """Make a draft, or give `draft` a new grid."""
    changes = details.changes()
    draft_id = await _admit(request, draft)
    app = request.app
    sent = replace(sent, text=await shortlinks.expand(sent.text, app.shortener))
    try:
        prepared = await app.workers.uploads.run(request.actor.id, prepare, sent, picture, app.settings.proof_seconds)
    except JobFailedError as error:
        raise InputError(f"{error} To post it without a proof, choose the level keyed or code only.") from None
    saved = await _save(request, draft_id, sent, prepared, changes)
    app.on_upload()
    return saved


async def revise(
    request: Request, ref: Ref, stamp: str | None, rules_text: str | None = None, **changes: Any
) -> Preview:
    """Work a draft out again from what was uploaded, at another level or with another code."""
    post, files = await _uploaded(request, ref, stamp)
    sent = replace(Upload(**json.loads(files[Asset.UPLOAD])), **changes)
    kept = Details(rules_text=rules_text or post.rules_text or None, genre=post.genre)
    return await upload(request, sent, kept, files.get(Asset.OWN_PICTURE), post.id)


def _draft(session: Session, ref: Ref) -> Post:
    post = access.inspected(session, ref).post
    if post.state is not State.DRAFT:
        advice = "Use /setter code to correct its code." if post.number else "Take it off the schedule first."
        raise InputError(f"Only a draft's grid, level or recipe can change. {advice}")
    return post


@writes
def _uploaded(session: Session, ref: Ref, stamp: str | None) -> tuple[Post, Files]:
    post = _draft(session, ref)
    require_unchanged(session, post, stamp)
    return post, posts.assets(session.db, post.id, Asset.UPLOAD, Asset.OWN_PICTURE)


@reads
def require_setter(session: Session) -> None:
    access.require_setter(session)


@writes
def _admit(session: Session, draft: Ref | None) -> int | None:
    access.require_setter(session)
    if draft is not None:
        return _draft(session, draft).id
    if len(posts.unposted(session.db, session.guild.id, Scope.OWN, session.actor.id)) >= _MAX_DRAFTS:
        raise InputError(f"You have {_MAX_DRAFTS} unposted puzzles. Discard some with /setter retract.")
    return None


@writes
def _save(session: Session, draft_id: int | None, sent: Upload, made: Prepared, changes: dict[str, Any]) -> Preview:
    db, actor = session.db, session.actor
    access.refuse_copy(session, made.shown, draft_id)
    session.save_guild(session.guild)
    post = _draft(session, draft_id) if draft_id else posts.create(db, actor.guild_id, actor.id, session.now)
    genre = _said(made.genre) or post.genre or "Puzzle"
    found = Details(
        title=post.title or _said(made.title) or genre,
        author=post.author or _said(made.author) or actor.name,
        genre=genre,
        theme=post.theme or made.theme,
        notes=post.notes or made.notes,
        rules_text=made.rules_text or post.rules_text,
        instructions=made.instructions,
    ).changes()
    if not draft_id and "author" not in changes and not _said(made.author):
        found["author_id"] = actor.id
    answer = {"level": made.level, "codes": made.codes, "code_form": made.code_form}
    post = posts.update(db, post, **found | changes | answer)
    grid = {name: made.files[name] for name in GRID if name in made.files}
    if not grid or grid != posts.assets(db, post.id, *GRID):
        post = _start_afresh(session, post)
    files = {name: made.files.get(name) for name in Asset if name not in (Asset.EXAMPLE, *_STUDIES)}
    posts.save_assets(
        db, post.id, files | {Asset.UPLOAD: pack(asdict(sent)), Asset.FINDINGS: pack(asdict(made.findings))}
    )
    posts.save_fingerprints(db, post.id, made.fingerprints)
    session.audit("revised" if draft_id else "uploaded", post)
    return _preview(session, post)


def _start_afresh(session: Session, post: Post) -> Post:
    """What its testers did, and its solving path, were of another grid."""
    facts.forget_play(session.db, post.id)
    posts.save_assets(session.db, post.id, dict.fromkeys(_STUDIES))
    return posts.update(session.db, post, awaits_path=post.level is Level.PROVED, difficulty=None, difficulty_label="")


def _preview(session: Session, post: Post) -> Preview:
    files = posts.assets(
        session.db, post.id, Asset.FINDINGS, Asset.PICTURE, Asset.SOLUTION_PICTURE, Asset.DISPUTE_PICTURE
    )
    findings, twins = Findings(**json.loads(files[Asset.FINDINGS])), posts.twins_by_setter(session.db, post)
    return Preview(post, findings, files, plan_of(session, post), twins, stamp_of(session, post))


@writes
def preview(session: Session, ref: Ref) -> Preview:
    return _preview(session, access.inspected(session, ref).post)


@reads
def managed(session: Session, ref: Ref) -> Post:
    return access.managed(session, ref).post


@writes
def inspected(session: Session, ref: Ref) -> Post:
    return access.inspected(session, ref).post


@reads
def already_inspected(session: Session, ref: Ref) -> Post:
    return access.already_inspected(session, ref).post


async def edit(request: Request, ref: Ref, details: Details, example: bytes | None = None) -> Post:
    post = await managed(request, ref)
    if example:
        example = await request.app.workers.uploads.run(request.actor.id, clean_picture, example)
    return await _edit(request, post.id, details.changes(), example)


@writes
def _edit(session: Session, post_id: int, changes: dict[str, Any], example: bytes | None) -> Post:
    before = access.managed(session, post_id).post
    if not changes and not example:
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
    if example:
        posts.save_assets(session.db, post.id, {Asset.EXAMPLE: example})
    session.tell(post, news.Kind.PICTURES if example else news.Kind.CARD)
    parts = [name.removesuffix("_id").replace("_", " ") for name in changes] + ["example"] * bool(example)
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
    post = access.inspected(session, ref).post
    limit = limit.strip()
    if limit and not (limit.isascii() and limit.isdigit() and len(limit) < 4):
        raise InputError("The limit is a number of hints for each solver: 0 for none, or empty for any number.")
    steps = tuple(filter(None, map(str.strip, ladder.splitlines())))
    post = posts.update(session.db, post, ladder=steps, hint_limit=int(limit) if limit else None)
    session.tell(post, news.Kind.CARD)
    session.audit("changed the hints of", post)
    return post
