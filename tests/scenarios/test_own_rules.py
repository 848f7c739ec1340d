"""A setter types a rule of their own, and a server saves such rules as a genre."""

import json

from puzzles.formats.penpa import write_penpa
from solvers.loading import load
from tests.bot.world import buttons, code_in, field, links_in, shown, text
from tests.twisted import PLAIN, SENTENCE, TWIST, TWISTED, drawn_link, solved

LINK = drawn_link("Slitherlink (Narrow)", "Slitherlink rules. No 2x2 area is inside the loop.")


def values_in(form):
    fields = (label["component"] for label in form.modal["components"])
    return {each["custom_id"]: each.get("value", "") for each in fields}


async def type_rules(member, where, label="Add a rule", **typed):
    form = await member.press(where, label)
    return await member.fill(form, **values_in(form) | typed)


async def test_a_rule_is_added_said_back_proved_posted_and_hinted(world):
    sam, ann = world.setter, world.ann
    preview = await type_rules(sam, await sam.run("upload", puzzle=LINK), twists=TWIST)
    assert "> no 2x2 is all inside" in text(preview)
    assert "none that your answer breaks" in text(preview)
    assert "Proved:" in text(preview)
    code = code_in(preview)
    await sam.press(preview, "Publish")
    await world.restart()

    card = world.card(1)
    assert "Slitherlink (Narrow) by" in text(card)
    assert field(card, "Twist") == SENTENCE
    assert text(card).count(SENTENCE) == 1
    assert SENTENCE in await ann.says("rules", puzzle="1")
    (link,) = links_in(world, await ann.press(card, "Play"))
    assert load(link).puzzle.genre.twists == TWIST
    assert "hint.png" in world.files(await ann.press(await ann.press(card, "Hint"), "Take a hint"))
    assert "Correct" in await ann.submit(1, write_penpa(*solved()))
    assert "Correct" in await world.bob.submit(1, code)


async def test_bad_text_keeps_the_draft_and_what_was_typed(world):
    sam, typed = world.setter, f"{TWIST}\nno 2x2 is all **outsde** @everyone"
    refused = await type_rules(sam, await sam.run("upload", puzzle=LINK), twists=typed)
    assert "outsde" in text(refused)
    assert "**outsde**" not in shown(refused).content
    assert "@everyone" not in shown(refused).content
    assert world.files(refused) == {"twists.txt": typed.encode()}
    assert values_in(await sam.press(refused, "Edit my rules"))["twists"] == typed
    assert "Proved:" in text(await type_rules(sam, refused, "Edit my rules", twists=TWIST))
    assert (await sam.says("setter drafts")).count("Slitherlink") == 1


async def test_a_rule_that_the_setters_answer_breaks_is_named(world):
    sam = world.setter
    preview = await type_rules(sam, await sam.run("upload", puzzle=LINK), twists=f"{TWIST}\nno cell is inside")
    assert "Your answer breaks rule 2 at r" in text(preview)
    assert buttons(preview)["Publish"]["disabled"]
    assert "as I read them" not in text(await type_rules(sam, preview, twists=""))


async def test_a_link_whose_clues_only_a_twist_names_gets_to_the_form(world):
    sam, twists = world.setter, f'{TWIST}\neach "S" is inside'
    link = drawn_link("Slitherlink", text=PLAIN.replace(".", "S", 1), twists=twists)
    refused = await sam.run("upload", puzzle=link)
    assert not shown(refused).embeds
    assert values_in(await sam.press(refused, "Add a rule"))["rules"] == "slitherlink"
    assert "Proved:" in text(await type_rules(sam, refused, twists=twists))


async def test_a_title_suggests_an_add_on_for_the_setter_to_confirm(world):
    sam = world.setter
    asked = await sam.run("upload", puzzle=drawn_link("Slitherlink (Liar)"))
    assert buttons(asked)["Publish"]["disabled"]
    confirmed = await sam.press(asked, "It is slitherlink + wrong-clues")
    assert "may state a rule" not in text(confirmed)
    assert values_in(await sam.press(confirmed, "Add a rule"))["rules"] == "slitherlink + wrong-clues"


async def test_a_saved_genre_is_offered_explained_used_and_kept_from_others(world):
    sam, ann, rival = world.setter, world.ann, world.member("Rival", world.setters)
    preview = await sam.run("upload", puzzle=TWISTED)
    refused = await type_rules(sam, preview, "Save as a genre", name="Masyu")
    assert "know already" in text(refused)
    assert "Saved **Narrow *Way***" in text(await type_rules(sam, refused, "Edit my rules", name="Narrow *Way*"))
    await sam.press(await sam.run("setter retract", puzzle="D1"), "Delete it")

    assert (await rival.offered("upload", "rules", "narrow"))[0] == "Narrow *Way*"
    assert "Narrow *Way*" in await ann.says("rules")
    assert SENTENCE in await ann.says("rules", genre="narrow *way*")
    await rival.press(await rival.run("upload", puzzle=drawn_link("Tuesday"), rules="narrow *way*"), "Publish")
    assert "Narrow *Way* by" in text(world.card(1))
    assert "saved by someone else" in await rival.says("setter genre", name="Narrow *Way*")
    assert "Only setters" in await ann.says("setter genre", name="Mine")
    assert "Narrow" not in await (await world.another_server()).ann.says("rules")

    mine = json.loads(world.files(await sam.press(await sam.run("privacy"), "Export my data"))["my-data.json"])
    assert mine["genres"][0]["typed_twists"] == TWIST
    await sam.press(await sam.run("setter genre", name="Narrow *Way*", remove=True), "Remove it")
    assert "Narrow" not in await ann.says("rules")
    assert "Correct" in await ann.submit(1, write_penpa(*solved()))


async def test_a_twist_does_not_disguise_a_copy_and_stays_through_a_correction(world):
    sam, rival = world.setter, world.member("Rival", world.setters)
    await sam.run("upload", puzzle=LINK, twists=TWIST)
    await sam.press(await sam.run("upload", puzzle=drawn_link("Slitherlink"), draft="D1"), "Publish")
    assert "Someone else has already" in await rival.says("upload", puzzle=PLAIN, twists="no 3x3 is all inside")
    asked = await sam.run("setter replace", puzzle="1", link=LINK)
    assert "Replace the answer" in text(asked)
    asked = await sam.run("setter replace", puzzle="1", link=LINK, twists='no 2x2 is all inside "Thin."')
    assert "Replace the grid" in text(asked)
    await sam.press(asked, "Replace it")
    await world.wait(60)
    assert field(world.card(1), "Twist") == "Thin."
    assert SENTENCE not in text(world.card(1))
