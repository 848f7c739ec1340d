from tests.bot.world import HOUR, buttons, field, text, wrong_code


async def test_a_wrong_key_is_noticed_and_corrected(world):
    sam, ann, bob, cat = world.setter, world.ann, world.bob, world.cat
    await sam.post_code("1243")
    for member in (bob, ann):
        await world.wait(60)
        assert "not correct" in await member.submit(1, "12 34")
    await world.wait(60)
    await bob.submit(1, "9999")
    assert "**1st** place" in await cat.submit(1, "1243")

    report = await sam.run("setter report", puzzle="1")
    assert field(report, "Commonest wrong codes").startswith("||1234|| from 2 members")
    await world.wait(HOUR)
    assert "2 solves gained, 1 lost" in await sam.says("setter code", puzzle="1", code="1234", replace=True)

    board = await ann.says("leaderboard", puzzle="1")
    assert f"**1.** {bob.name} \u00b7 1:00 \u00b7 100 points\n**2.** {ann.name} \u00b7 2:00 \u00b7 100 points" in board
    assert cat.name not in await ann.says("leaderboard")
    assert "1 solve gained, 0 lost" in await sam.says("setter code", puzzle="1", code="1243")
    assert f"**3.** {cat.name} \u00b7 3:00" in await ann.says("leaderboard", puzzle="1")

    trail = await world.admin.says("admin audit")
    assert "replaced the code of #1" in trail
    assert "1234" not in trail


async def test_a_derived_code_can_take_an_alternate_of_another_form(world):
    code = await world.setter.post("masyu")
    assert "cannot hold" in await world.ann.submit(1, "pearl")
    await world.setter.run("setter code", puzzle="1", code="PEARL")
    assert "**100** points" in await world.ann.submit(1, "pearl")
    assert "**100** points" in await world.bob.submit(1, code)


async def test_solves_are_credited_and_struck_by_hand_and_a_puzzle_is_retracted(world):
    sam, ann, bob = world.setter, world.ann, world.bob
    await sam.post_code("ONE")
    await world.wait(60)
    await ann.submit(1, "onr")
    await world.wait(60)
    await bob.submit(1, "one")

    await sam.run("setter solve", puzzle="1", member=ann, action="credit")
    assert f"**1.** {ann.name} \u00b7 1:00 \u00b7 100 points" in await bob.says("leaderboard", puzzle="1")
    await sam.run("setter solve", puzzle="1", member=bob, action="strike")
    assert bob.name not in await bob.says("leaderboard")
    assert "struck" in await bob.submit(1, "one")
    await sam.run("setter solve", puzzle="1", member=bob, action="undo")
    assert "You are 2nd of 2" in await bob.says("leaderboard")

    for action in ("credit", "strike", "undo"):
        await sam.run("setter solve", puzzle="1", member=world.cat, action=action)
    assert "unranked" in await world.cat.submit(1, "one")

    card = world.card(1)
    await sam.press(await sam.run("setter retract", puzzle="1"), "Retract it")
    await world.wait(10)
    assert "retracted" in text(world.card(1))
    assert not buttons(world.card(1))
    assert world.card(1).id == card.id
    assert "Nobody is on this board" in await bob.says("leaderboard")
    assert "retracted" in await world.cat.submit(1, "one")
    assert "No puzzle has been posted" in await bob.says("puzzle list")


async def test_a_moderator_who_looks_is_unranked_and_one_who_solved_first_is_not(world):
    moderators = world.guild.create_role("Moderators")
    await world.admin.run("config", moderator_role=moderators)
    early, curious, sly, tidy = (world.member(name, moderators) for name in ("Early", "Curious", "Sly", "Tidy"))
    await world.setter.post_code("ONE")

    await early.submit(1, "one")
    await early.run("setter report", puzzle="1")
    assert "||ONE||" in await curious.says("setter preview", puzzle="1")
    assert "unranked" in await curious.submit(1, "one")
    await sly.run("setter code", puzzle="1", code="mine")
    assert "unranked" in await sly.submit(1, "mine")
    assert "ONE" not in await tidy.says("setter edit", puzzle="1", notes="A typo, mended.")
    assert "**2nd** place" in await tidy.submit(1, "one")
    assert f"{curious.name} looked at the answer of #1" in await tidy.says("admin audit")


async def test_a_code_sent_after_a_solve_or_turned_away_for_its_form_counts_in_a_regrade(world):
    sam, ann, bob = world.setter, world.ann, world.bob
    code = await sam.post("masyu")
    await ann.submit(1, code)
    await world.wait(60)
    assert "cannot hold" in await bob.submit(1, "pearl")
    await world.wait(60)
    right = wrong_code(code)
    assert "already solved" in await ann.submit(1, right)
    done = await sam.says("setter code", puzzle="1", code=f"{right} | PEARL", replace=True)
    assert "1 solve gained, 0 lost, 1 changed" in done
    board = await ann.says("leaderboard", puzzle="1")
    assert f"**1.** {bob.name} \u00b7 1:00 \u00b7 100 points\n**2.** {ann.name} \u00b7 2:00 \u00b7 95 points" in board


async def test_an_answer_copied_after_a_credit_does_not_outlast_it(world):
    await world.setter.post_code("ONE")
    await world.setter.run("setter solve", puzzle="1", member=world.ann, action="credit")
    await world.ann.submit(1, "one")
    await world.setter.run("setter solve", puzzle="1", member=world.ann, action="undo")
    assert "unranked" in await world.ann.submit(1, "one")
