import csv
import io
import json

from tests.bot.world import DAY, buttons, code_in, drawing, field, reference_of, text, wrong_code


async def test_a_draft_is_tested_credited_rated_and_discussed(world):
    sam, ann, bob, cat = world.setter, world.ann, world.bob, world.cat
    tess, zoe = world.member("Tess"), world.member("Zoe")
    preview = await sam.upload("lits")
    code, draft = code_in(preview), reference_of(preview)
    await sam.run("setter tester", puzzle=draft, member=tess)
    assert await tess.offered("submit", "puzzle") == [draft]
    assert "Thank you for testing" in await tess.submit(draft, drawing("lits"))
    example = ("example.png", world.files(preview)["puzzle.png"])
    await sam.run(
        "setter edit", puzzle=draft, author_member=zoe, theme="Tetrads", tags="Gentle, small", example=example
    )
    assert not world.public()

    await sam.run("setter publish", puzzle=draft)
    card = world.card(1)
    assert card.embeds[0].author.name == "LITS by Zoe"
    assert (field(card, "Tested by"), field(card, "Tags")) == (tess.name, "gentle, small")
    assert "/10)" in field(card, "Difficulty")
    assert set(world.files(card)) == {"puzzle.png", "example.png"}
    assert "Setters are not ranked" in await zoe.submit(1, code)

    for member, stars in ((ann, "5"), (bob, "4"), (cat, "3")):
        assert "ratings" not in text(world.card(1))
        solved = await member.run("submit", puzzle="1", answer=code)
        await member.fill(await member.press(solved, "Rate"), difficulty=["2"], enjoyment=[stars])
        assert "You are in" in text(await member.press(solved, "Solvers' thread"))
        await world.wait(10)
    assert field(world.card(1), "Solvers' ratings") == "Difficulty 2.0/5, enjoyment 4.0/5 (3)"
    assert "3 solves" in text(world.card(1))
    (thread,) = world.channel.threads
    fetched = await world.env.bot.fetch_channel(thread.id)
    assert fetched.is_private()
    assert {ann.id, bob.id, cat.id} <= {member.id for member in await fetched.fetch_members()}
    assert set(world.files(await cat.press(solved, "Solution"))) == {"solution.png", "walkthrough.gif"}


async def test_the_archive_is_searched(world):
    sam, ann = world.setter, world.ann
    code = await sam.post("masyu")
    for number in range(11):
        await sam.post_code(f"C{number}", title=f"Twist {number}", author="Kim", rules="Twisted Cave")
    await sam.run("setter edit", puzzle="3", tags="hard, 100%", series="Twists")
    await sam.run("setter edit", puzzle=await sam.draft("X"), tags="secret", series="Unseen")
    await ann.submit(1, code)

    async def found(**wanted):
        return [line.split()[0].strip("*") for line in (await ann.says("puzzle list", **wanted)).splitlines()[1:-1]]

    assert await found(genre="masyu") == ["#1"]
    assert (
        await found(tag="100%")
        == await found(series="twists")
        == await found(title="twist 1", author="kim", tag="hard")
        == ["#3"]
    )
    assert await found(difficulty=(await ann.offered("puzzle list", "difficulty"))[0]) == ["#1"]
    assert "No puzzle matches" in await ann.says("puzzle list", genre="masyu", unsolved=True)
    assert await ann.offered("puzzle list", "tag") == ["100%", "hard"]
    assert await ann.offered("puzzle list", "series") == ["Twists"]
    assert (await ann.offered("submit", "puzzle", "1"))[0] == "#1"
    assert "#1 String of Pearls" in await ann.says("puzzle show", puzzle="pearls")
    last = await ann.press(await ann.run("puzzle list"), "Next")
    assert "#1 String of Pearls" in text(last)
    assert list(buttons(last)) == ["Previous"]


