"""A setter corrects a posted puzzle's key or grid."""

from dataclasses import replace

import pytest

from bot.jobs.uploads import Upload
from bot.services import replacing, solving
from bot.services.app import Actor
from puzzles.formats.penpa import write_penpa
from puzzles.marks import drawn
from solvers.proof import Status, prove
from tests.bot.world import buttons, code_in, drawing, field, first_marks, sample, text

SOLUTION = sample("lits")[1]
WRONG = drawn({spot: value ^ (spot.col == 3) for spot, value in SOLUTION.items()})


async def post_wrong_key(world):
    preview = await world.setter.run("upload", puzzle=drawing("lits", WRONG), level="keyed", recipe="cells rows 2,4")
    code = code_in(preview)
    await world.setter.press(preview, "Publish")
    return code


async def replace_key(world, link=None):
    return await world.setter.run("setter replace", puzzle="1", link=link or drawing("lits"))


async def test_a_wrong_key_is_replaced_and_drawings_and_codes_are_regraded(world):
    sam, ann, bob, cat, dan = world.setter, world.ann, world.bob, world.cat, world.member("Dan")
    old_code = await post_wrong_key(world)
    code = code_in(await sam.upload("lits", recipe="cells rows 2,4"))
    await dan.press(await dan.run("privacy"), "Keep me off the boards")
    solved = await bob.run("submit", puzzle="1", answer=drawing("lits", WRONG))
    old_picture = world.files(await bob.press(solved, "Solution"))["solution.png"]
    for member, answer in ((ann, drawing("lits")), (cat, code), (dan, code)):
        await world.wait(60)
        assert "not correct" in await member.submit(1, answer)
    await cat.press(await cat.run("hint", puzzle="1"), "Take a hint")

    asked = await replace_key(world)
    assert "3 solves gained, 1 lost" in text(asked)
    assert (code_in(asked), field(asked, "No longer accepted")) == (code, f"||{old_code}||")
    assert "Nothing was changed" in text(await sam.press(asked, "Cancel"))
    assert f"**1.** {bob.name}" in await ann.says("leaderboard", puzzle="1")

    stale, asked = await replace_key(world), await replace_key(world)
    late = world.member("Eve")
    await late.submit(1, drawing("lits"))
    assert "4 solves gained, 1 lost" in text(await sam.press(asked, "Replace it"))
    assert "has changed since" in text(await sam.press(stale, "Replace it"))
    board = await ann.says("leaderboard", puzzle="1")
    assert f"**1.** {ann.name} \u00b7 1:00 \u00b7 100 points\n**2.** {cat.name} \u00b7 2:00 \u00b7 100 points" in board
    assert "You have had" not in await cat.says("hint", puzzle="1")

    await world.wait(10)
    notice = world.announcements()[-1]
    assert f"Now solved it: {ann.mention}, {cat.mention}, {late.mention}." in notice
    assert f"can answer again: {bob.mention}." in notice
    assert f"The first solve stands with {ann.mention}" in notice
    assert dan.mention not in notice
    assert code not in notice
    assert "so you have solved it" in dan.actor.user.dm_channel.last_message.content

    assert "for those who have solved" in text(await bob.press(solved, "Solution"))
    assert "sent it before" in await bob.submit(1, drawing("lits", WRONG))
    assert "**95** points" in await bob.submit(1, drawing("lits"))
    assert world.files(await bob.press(solved, "Solution"))["solution.png"] != old_picture


async def test_a_drawing_sent_after_a_solve_or_for_a_hint_counts_in_a_regrade(world):
    ann, bob = world.ann, world.bob
    await post_wrong_key(world)
    await ann.submit(1, drawing("lits", WRONG))
    assert "already solved" in await ann.submit(1, drawing("lits"))
    await bob.press(await bob.run("hint", puzzle="1", progress=drawing("lits")), "Take a hint")
    done = await world.setter.press(await replace_key(world), "Replace it")
    assert "1 solve gained, 0 lost, 1 changed" in text(done)
    assert "**95** points" in await ann.submit(1, drawing("lits"))
    assert "**100** points" in await bob.submit(1, drawing("lits"))


