"""A setter's screens for correcting a posted puzzle: its code, its key or grid, or one member's solve."""

from dataclasses import replace
from functools import partial

import discord

from bot.jobs.prepared import Upload
from bot.services import drafts, marking, replacing
from bot.services.access import Ref
from bot.services.marking import SolveRuling
from bot.services.regrading import Regraded, UnconfirmedError
from bot.services.replacing import Forecast, Replacement
from bot.views import cards
from bot.views.call import Call, Reply, download, is_picture, text_of
from bot.views.confirming import confirmation
from bot.views.text import FIELD, count, joined, mention, moment, named, plain
from db.posts import Asset, Level
from puzzles.errors import InputError
from renders.uploads import MAX_PICTURE_BYTES


async def set_code(call: Call, ref: Ref, code: str, instead: bool, confirmed: bool = False) -> Reply:
    try:
        done = await marking.set_code(call, ref, code, instead=instead, confirmed=confirmed)
    except UnconfirmedError as asked:
        would = asked.regraded
        question = f"Make {named(would.post.name)} accept {cards.spoiled_codes(would.post)}? That is {_effects(would)}."
        action = partial(set_code, ref=would.post.id, code=code, instead=instead, confirmed=True)
        return confirmation(f"{question}\n{_season_warning(would)}", "Change it", action)
    lines = [f"{named(done.post.name)} now accepts {cards.spoiled_codes(done.post)}.", _regraded(done)]
    if instead and done.post.is_public and done.post.level is not Level.CODE_ONLY:
        lines.append("Drawings and Solution still follow the old answer. If that is wrong too, use `/setter replace`.")
    return Reply("\n".join(lines))


async def rule(call: Call, ref: Ref, user_id: int, name: str, ruling: SolveRuling, confirmed: bool = False) -> Reply:
    try:
        post, solve = await marking.rule(call, ref, user_id, name, ruling, confirmed=confirmed)
    except UnconfirmedError as asked:
        would = asked.regraded
        question = f"Change the result of {mention(user_id)} on {named(would.post.name)}?"
        action = partial(rule, ref=would.post.id, user_id=user_id, name=name, ruling=ruling, confirmed=True)
        return confirmation(f"{question}\n{_season_warning(would)}", "Change it", action)
    result = f"a solve of {named(post.name)}, dated {moment(solve.at)}" if solve else f"no solve of {named(post.name)}"
    return Reply(f"{mention(user_id)} now has {result}.")


async def propose(
    call: Call, ref: Ref, sent: Upload, file: discord.Attachment | None, picture: discord.Attachment | None
) -> Reply:
    post = await drafts.managed(call, ref)
    if file and not picture and is_picture(file):
        file, picture = None, file
    if not (sent.text or file or picture):
        raise InputError("Paste the corrected puzzle in link, or attach it. For a key, the link must hold the answer.")
    sent = replace(sent, text=await text_of(sent.text, file))
    image = await download(picture, MAX_PICTURE_BYTES) if picture else None
    forecast = await replacing.propose(call, post.id, sent, image)
    new = forecast.replacement
    asking = confirmation(_question(forecast), "Replace it", partial(_carry_out, replacement=new))
    shown = new.files.get(Asset.SOLUTION_PICTURE) or new.files.get(Asset.PICTURE)
    embed = _new_answer(forecast)
    if shown is None:
        return replace(asking, embeds=[embed])
    return replace(asking, embeds=[embed.set_image(url="attachment://solution.png")], files={"solution.png": shown})


def _question(forecast: Forecast) -> str:
    new, would = forecast.replacement, forecast.regraded
    lines = [
        f"Replace the {'answer' if new.same_clues else 'grid'} of {named(new.post.name)}? That is {_effects(would)}."
    ]
    if not new.same_clues:
        lines.append("Wrong answers to the old grid will cost nothing.")
    if forecast.unjudged:
        lines.append(
            f"The drawings of {count(forecast.unjudged, 'member')} cannot be judged again, and keep their verdicts: "
            "they were sent before drawings were kept, or the puzzle's new level cannot read them. "
            "Use `/setter solve` for those."
        )
    lines += ["The channel is told, and so is each member who gains or loses.", _season_warning(would)]
    return "\n".join(filter(None, lines))


def _new_answer(forecast: Forecast) -> discord.Embed:
    new, post = forecast.replacement, forecast.regraded.post
    embed = discord.Embed(title="The new answer", description=plain(new.made.findings.verdict), colour=cards.COLOUR)
    warnings = list(new.made.findings.warnings)
    if Asset.OWN_PICTURE in new.old and new.old[Asset.OWN_PICTURE] == new.files.get(Asset.OWN_PICTURE):
        warnings.append("The card keeps your own picture. If that is wrong too, give a new one in picture.")
    dropped = replace(post, codes=tuple(code for code in new.post.codes if code not in post.codes))
    fields = {
        "Code": cards.spoiled_codes(post),
        "No longer accepted": cards.spoiled_codes(dropped),
        "Solvers are told": plain(post.instructions, 900),
        "Please check": joined((f"\u26a0 {plain(warning, 500)}" for warning in warnings), FIELD),
    }
    for name, value in fields.items():
        if value:
            embed.add_field(name=name, value=value, inline=False)
    return embed


async def _carry_out(call: Call, replacement: Replacement) -> Reply:
    done = await replacing.carry_out(call, replacement)
    return Reply(f"{named(done.post.name)} is corrected.\n{_regraded(done)}")


def _regraded(done: Regraded) -> str:
    return f"Past attempts were regraded, at their own times: {_effects(done)}."


def _effects(done: Regraded) -> str:
    return f"{count(done.gained, 'solve')} gained, {done.lost} lost, {done.changed} changed"


def _season_warning(would: Regraded) -> str:
    return (
        f"\u26a0 This changes the standings of the finished season {named(would.season.name)}." if would.season else ""
    )
