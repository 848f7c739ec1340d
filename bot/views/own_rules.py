"""A setter's own rules: adding them to a draft, and saving them as a genre of the server."""

from dataclasses import replace
from functools import partial

from bot.jobs.twists import TypedRules
from bot.services import drafts, genres
from bot.views import preview
from bot.views.call import Button, Call, Reply
from bot.views.confirming import confirmation
from bot.views.forms import ModalForm
from bot.views.preview import afresh_if_outdated, preview_reply
from bot.views.rule_forms import ADD_A_RULE, RulesForm
from bot.views.said_back import with_said_back
from bot.views.text import named
from db.saved_genres import SavedGenre
from puzzles.errors import InputError, quote


async def rule_form(call: Call, post_id: int, stamp: str = "") -> ModalForm:
    async def prove_again(call: Call, form: RulesForm) -> Reply:
        draft = await drafts.open_draft(call, post_id, stamp)
        return preview_reply(await drafts.revise(call, draft, level="", **vars(form.typed)))

    typed = await drafts.typed_rules(call, post_id, stamp)
    return await RulesForm(ADD_A_RULE, typed, prove_again, ways_out=[_back_to(post_id)]).open(call)


async def take_suggestion(call: Call, post_id: int, index: int, stamp: str = "") -> Reply:
    async def screen() -> Reply:
        draft = await drafts.open_draft(call, post_id, stamp)
        return preview_reply(await drafts.revise(call, draft, level="", rules=draft.findings.suggested[index]))

    return await afresh_if_outdated(call, post_id, screen())


async def genre_from_draft(call: Call, post_id: int, stamp: str = "") -> ModalForm:
    typed = await drafts.typed_rules(call, post_id, stamp)
    return await _genre_form("", typed, None, _back_to(post_id)).open(call)


async def genre_form(call: Call, name: str) -> ModalForm:
    saved = await genres.changeable(call, name)
    typed = genres.rules_of(saved) if saved else TypedRules()
    return await _genre_form(saved.name if saved else name, typed, saved).open(call)


def _genre_form(name: str, typed: TypedRules, opened: SavedGenre | None, *ways_out: Button) -> RulesForm:
    async def save(call: Call, form: RulesForm) -> Reply:
        name, explained = await genres.save(call, form.name or "", form.typed, opened)
        text = f"Saved {named(name)}. Setters can give it in `/upload`'s `rules`, and `/rules` shows it to everyone."
        return replace(with_said_back(Reply(text), explained.said), buttons=ways_out)

    return RulesForm("Save a genre", typed, save, name, ways_out)


def _back_to(post_id: int) -> Button:
    return Button("Back to the preview", partial(preview.show, ref=post_id))


async def confirm_removal(call: Call, name: str) -> Reply:
    saved = await genres.changeable(call, name)
    if saved is None:
        raise InputError(f"This server has no genre called {quote(name, 60)}. Pick one from the list as you type.")
    question = f"Remove the genre {named(saved.name)}? Its puzzles keep their rules."
    return confirmation(question, "Remove it", partial(_remove, genre=saved))


async def _remove(call: Call, genre: SavedGenre) -> Reply:
    await genres.remove(call, genre)
    return Reply(f"The genre {named(genre.name)} was removed.")
