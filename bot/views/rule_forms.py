"""The form in which a setter types rules. What it refuses can be opened again, as it was typed."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

import discord

from bot.jobs.twists import TypedRules
from bot.services.details import LENGTHS
from bot.views.call import Button, Call, OpensForm, Reply
from bot.views.forms import ModalForm
from bot.views.text import MESSAGE, plain
from puzzles.errors import InputError

ADD_A_RULE = "Add a rule"

_LONGEST_NAME, _LONGEST_OPTIONS = 800, 600


@dataclass(frozen=True)
class RulesForm:
    title: str
    typed: TypedRules
    apply: Callable[[Call, "RulesForm"], Awaitable[Reply]]
    """Gets this form as it was filled in."""
    name: str | None = None  # a genre's, if the form asks for one
    ways_out: Sequence[Button] = ()

    async def open(self, _: Call) -> ModalForm:
        form, typed = ModalForm(self.title, in_place=True), self.typed
        name = None
        if self.name is not None:
            name = form.text("name", "The genre's name", value=self.name, limit=LENGTHS["genre"], required=True)
        twists = form.text("twists", "Your rules, one a line", "Such as: no 2x2 is all shaded", value=typed.twists)
        note = "Such as nurikabe or masyu + liar; or shading, loop, latin or division, to start from nothing."
        rules = form.line("rules", "The ruleset that they add to", note, value=typed.rules, limit=_LONGEST_NAME)
        options = form.line("options", "Its options", "Such as: turns=2", value=typed.options, limit=_LONGEST_OPTIONS)

        async def submit(call: Call) -> Reply:
            filled = TypedRules(rules.value.strip(), options.value.strip(), twists.value.rstrip())
            return await replace(self, typed=filled, name=name.value if name else None)._attempt(call)

        form.then = submit
        return form

    def button(self, label: str) -> Button:
        return Button(label, OpensForm(self.open), discord.ButtonStyle.primary)

    async def _attempt(self, call: Call) -> Reply:
        try:
            return await self.apply(call, self)
        except InputError as error:
            kept = "Nothing was changed, and what you typed is kept."
            files = {"twists.txt": self.typed.twists.encode(errors="replace")} if self.typed.twists else {}
            buttons = [self.button("Edit my rules"), *self.ways_out]
            return Reply(f"{plain(str(error), MESSAGE - 100)}\n{kept}", files=files, buttons=buttons)
