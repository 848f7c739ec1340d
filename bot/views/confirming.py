"""The question that comes before whatever cannot be undone."""

import discord

from bot.views.call import Button, Call, Reply, Screen, route


def confirmation(question: str, label: str, action: str | Screen) -> Reply:
    buttons = [Button(label, action, discord.ButtonStyle.danger), Button("Cancel", route("cancel"))]
    return Reply(question, buttons=buttons)


async def cancel(_: Call) -> Reply:
    return Reply("Cancelled. Nothing was changed.")
