"""A title or a rules text that says more than the ruleset is never proved in silence."""

from puzzles.formats.opening import open_source
from tests.bot.world import buttons, drawing, links_in, text
from tests.reading.links import setters_link

RULES = "Nurikabe rules. Islands do not touch, even diagonally."


async def play_links(world):
    return [open_source(link) for link in links_in(world, await world.ann.press(world.card(1), "Play"))]


async def test_a_twist_is_asked_about_and_can_be_posted_as_keyed(world):
    sam = world.setter
    asked = await sam.run("upload", puzzle=setters_link("nurikabe", "Nurikabe (No Touch)", RULES, keyed=True))
    assert "> Islands do not touch, even diagonally." in text(asked)
    assert "Proved:" not in text(asked)
    assert buttons(asked)["Publish"]["disabled"]
    assert "cannot be published" in await sam.says("setter publish", puzzle="D1")

    await sam.press(await sam.fill(await sam.press(asked, "Use my answer as the key"), rules=RULES), "Publish")
    assert "Nurikabe (No Touch) by" in text(world.card(1))
    assert "Keyed" in text(world.card(1))
    assert [link.header.rules_text for link in await play_links(world)] == [RULES]
    assert "Correct" in await world.ann.submit(1, drawing("nurikabe"))


async def test_the_rule_can_be_added_by_naming_a_ruleset(world):
    sam = world.setter
    asked = await sam.upload("masyu", rules_text="Masyu rules. The loop must visit every cell.")
    proved = await sam.fill(await sam.press(asked, "Name the ruleset"), rules="masyu + visit-all")
    assert "Proved:" in text(proved)
    assert "The loop must visit every cell." in text(proved)


async def test_a_puzzle_confirmed_as_plain_keeps_its_setters_text(world):
    sam, link = world.setter, setters_link("nurikabe", "Nurikabe (Ferries)", "All aboard!")
    await sam.press(await sam.run("upload", puzzle=link), "It is plain")
    await sam.press(await sam.run("upload", puzzle=link, draft="D1"), "Publish")
    assert "Proved unique" in text(world.card(1))
    assert (await play_links(world))[0].header.rules_text.startswith("All aboard!\n\nShade some cells.")


async def test_an_edit_cannot_slip_a_twist_into_a_proved_puzzle(world):
    sam = world.setter
    await sam.post("nurikabe")
    assert "No Touch" in await sam.says("setter edit", puzzle="1", title="Nurikabe (No Touch)")
    asked = await sam.run("setter edit", puzzle="1", rules_text=RULES)
    assert "diagonally" not in (await play_links(world))[0].header.rules_text
    assert "Saved" in text(await sam.press(asked, "It is plain"))
    assert (await play_links(world))[0].header.rules_text == RULES


async def test_a_stale_tag_is_asked_about_and_another_genre_keeps_its_name(world):
    sam = world.setter
    asked = await sam.run("upload", puzzle=setters_link("kurodoko", "Kurodoko", tags=("nurikabe",)))
    assert "its title says Kurodoko, and its tag says Nurikabe" in text(asked)
    assert "Proved:" in text(await sam.press(asked, "It is plain"))

    keyed = await sam.run("upload", puzzle=setters_link("lits", "Round Trip 7", tags=("slitherlink",), keyed=True))
    assert "Round Trip by" in text(keyed)
    assert "Keyed" in text(keyed)
    assert "loop" not in text(keyed)
