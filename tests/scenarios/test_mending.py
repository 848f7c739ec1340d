from puzzles.formats.opening import open_source
from puzzles.formats.puzzlink import write_puzzlink
from tests.bot.test_uploads import picture
from tests.bot.world import buttons, drawing, field, links_in, reference_of, sample, text
from tests.reading.links import setters_link


async def test_mending_keeps_the_recipe_picture_rules_and_instructions(world):
    sam, url = world.setter, write_puzzlink(sample("masyu")[0])
    first = await sam.upload("masyu", recipe="turns rows 1,2", picture=picture(), rules="masyu + visit-all")
    await sam.run("setter edit", puzzle="D1", rules_text="Standard rules apply.", instructions="Count the bends.")
    mended = await sam.run("upload", puzzle=url, draft="D1")
    assert "Masyu + Visit All" in text(mended)
    assert "Standard rules apply." in text(mended)
    assert (field(mended, "Recipe"), field(mended, "Solvers are told")) == ("turns rows 1,2", "Count the bends.")
    assert world.files(mended)["puzzle.png"] == world.files(first)["puzzle.png"]
    assert "keeps your picture" in text(mended)
    assert world.files(await sam.press(mended, "Drop my picture"))["puzzle.png"] != world.files(first)["puzzle.png"]

    another_genre = await sam.upload("lits", draft="D1")
    assert "recipe and instructions did not fit" in text(another_genre)
    assert "Count the bends" not in text(another_genre)


async def test_mending_keeps_the_rules_of_the_first_link_and_a_literal_code(world):
    sam = world.setter
    await sam.run("upload", puzzle=setters_link("lits", "Bunnies", "Shade the bunnies."), code="A1")
    mended = await sam.run("upload", puzzle=setters_link("lits", ""), draft="D1")
    assert "Shade the bunnies." in text(mended)
    assert "keeps its code" in text(mended)


async def test_a_picture_can_be_added_to_a_proved_draft(world):
    sam = world.setter
    drawn = world.files(await sam.upload("masyu"))["puzzle.png"]
    added = await sam.run("upload", picture=picture(), draft="D1")
    assert "Proved" in text(added)
    await sam.upload("lits")
    await sam.run("setter edit", puzzle="D2", picture=picture())
    await sam.run("setter publish", puzzle="D2")
    assert world.files(world.card(1))["puzzle.png"] == world.files(added)["puzzle.png"] != drawn
    assert "Correct" in await world.ann.submit(1, drawing("lits"))


async def test_a_retracted_puzzle_cannot_be_changed(world):
    sam = world.setter
    await sam.post_code("ONE")
    await sam.press(await sam.run("setter retract", puzzle="1"), "Retract it")
    for command, options in (("edit", {"title": "New"}), ("edit", {"recipe": "runs row 1"}), ("code", {"code": "2"})):
        assert "retracted" in await sam.says(f"setter {command}", puzzle="1", **options)


async def test_rules_that_are_typed_later_reach_the_play_link(world):
    sam = world.setter
    preview = await sam.run("upload", puzzle=setters_link("lits", "Bunnies", "Shade the bunnies.", keyed=True))
    assert "Bunnies by" in text(preview)
    await sam.press(preview, "Publish")
    await sam.run("setter edit", puzzle="1", rules_text="Shade the bunnies. They never touch.")
    (link,) = links_in(world, await world.ann.press(world.card(1), "Play"))
    assert open_source(link).header.rules_text == "Shade the bunnies. They never touch."
    assert "Submit" in buttons(world.card(1))


async def test_mending_can_take_the_answer_out_of_the_play_link(world):
    async def holds_answer(draft):
        play = await world.setter.press(await world.setter.run("puzzle show", puzzle=draft), "Play")
        return open_source(next(link for link in links_in(world, play) if "penpa" in link)).header.has_answer

    draft = reference_of(await world.setter.upload("masyu", answer_check=True))
    assert "Play link holds the answer" in text(await world.setter.upload("masyu", draft=draft))
    assert await holds_answer(draft)
    assert "holds the answer" not in text(await world.setter.upload("masyu", draft=draft, answer_check=False))
    assert not await holds_answer(draft)
