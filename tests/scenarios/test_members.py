"""What a member sees of cards and boards, and what becomes of their data."""

import json
import re

from renders.puzzle import render_puzzle
from tests.bot.world import DAY, buttons, drawing, field, sample, shown, text


async def choose(member, label):
    return await member.press(await member.run("privacy"), label)


async def erase(member):
    return text(await member.press(await choose(member, "Erase my data"), "Erase it all"))


async def test_erasing_keeps_a_member_off_the_boards_and_brings_the_cards_up_to_date(world):
    ann = world.ann
    await world.setter.post_code("ONE")
    for member in (ann, world.bob, world.cat):
        solved = await member.run("submit", puzzle="1", answer="one")
        await member.fill(await member.press(solved, "Rate"), difficulty=["2"], enjoyment=["4"])
    await choose(ann, "Keep me off the boards")
    await world.wait(120)
    assert "(3)" in field(world.card(1), "Solvers' ratings")

    assert "You stay off the boards" in await erase(ann)
    assert str(ann.id) not in "".join(await world.app.db.read(lambda db: list(db.iterdump())))
    await world.wait(120)
    assert "2 solves" in text(world.card(1))
    assert "ratings" not in text(world.card(1))
    await world.setter.post_code("TWO")
    await ann.submit(2, "two")
    assert "Nobody is on" in await ann.says("leaderboard", puzzle="2")
    await choose(ann, "Show me on the boards")
    assert "You are 1st" in await ann.says("leaderboard", puzzle="2")
    assert "stay off" not in await erase(ann)


async def test_a_finished_seasons_places_stay_whoever_leaves_or_comes_back(world):
    ann, bob, cat, shy = world.ann, world.bob, world.cat, world.member("Shy")
    await world.admin.run("admin season", name="Winter", ends="1d")
    await world.setter.post_code("ONE")
    await choose(shy, "Keep me off the boards")
    for member in (shy, ann, bob, cat):
        await member.submit(1, "one")
        await world.wait(1)
    await world.wait(2 * DAY)

    async def places():
        board = await cat.says("leaderboard", board="season")
        assert "You are 3rd of 3" in board
        return re.findall(r"\*\*(\d)\.\*\* (\w+)", board)

    everyone = [("1", "Ann"), ("2", "Bob"), ("3", "Cat")]
    await choose(shy, "Show me on the boards")
    assert await places() == everyone
    await choose(ann, "Keep me off the boards")
    assert await places() == everyone[1:]
    await erase(bob)
    assert await places() == everyone[2:]
    await choose(ann, "Show me on the boards")
    assert await places() == everyone[::2]
    await choose(ann, "Keep me off the boards")
    await erase(ann)
    assert await places() == everyone[2:]
    assert "You are 2nd of 2" in await cat.says("leaderboard")


async def test_a_members_export_names_puzzles_and_gives_dates(world):
    await world.setter.draft("UNUSED")
    await world.setter.post("masyu")
    await world.wait(90)
    await world.ann.submit(1, drawing("masyu"))
    mine = json.loads(world.files(await choose(world.ann, "Export my data"))["my-data.json"])
    (solve,), (answer,) = mine["solves"], mine["answers"]
    assert (solve["puzzle"], solve["time_taken"]) == ("#1 String of Pearls", "0:01:30")
    assert (solve["elapsed"], solve["at"]) == (90_000, round(world.env.now().timestamp() * 1000))
    assert solve["at_utc"] == answer["at_utc"] == world.env.now().isoformat(timespec="seconds")
    assert "line_h" in answer["text"]


async def test_a_title_that_fits_several_puzzles_lists_them(world):
    for title in ("Twist", "Twist again", "Twist once more"):
        await world.setter.post_code("ONE", title=title, puzzle=f"https://example.org/{len(title)}")
    await world.setter.draft("ONE", title="Twins")
    assert "#3 Twist once more, #2 Twist again, #1 Twist. Give" in await world.ann.submit("twi", "one")
    assert "You solved **#1 Twist**" in await world.ann.submit("twist", "one")


async def test_which_alone_finds_its_board_or_asks(world):
    ann = world.ann
    await world.admin.run("admin season", name="Winter")
    await world.setter.post_code("ONE")
    await world.setter.run("setter edit", puzzle="1", series="Dailies")
    assert await ann.offered("leaderboard", "which") == ["Winter", "Dailies"]
    assert "Season: Winter" in await ann.says("leaderboard", which="winter")
    assert "Series: Dailies" in await ann.says("leaderboard", which="dailies")
    assert "Choose board too" in await ann.says("leaderboard", which="last")


async def test_a_card_leads_with_its_picture_and_keeps_long_rules_one_press_away(world):
    rules = " ".join(f"Rule number {number} holds." for number in range(60))
    await world.setter.post_code("ONE", rules_text=rules, picture=("grid.png", render_puzzle(sample("masyu")[0])))
    card = world.card(1)
    picture, words = card.embeds
    assert picture.image.url
    assert not picture.description
    assert not picture.fields
    assert words.description.startswith("Rule number 0 holds.")
    assert words.description.endswith("holds.\n**There is more: press Rules before you start.**")
    assert len(words.description) < 500
    assert shown(await world.ann.press(card, "Rules")).embeds[0].description == rules

    assert "Solvers' thread" not in buttons(card)
    await world.setter.press(await world.setter.run("setter close", puzzle="1"), "Close it")
    await world.wait(20)
    assert "You are in" in text(await world.ann.press(world.card(1), "Solvers' thread"))
