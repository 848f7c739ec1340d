"""A setter's screens before release: upload, preview, edit and publish."""

from dataclasses import replace

import discord

from bot.jobs.uploads import Upload
from bot.services import drafts, publishing
from bot.services.access import Ref
from bot.services.drafts import LONG_LENGTHS, Details, Preview
from bot.views import cards
from bot.views.call import Button, Call, Reply, download, is_picture, route, text_of
from bot.views.forms import Form, attached
from bot.views.text import DESCRIPTION, FIELD, joined, mention, moment, named, plain
from db.posts import Asset, Level, Post, State
from puzzles.errors import InputError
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
    await call.interaction.edit_original_response(content="Reading and proving it. A hard one can take a minute\u2026")
    sent = replace(sent, text=await text_of(sent.text, file))
    image = await download(picture, MAX_PICTURE_BYTES) if picture else None
    return _preview_reply(await drafts.upload(call, sent, details, image, draft))


async def upload_form(call: Call, sent: Upload, details: Details, draft: str | None) -> Form:
    """A command's options hold no line breaks, so this is how a puzzle file is pasted."""
    await drafts.require_setter(call)
    form = Form("Upload a puzzle")
    typed = form.text("puzzle", "A Penpa+ or puzz.link link, or a puzzle file")
    file = form.file("Or attach it", "A text file with the link or the puzzle, or a picture.")
    form.then = lambda call: upload(call, replace(sent, text=typed.value), details, attached(file), None, draft)
    return form


async def preview(call: Call, ref: Ref) -> Reply:
    return _preview_reply(await drafts.preview(call, ref))


def _preview_reply(shown: Preview) -> Reply:
    post, findings = shown.post, shown.findings
    puzzle = cards.heading(post)
    puzzle.description = plain(post.rules_text, 1200) or None
    answer = discord.Embed(title="Proof and solution", description=plain(findings.verdict, 1000), colour=cards.COLOUR)
    fields = {
        "Code": cards.spoiled_codes(post),
        "Recipe": plain(findings.recipe, 200),
        "Solvers are told": plain(post.instructions, 900),
        "Please check": joined((f"\u26a0 {plain(warning, 500)}" for warning in _warnings(shown)), FIELD),
    }
    for name, value in fields.items():
        if value:
            answer.add_field(name=name, value=value, inline=False)
    files = {}
    solved = Asset.DISPUTE_PICTURE if Asset.DISPUTE_PICTURE in shown.files else Asset.SOLUTION_PICTURE
    for embed, asset, name in ((puzzle, Asset.PICTURE, "puzzle.png"), (answer, solved, "solution.png")):
        if asset in shown.files:
            files[name] = shown.files[asset]
            embed.set_image(url=f"attachment://{name}")
    return Reply(_status(post), [puzzle, answer], files, _preview_buttons(shown))


def _warnings(shown: Preview) -> list[str]:
    post, warnings = shown.post, list(shown.findings.warnings)
    if not post.rules_text:
        warnings.append("It has no rules text. Add one with /setter edit.")
    if len(post.rules_text) == LONG_LENGTHS["rules_text"] and post.rules_text.endswith("\u2026"):
        warnings.append("Its rules text was too long, and its end was cut off. Shorten it with /setter edit.")
    if post.codes and not post.instructions:
        warnings.append("Solvers are not told how to read the code. Add instructions with /setter edit.")
    return warnings


def _status(post: Post) -> str:
    if post.state is not State.DRAFT:
        return f"{named(post.name)} is {post.state}."
    if post.level is None:
        return (
            f"Saved as draft **{post.reference}**, but it cannot be published as proved. Mend it and upload it again "
            f"with `draft: {post.reference}`. If it has a rule of your own, post it unproved with a button below."
        )
    return f"Saved as draft **{post.reference}**. Publish it now, or add details and schedule it with `/setter`."


