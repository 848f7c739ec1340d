"""A setter's screens before release: upload, mend and edit."""

from dataclasses import replace

import discord

from bot.jobs.uploads import Upload
from bot.services import drafts, publishing
from bot.services.access import Ref
from bot.services.drafts import LONG_LENGTHS, Details
from bot.services.times import MINUTE
from bot.views import preview
from bot.views.call import Button, Call, Reply, download, is_picture, route, text_of
from bot.views.forms import Form, attached
from bot.views.preview import preview_reply
from bot.views.text import joined, mention, moment, named, plain
from db.posts import Level, Post
from renders.uploads import MAX_PICTURE_BYTES

_LONGEST_CODE = 400


async def upload(
    call: Call,
    sent: Upload,
    details: Details,
    file: discord.Attachment | None = None,
    picture: discord.Attachment | None = None,
    draft: str | None = None,
) -> Reply:
    await drafts.require_setter(call)
    if file and not picture and is_picture(file):
        file, picture = None, file
    give_up = f"If this still shows at {moment(call.now + 15 * MINUTE, 't')}, send it again\u2026"
    await call.interaction.edit_original_response(
        content=f"Reading and proving it. A hard one can take a minute. {give_up}"
    )
    sent = replace(sent, text=await text_of(sent.text, file))
    image = await download(picture, MAX_PICTURE_BYTES) if picture else None
    return preview_reply(await drafts.upload(call, sent, details, image, draft))


async def upload_form(call: Call, sent: Upload, details: Details, draft: str | None) -> Form:
    """A command's options hold no line breaks, so this is how a puzzle file is pasted."""
    await drafts.require_setter(call)
    form = Form("Upload a puzzle")
    typed = form.text("puzzle", "A Penpa+ or puzz.link link, or a puzzle file")
    file = form.file("Or attach it", "A text file with the link or the puzzle, or a picture.")
    form.then = lambda call: upload(call, replace(sent, text=typed.value), details, attached(file), None, draft)
    return form


async def keyed_form(call: Call, ref: Ref, stamp: str = "") -> Form:
    post, _ = await publishing.stamped(call, ref, stamp)
    form = Form("Post it with your answer as the key", in_place=True)
    rules = _rules_field(form, post)
    form.then = lambda call: revise(call, post.id, stamp, rules_text=rules.value, level=Level.KEYED)
    return form


async def code_only_form(call: Call, ref: Ref, stamp: str = "") -> Form:
    post, _ = await publishing.stamped(call, ref, stamp)
    form = Form("Post it with a code", in_place=True)
    rules = _rules_field(form, post)
    code = form.text("code", "Solution code", "Separate alternates with |", limit=_LONGEST_CODE, required=True)
    how = form.text(
        "instructions", "How solvers read it off the grid", limit=LONG_LENGTHS["instructions"], required=True
    )
    form.then = lambda call: revise(
        call,
        post.id,
        stamp,
        rules_text=rules.value,
        level=Level.CODE_ONLY,
        code=code.value,
        instructions=how.value,
        recipe="",
    )
    return form


def _rules_field(form: Form, post: Post) -> discord.ui.TextInput[Form]:
    limit = LONG_LENGTHS["rules_text"]
    return form.text("rules", "Rules", "Add any rule of your own.", value=post.rules_text, limit=limit, required=True)


async def revise(call: Call, ref: Ref, stamp: str, **changes: str) -> Reply:
    return preview_reply(await drafts.revise(call, ref, stamp, **changes))


async def edit(call: Call, ref: Ref, details: Details, example: discord.Attachment | None, recipe: str | None) -> Reply:
    if recipe:
        await drafts.revise(call, ref, None, recipe=recipe, code="", instructions="")
    if example or details != Details() or not recipe:
        post = await drafts.edit(call, ref, details, await download(example, MAX_PICTURE_BYTES) if example else None)
        ref = post.id
        if not recipe:
            return Reply(f"Saved {named(post.name)}. `/puzzle show` shows its card.")
    return await preview.show(call, ref)


async def set_tester(call: Call, ref: Ref, user_id: int, name: str, invited: bool) -> Reply:
    post = await drafts.set_tester(call, ref, user_id, name, invited)
    if not invited:
        return Reply(f"{mention(user_id)} no longer tests {named(post.name)}, and stays unranked on it.")
    return Reply(
        f"{mention(user_id)} can now test {named(post.name)}. Tell them to use `/puzzle show {post.reference}`."
    )


async def ladder(call: Call, ref: Ref) -> Reply:
    """Looking at the hints is a write, which may be slow, so the form opens from a button."""
    post = await drafts.inspected(call, ref)
    steps = (f"{number}. {plain(step, 300)}" for number, step in enumerate(post.ladder, 1))
    limit = {None: "any number of hints", 0: "no hints"}.get(post.hint_limit, f"up to {post.hint_limit}")
    text = f"Solvers of {named(post.name)} can take {limit}.\n{joined(steps, 1500) or 'You have written none.'}"
    return Reply(text, buttons=[Button("Edit hints", route("edit-hints", post.id), discord.ButtonStyle.primary)])


async def ladder_form(call: Call, ref: Ref) -> Form:
    post = await drafts.already_inspected(call, ref)
    form = Form(f"Hints for {post.name}", in_place=True)
    steps = form.text("ladder", "Your own hints", "One a line, the gentlest first.", value="\n".join(post.ladder))
    allowed = "" if post.hint_limit is None else str(post.hint_limit)
    limit = form.text("limit", "Hints for each solver", "Empty for any number, 0 for none.", value=allowed, limit=3)

    async def save(call: Call) -> Reply:
        await drafts.set_hints(call, post.id, steps.value, limit.value)
        return await ladder(call, post.id)

    form.then = save
    return form