async def test_a_member_hides_exports_and_erases_and_gains_nothing_by_it(world):
    sam, ann, bob = world.setter, world.ann, world.bob
    await sam.post_code("ONE")
    code = await sam.post("masyu", timed=True)
    await ann.press(await ann.run("privacy"), "Keep me off the boards")
    await ann.submit(1, "one")
    assert "**1st** place" in await bob.submit(1, "one")
    await world.wait(10)
    assert "Ann" not in await bob.says("leaderboard")
    assert ann.mention not in "".join(world.announcements())
    assert "to themselves" in await bob.says("profile", member=ann)
    await ann.press(await ann.run("privacy"), "Show me on the boards")
    assert ann.name in await bob.says("leaderboard")

    await ann.press(world.card(2), "Start")
    await ann.submit(2, wrong_code(code))
    mine = json.loads(world.files(await ann.press(await ann.run("privacy"), "Export my data"))["my-data.json"])
    assert [len(mine[part]) for part in ("member", "attempts", "solves")] == [1, 2, 1]

    warning = await ann.press(await ann.run("privacy"), "Erase my data")
    assert "salted hash" in text(warning)
    await ann.press(warning, "Erase it all")
    dump = "\n".join(await world.app.db.read(lambda db: list(db.iterdump())))
    assert str(ann.id) not in dump
    assert "'Ann'" not in dump

    await ann.press(world.card(2), "Start")
    assert "there is a wait" in await ann.submit(2, code)
    assert "no more hints" in await ann.says("hint", puzzle="2")
    await world.wait(10)
    assert "unranked" in await ann.submit(2, code)
    await sam.post_code("THREE")
    assert "**1st** place" in await ann.submit(3, "three")


async def test_a_test_solver_cannot_erase_their_way_onto_the_board(world):
    draft = await world.setter.draft("ONE")
    await world.setter.run("setter tester", puzzle=draft, member=world.ann)
    await world.ann.press(await world.ann.press(await world.ann.run("privacy"), "Erase my data"), "Erase it all")
    await world.wait(60)
    await world.setter.run("setter publish", puzzle=draft)
    assert "unranked" in await world.ann.submit(1, "one")


async def test_exports_hold_no_formula_and_no_open_answer(world):
    sam, ada = world.setter, world.admin
    await sam.post_code("SHUTCODE", title="First")
    await sam.post_code("OPENCODE", title="Second")
    await sam.draft("DRAFTCODE", title="Unseen")
    for name in ("=1+1", "@SUM(A1)", " -2;=3", "+x"):
        member = world.member(name)
        await member.submit(1, "shutcode")
        await member.submit(2, "opencode")
    await sam.press(await sam.run("setter close", puzzle="1"), "Close it")

    table = world.files(await ada.run("admin standings"))["standings.csv"].decode("utf-8-sig")
    assert [row[2] for row in csv.reader(io.StringIO(table))] == ["name", "'=1+1", "'@SUM(A1)", "'-2,=3", "'+x"]
    exported = world.files(await ada.run("admin export"))["server.json"].decode()
    data = json.loads(exported)
    assert [answer["codes"] for answer in data["answers"]] == [["SHUTCODE"]]
    assert [len(data[part]) for part in ("puzzles", "attempts", "solves")] == [2, 4, 8]
    assert "opencode" not in exported.lower()
    assert "draftcode" not in exported.lower()


async def test_a_servers_data_is_purged_a_month_after_the_bot_leaves(world):
    other = await world.another_server()
    for server in (world, other):
        await server.setter.post_code("ONE")
        await server.ann.submit(1, "one")

    async def is_kept():
        return str(other.guild.id) in "".join(await world.app.db.read(lambda db: list(db.iterdump())))

    await world.env.bot.close()
    world.env.backend.remove_guild(other.guild.id)
    await world.restart()
    await world.wait(29 * DAY)
    assert await is_kept()
    await world.wait(2 * DAY)
    assert not await is_kept()
    assert world.ann.name in await world.ann.says("leaderboard")
