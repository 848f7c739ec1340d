from tests.bot.world import buttons, code_in, drawing, text, wrong_code


async def test_from_upload_through_a_restart_to_the_leaderboard(world):
    sam, ann, bob = world.setter, world.ann, world.bob
    preview = await sam.upload("masyu")
    code = code_in(preview)
    assert "exactly one solution" in text(preview)
    assert set(world.files(preview)) == {"puzzle.png", "solution.png"}
    assert not world.public()

    assert "Published **#1 String of Pearls**" in text(await sam.press(preview, "Publish"))
    card = world.card(1)
    assert "String of Pearls" in text(card)
    assert "Proved unique \u00b7 0 solves" in text(card)
    assert code not in text(card)
    assert list(world.files(card)) == ["puzzle.png"]
    assert list(buttons(card)) == ["Play", "Submit", "Hint", "Leaderboard"]

    assert "not correct" in await ann.submit(1, wrong_code(code))
    await world.restart(down_for=60)

    assert "Play on Penpa+" in text(await ann.press(world.card(1), "Play"))
    solved = await ann.fill(await ann.press(world.card(1), "Submit"), answer=f"||{code}||")
    assert solved.ephemeral
    assert "**1st** place \u00b7 **95** points" in text(solved)
    assert "already solved" in await ann.submit(1, code)
    assert "**2nd** place" in text(
        await bob.run("submit", puzzle="#1", file=("message.txt", drawing("masyu").encode()))
    )
    assert "Setters are not ranked" in await sam.submit(1, code)

    await world.wait(10)
    first, second = world.announcements()
    assert f"{ann.mention} is the first" in first
    assert bob.mention in second
    assert "2 solves" in text(world.card(1))
    assert list(world.files(world.card(1))) == ["puzzle.png"]

    board = await bob.press(world.card(1), "Leaderboard")
    assert f"**1.** {ann.name}" in text(board)
    assert "You are 2nd of 2." in text(board)
    assert world.files(board)["standings.png"].startswith(b"\x89PNG")
    assert f"**1.** {bob.name} \u00b7 100 points" in await ann.says("leaderboard")