async def test_a_drawing_that_is_being_judged_as_the_key_changes_meets_the_new_one(world, monkeypatch):
    await post_wrong_key(world)
    request = world.app.request(Actor(world.guild.id, world.setter.id, "Sam", frozenset({world.setters.id})))
    pending = [(await replacing.propose(request, "1", Upload(drawing("lits")), None)).replacement]

    async def replace_meanwhile(text, _):
        while pending:
            await replacing.carry_out(request, pending.pop())
        return text

    monkeypatch.setattr(solving.shortlinks, "expand", replace_meanwhile)
    assert "**100** points" in await world.ann.submit(1, drawing("lits"))


@pytest.mark.parametrize("level", ["proved", "keyed"])
async def test_a_grid_is_replaced_and_answers_to_the_old_one_cost_nothing(world, level):
    sam, ann, bob = world.setter, world.ann, world.bob
    puzzle, solution = sample("masyu")
    flipped = replace(
        puzzle, clues=tuple(c._replace(cells=((puzzle.rows - 1 - c.cell[0], c.cell[1]),)) for c in puzzle.clues)
    )
    proof = prove(flipped)
    assert proof.status is Status.UNIQUE
    await sam.press(await sam.run("upload", puzzle=drawing("masyu"), level=level), "Publish")
    old_picture = world.files(world.card(1))["puzzle.png"]
    await ann.submit(1, write_penpa(puzzle, solution))
    await bob.submit(1, write_penpa(puzzle, proof.solution))

    asked = await replace_key(world, write_penpa(flipped, proof.solution))
    assert "Replace the grid of **#1 String of Pearls**? That is 1 solve gained, 1 lost" in text(asked)
    await sam.press(asked, "Replace it")
    await world.wait(20)
    assert "The grid of **#1 String of Pearls** was corrected" in world.announcements()[-1]
    assert world.files(world.card(1))["puzzle.png"] != old_picture
    assert "another puzzle" in await ann.submit(1, drawing("masyu"))
    assert "**100** points" in await ann.submit(1, write_penpa(flipped, proof.solution))


async def test_drawings_of_the_first_format_are_regraded_as_far_as_their_digests_allow(world):
    await post_wrong_key(world)
    for member, marks in ((world.ann, SOLUTION), (world.bob, WRONG), (world.cat, first_marks("lits", 5))):
        await member.submit(1, drawing("lits", marks))
    await world.app.db.write(lambda db: db.execute("DELETE FROM answers").rowcount)
    asked = text(await replace_key(world))
    assert "1 solve gained, 1 lost" in asked
    assert "The drawings of 1 member cannot be judged again" in asked


async def test_what_cannot_replace_a_puzzle_is_refused(world):
    sam = world.setter
    await sam.post("masyu")
    loose = write_penpa(replace(sample("masyu")[0], clues=sample("masyu")[0].clues[:2]))
    assert "not proved to have one solution" in text(await replace_key(world, loose))
    assert "Paste the corrected puzzle" in await sam.says("setter replace", puzzle="1")
    assert "Mend a draft" in await sam.says("setter replace", puzzle=await sam.draft("X"), link=loose)
    assert "Only its setter" in await world.ann.says("setter replace", puzzle="1", link=loose)


async def test_a_correction_asks_before_it_changes_a_finished_season(world):
    sam, ann = world.setter, world.ann
    await world.admin.run("admin season", name="Winter", ends="1h")
    old_code = await post_wrong_key(world)
    await ann.submit(1, old_code)
    await sam.press(await sam.run("setter close", puzzle="1"), "Close it")
    await world.wait(2 * 3600)

    assert "now accepts" in await sam.says("setter code", puzzle="1", code="spare")
    questions = [
        await sam.run("setter solve", puzzle="1", member=ann, action="strike"),
        await replace_key(world),
        await sam.run("setter code", puzzle="1", code="other", replace=True),
    ]
    for asked in questions:
        assert "changes the standings of the finished season **Winter**" in text(asked)
        assert "Cancel" in buttons(asked)
    assert ann.name in await ann.says("leaderboard", board="season")
    await sam.press(questions[-1], "Change it")
    assert "Nobody is on" in await ann.says("leaderboard", board="season")
    await world.wait(10)
    assert "The code is ||other||" in world.announcements()[-1]
