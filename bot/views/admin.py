"""Settings, seasons, the audit trail, exports and privacy."""

from typing import Any

import discord

from bot.services import admin
from bot.services.publishing import POSTING_FAILED
from bot.services.standings import Kind
from bot.views.call import Button, Call, Reply, pager, route
from bot.views.cards import COLOUR
from bot.views.posting import channel_problem
from bot.views.text import DESCRIPTION, joined, member, moment, named, plain
from db.guilds import AuditLine

_STORED = (
    "On this server I keep your Discord id and display name, your answers, hints, start times, solves and ratings, "
    "and the puzzles that you upload."
)
_ERASING = (
    "This deletes your name, answers, hints, solves, ratings and drafts on this server, for good. "
    "Puzzles that you posted stay, without your name.\n"
    "So that erasing cannot reset a clock, a hint or a wait, I keep one marker: a salted hash of your id, with today's "
    "date and the end of any wait that is running. On puzzles from before now, it leaves you unranked and without "
    "hints, and a wrong answer brings the longest wait."
)


async def configure(call: Call, changes: dict[str, Any]) -> Reply:
    guild = await admin.configure(call, **changes)

    def role(role_id: int | None, otherwise: str) -> str:
        return "everyone" if role_id == guild.id else f"<@&{role_id}>" if role_id else otherwise

    settings = {
        "Puzzle channel": f"<#{guild.channel_id}>" if guild.channel_id else "wherever a puzzle is published from",
        "Setters": role(guild.setter_role_id, "only moderators"),
        "Solvers": role(guild.solver_role_id, "everyone"),
        "Moderators": role(guild.moderator_role_id, "those with Manage Server"),
        "Pinged for a new puzzle": role(guild.ping_role_id, "nobody"),
        "Daily queue": f"{guild.daily_time}, {plain(guild.timezone)}",
        "Solves are announced": "yes" if guild.announce else "no",
    }
    lines = [f"**{name}:** {value}" for name, value in settings.items()]
    if guild.channel_id and (problem := channel_problem(call.bot, guild.channel_id)):
        lines.append(f"\u26a0 {problem}")
    return Reply("\n".join(["Saved." if changes else "This server's settings:", *lines]))


async def season(call: Call, name: str, ends: str) -> Reply:
    turned = await admin.turn_season(call, name, ends)
    if turned.ends_at is not None and turned.ends_at <= call.now:
        return Reply(f"The season {named(turned.name)} is over, and its standings are final.")
    until = moment(turned.ends_at) if turned.ends_at else "you end it, or start the next"
    return Reply(f"The season {named(turned.name)} runs until {until}.")


async def audit(call: Call, page: int = 0) -> Reply:
    lines, names = await admin.audit_trail(call, page)
    shown = (_audit_line(line, names) for line in lines[: admin.AUDIT_PAGE])
    text = joined(shown, DESCRIPTION) or "Nothing has been done yet."
    buttons = pager(page, len(lines) > admin.AUDIT_PAGE, lambda target: route("audit", target))
    return Reply(embeds=[discord.Embed(title="Audit trail", description=text, colour=COLOUR)], buttons=buttons)


def _audit_line(line: AuditLine, names: dict[int | None, str]) -> str:
    who = "The bot" if line.action == POSTING_FAILED else member(line.user_id, names.get(line.user_id))
    subject = f"({member(line.subject_id, names.get(line.subject_id))})" if line.subject_id else ""
    return " ".join(filter(None, [moment(line.at), who, plain(line.action, 120), plain(line.puzzle, 70), subject]))


async def export_standings(call: Call, kind: Kind, which: str) -> Reply:
    return Reply("The standings, as CSV.", files={"standings.csv": await admin.export_standings(call, kind, which)})


async def export_guild(call: Call) -> Reply:
    name, data = await admin.export_guild(call)
    return Reply("This server's data, less drafts and the answers and attempts of open puzzles.", files={name: data})


async def privacy(call: Call) -> Reply:
    hidden = await admin.is_hidden(call)
    standing = "You are off the boards, and your solves are not announced." if hidden else "You appear on the boards."
    buttons = [
        Button("Show me on the boards" if hidden else "Keep me off the boards", route("hide", int(not hidden))),
        Button("Export my data", route("my-data")),
        Button("Erase my data", route("ask-erase"), discord.ButtonStyle.danger),
    ]
    return Reply(f"{_STORED}\n{standing}", buttons=buttons)


async def hide(call: Call, hidden: int) -> Reply:
    await admin.set_hidden(call, bool(hidden))
    return await privacy(call)


async def export_member(call: Call) -> Reply:
    name, data = await admin.export_member(call)
    return Reply("Your data on this server.", files={name: data})


async def confirm_erase(_: Call) -> Reply:
    return Reply(_ERASING, buttons=[Button("Erase it all", route("erase"), discord.ButtonStyle.danger)])


async def erase(call: Call) -> Reply:
    await admin.erase_member(call)
    return Reply("Your data on this server is erased.")
