from tests.bot.world import DAY, HOUR, buttons, code_in, field, reference_of, text


async def test_a_timed_contest_with_a_tie(world):
    sam, ann, bob, cat = world.setter, world.ann, world.bob, world.cat
    dan = world.member("Dan")
    preview = await sam.upload("masyu", timed=True)
    code, draft = code_in(preview), reference_of(preview)
    await sam.run("setter edit", puzzle=draft, standards="1:00, 2:00, 4:00")
    await sam.run("setter publish", puzzle=draft, closes="1h")
    card = world.card(1)
    assert not card.attachments
    assert field(card, "Time standards") == "||Grandmaster 1:00, Master 2:00, Expert 4:00||"
    assert "Press Start" in await ann.submit(1, code)

    assert "puzzle.png" in world.files(await bob.press(card, "Start"))
    await world.wait(30)
    await ann.press(card, "Start")
    await world.restart(down_for=60)
    await bob.press(world.card(1), "Start")  # again, which must not reset his clock
    assert "Time **1:30** \u00b7 **Master** standard \u00b7 **1st** place" in await bob.submit(1, code)
    await world.wait(30)
    assert "Time **1:30** \u00b7 **Master** standard \u00b7 **2nd** place" in await ann.submit(1, code)

    await cat.press(card, "Start")
    await cat.press(await cat.press(card, "Hint"), "Take a hint")
    await world.wait(20)
    assert "**Grandmaster** standard \u00b7 **3rd** place \u00b7 **85** points" in await cat.submit(1, code)

    await dan.press(card, "Start")
    await world.wait(HOUR)
    final = await ann.says("leaderboard", puzzle="1")
    assert [final.index(each.name) for each in (bob, ann, cat)] == sorted(final.index(m.name) for m in (bob, ann, cat))
    assert "has closed, with 3 solves" in world.announcements()[-1]
    assert list(world.files(world.public()[-1])) == ["SPOILER_solution.png"]
    assert list(world.files(world.card(1))) == ["puzzle.png"]
    assert code in text(await dan.press(world.card(1), "Solution"))

    assert "recorded but unranked" in await dan.submit(1, code)
    await ann.press(await ann.press(world.card(1), "Hint"), "Take a hint")
    assert await ann.says("leaderboard", puzzle="1") == final
    assert "1 solve, 0 points" in await dan.says("profile")


async def test_seasons_keep_their_standings_once_they_end(world):
    ada, ann, bob = world.admin, world.ann, world.bob
    assert "no season yet" in await ann.says("leaderboard", board="season")
    await ada.run("admin season", name="Winter", ends="7d")
    await world.setter.post_code("ONE")
    await ann.submit(1, "one")
    await world.wait(8 * DAY)
    await bob.submit(1, "one")
    await ada.run("admin season", name="Spring")
    await world.setter.post_code("TWO")
    await bob.submit(2, "two")

    assert await ann.offered("leaderboard", "which", board="season") == ["Spring", "Winter"]
    winter = await ann.says("leaderboard", board="season", which="winter")
    spring = await ann.says("leaderboard", board="season")
    assert (ann.name in winter, bob.name in winter) == (True, False)
    assert (ann.name in spring, bob.name in spring) == (False, True)
    assert "already" in await ada.says("admin season", name="winter")
    assert "is over" in text(await ada.press(await ada.run("admin season"), "End it"))


async def test_a_short_code_cannot_be_guessed_even_across_a_restart(world):
    ann = world.ann
    await world.setter.post_code("7")
    for guess, wait in zip("123", (10, 30, 120), strict=True):
        assert "not correct" in await ann.submit(1, guess)
        await (world.restart(down_for=wait - 1) if guess == "3" else world.wait(wait - 1))
        assert "was not checked. Try in 1 second." in await ann.submit(1, "7")
        await world.wait(1)
    assert "not counted again" in await ann.submit(1, "2")
    assert "**85** points, after 3 wrong answers" in await ann.submit(1, "7")


async def test_a_long_board_is_paged_and_shows_the_callers_place(world):
    await world.setter.post_code("ONE")
    members = [world.member(f"Solver {number}") for number in range(12)]
    for member in members:
        await member.submit(1, "one")
    first = await members[11].run("leaderboard", puzzle="1")
    assert "You are 12th of 12." in text(first)
    assert members[10].name not in text(first)
    assert list(buttons(first)) == ["Next"]
    await world.restart()
    second = await members[11].press(first, "Next")
    assert f"**11.** {members[10].name}" in text(second)
    assert list(buttons(second)) == ["Previous"]