def _preview_buttons(shown: Preview) -> list[Button]:
    post = shown.post
    if post.number:
        return []
    buttons = [Button("Publish", route("publish", post.id), discord.ButtonStyle.success, disabled=post.level is None)]
    if post.level is None and shown.findings.has_key:
        buttons.append(Button("Use my answer as the key", route("keyed", post.id)))
    if post.level is None:
        buttons.append(Button("Use a code", route("code-only", post.id)))
    elif post.state is State.DRAFT:
        buttons.append(Button("Add to daily queue", route("queue", post.id)))
    return [*buttons, Button("Discard", route("discard", post.id), discord.ButtonStyle.danger)]


async def keyed_form(call: Call, ref: Ref) -> Form:
    post = await drafts.managed(call, ref)
    form = Form("Post it with your answer as the key", in_place=True)
    rules = _rules_field(form, post)
    form.then = lambda call: revise(call, post.id, rules_text=rules.value, level=Level.KEYED)
    return form


async def code_only_form(call: Call, ref: Ref) -> Form:
    post = await drafts.managed(call, ref)
    form = Form("Post it with a code", in_place=True)
    rules = _rules_field(form, post)
    code = form.text("code", "Solution code", "Separate alternates with |", limit=_LONGEST_CODE, required=True)
    how = form.text(
        "instructions", "How solvers read it off the grid", limit=LONG_LENGTHS["instructions"], required=True
    )
    form.then = lambda call: revise(
        call, post.id, rules_text=rules.value, level=Level.CODE_ONLY, code=code.value, instructions=how.value, recipe=""
    )
    return form


def _rules_field(form: Form, post: Post) -> discord.ui.TextInput[Form]:
    limit = LONG_LENGTHS["rules_text"]
    return form.text("rules", "Rules", "Add any rule of your own.", value=post.rules_text, limit=limit, required=True)


async def revise(call: Call, ref: Ref, **changes: str) -> Reply:
    return _preview_reply(await drafts.revise(call, ref, **changes))


async def edit(call: Call, ref: Ref, details: Details, example: discord.Attachment | None, recipe: str | None) -> Reply:
    if recipe:
        await drafts.revise(call, ref, recipe=recipe, code="", instructions="")
    if example or details != Details() or not recipe:
        post = await drafts.edit(call, ref, details, await download(example, MAX_PICTURE_BYTES) if example else None)
        ref = post.id
        if not recipe:
            return Reply(f"Saved {named(post.name)}. `/puzzle show` shows its card.")
    return await preview(call, ref)


async def publish(call: Call, ref: Ref, when: str = publishing.NOW, closes: str = "") -> Reply:
    plan = await publishing.publish(call, ref, call.interaction.channel_id or 0, when, closes)
    post = plan.post
    if plan.at is not None:
        closing = f" It closes {moment(post.closes_at)}." if post.closes_at else ""
        return Reply(f"{named(post.name)} is {post.state}, and goes out {moment(plan.at)}.{closing}")
    if post.state is State.DRAFT:
        return Reply(f"{named(post.name)} is off the schedule, and a draft again.")
    delivery = await call.bot.courier.put_up(post.id)
    if delivery.problem:
        raise InputError(f"It was not posted: {delivery.problem} Then publish it again.")
    if delivery.posted is None:
        return Reply(f"Discord did not take the card of {named(post.name)} just now. It goes out as soon as it does.")
    return Reply(f"Published {named(post.name)}: {cards.card_link(delivery.posted)}")


async def enqueue(call: Call, ref: Ref) -> Reply:
    return await publish(call, ref, publishing.QUEUE)


async def unposted(call: Call) -> Reply:
    lines = []
    for post in await drafts.unposted(call):
        state = (
            f"goes out {moment(post.due_at)}"
            if post.due_at
            else post.state
            if post.level
            else "not ready (see `/setter preview`)"
        )
        owner = "" if post.setter_id == call.actor.id else f", by {plain(post.author)}"
        problem = f"\n\u26a0 It failed to post: {plain(post.problem)}" if post.problem else ""
        lines.append(f"{named(post.name)}: {state}{owner}{problem}")
    if not lines:
        return Reply("You have no drafts. `/upload` makes one.")
    return Reply(
        embeds=[discord.Embed(title="Unposted puzzles", description=joined(lines, DESCRIPTION), colour=cards.COLOUR)]
    )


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
