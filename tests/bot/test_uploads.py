import io
from dataclasses import replace

from PIL import Image

from puzzles.codes import marked_lines, parse_recipe
from puzzles.formats.opening import open_source
from puzzles.formats.penpa import write_penpa
from puzzles.formats.penpa.pack import marked_link
from puzzles.formats.puzzlink import write_puzzlink
from puzzles.marks import drawn
from puzzles.samples import sample_text
from puzzles.verdicts import own_marks
from renders.overlay import Overlay
from renders.sheet import render_sheet
from tests.bot.world import (
    buttons,
    code_in,
    drawing,
    field,
    first_marks,
    links_in,
    open_world,
    reference_of,
    sample,
    text,
)


def puzzle_file(*rows):
    return "puzzle.toml", ('rules = "masyu"\ngrid = """\n' + "\n".join(rows) + '\n"""').encode()


def picture():
    data = io.BytesIO()
    Image.new("RGB", (60, 40), "white").save(data, "JPEG")
    return "grid.jpg", data.getvalue()


def unnamed(link):
    """The same link from a setter who names no ruleset."""
    return marked_link(replace(open_source(link).sheet, title="Twist", rules="A rule of my own.", tags=()))


async def test_every_way_in_gives_the_same_code(world):
    puzzle, _ = sample("yajilin")
    sam = world.setter
    previews = [
        await sam.run("upload", puzzle=f"look: <{write_puzzlink(puzzle)}>"),
        await sam.run("upload", file=("message.txt", write_penpa(puzzle).encode("utf-16"))),
        await sam.fill(await sam.run("upload", title="Pasted"), puzzle=f"```toml\n{sample_text('yajilin')}```"),
    ]
    assert len({code_in(preview) for preview in previews}) == 1
    assert "Yajilin by Sam" in text(previews[0])
    assert "D3 Pasted" in text(previews[2])
    assert "heyawake" in await sam.offered("upload", "rules", "hey")
    assert await sam.offered("upload", "options", rules="masyu") == ["full=true"]


async def test_bad_uploads_get_their_cause_and_fix(world):
    cases = [
        ({"puzzle": "hello"}, "not a link or a file"),
        ({"puzzle": drawing("masyu")[:200]}, "cut off"),
        ({"puzzle": "https://puzz.link/p?nosuchgenre/5/4/00"}, "give a code"),
        ({"file": ("big.txt", b"x" * 2_100_000)}, "over 2 MB"),
        ({"file": ("grid.png", b"not a picture"), "code": "1"}, "not a picture"),
        ({"file": picture()}, "needs its solution code"),
        ({"puzzle": drawing("masyu"), "recipe": "digits row 1"}, "segments"),
        ({"puzzle": drawing("masyu"), "options": "size=3"}, "no option 'size'"),
        ({"puzzle": drawing("masyu"), "recipe": "segments row 1", "code": "1"}, "Not both"),
    ]
    for options, expected in cases:
        assert expected in await world.setter.says("upload", **options)
    assert "no drafts" in await world.setter.says("setter drafts")


async def test_a_failed_proof_is_explained_and_can_be_mended_or_posted_with_a_code(world):
    sam = world.setter
    several = await sam.run("upload", file=puzzle_file(". . . . .", ". . o . .", ". . . . .", ". . . . ."))
    assert "several solutions" in text(several)
    assert "solution.png" in world.files(several)
    assert buttons(several)["Publish"]["disabled"]
    assert "cannot be published" in await sam.says("setter publish", puzzle=reference_of(several))
    form = await sam.press(several, "Use a code")
    ready = await sam.fill(form, rules="Masyu, with a twist.", code="AB-12|ba12", instructions="Row 2.")
    await sam.press(ready, "Publish")
    assert "Code only" in text(world.card(1))
    assert "with a twist" in text(world.card(1))
    assert "Hint" not in buttons(world.card(1))
    assert "only its solution code" in await world.ann.submit(1, drawing("masyu"))
    assert "Correct" in await world.ann.submit(1, "BA 12")

    impossible = await sam.run("upload", title="Mine", file=puzzle_file("o . . .", ". . . .", ". . . ."))
    assert "no solution" in text(impossible)
    assert "r1c1" in text(impossible)
    mended = await sam.upload("masyu", draft=reference_of(impossible))
    assert "D2 Mine" in text(mended)
    assert not buttons(mended)["Publish"].get("disabled")
    recoded = await sam.run("setter edit", puzzle="D2", recipe="turns rows 1,2")
    assert field(recoded, "Recipe") == "turns rows 1,2"
    await sam.press(await sam.press(recoded, "Discard"), "Delete it")
    assert "no drafts" in await sam.says("setter drafts")


async def test_a_proof_that_times_out_can_be_posted_as_keyed(tmp_path):
    async with open_world(tmp_path, proof_seconds=1e-6) as world:
        slow = await world.setter.run("upload", puzzle=drawing("masyu"))
        assert "did not finish" in text(slow)
        ready = await world.setter.fill(await world.setter.press(slow, "Use my answer as the key"), rules="Masyu.")
        code = code_in(ready)
        await world.setter.press(ready, "Publish")
        assert "Keyed" in text(world.card(1))
        assert "Correct" in await world.ann.submit(1, code)


async def test_a_keyed_puzzle_judges_drawings_and_gives_small_hints(world):
    ann = world.ann
    preview = await world.setter.run("upload", puzzle=unnamed(drawing("lits")))
    assert "It was not proved" in text(preview)
    recipe = field(preview, "Recipe")
    await world.setter.press(preview, "Publish")
    assert "A rule of my own." in text(world.card(1))

    (link,) = links_in(world, await ann.press(world.card(1), "Play"))
    assert open_source(link).key() is None
    marked = Overlay(*marked_lines(parse_recipe(recipe, sample("lits")[0]), sample("lits")[0]))
    assert world.files(world.card(1))["puzzle.png"] == render_sheet(open_source(link).sheet, overlay=marked)
    assert "no answer marks" in await ann.submit(1, link)
    assert "another puzzle" in await ann.submit(1, drawing("masyu"))

    first, second = [text(await ann.press(await ann.run("hint", puzzle="1"), "Take a hint")) for _ in range(2)]
    assert first.count("The answer has") == 3
    assert first != second
    empty = next(spot for spot, value in sample("lits")[1].items() if not value)
    mistake = await ann.press(await ann.run("hint", puzzle="1", progress=drawing("lits", {empty: 1})), "Take a hint")
    assert f"r{empty.row + 1}c{empty.col + 1}" in text(await ann.press(mistake, "Where?"))

    partial = await ann.run("submit", puzzle="1", answer=drawing("lits", first_marks("lits", 3)))
    assert "your-drawing.png" in world.files(partial)
    await world.wait(10)
    assert "**50** points" in await ann.submit(1, drawing("lits"))


async def test_a_picture_and_a_code_make_a_puzzle(world):
    preview = await world.setter.run("upload", file=picture(), code="Ol1", instructions="The top row.", rules="Hexes")
    assert "no rules text" in text(preview)
    await world.setter.press(preview, "Publish")
    assert world.files(world.card(1))["puzzle.png"].startswith(b"\x89PNG")
    assert "Hexes by Sam" in text(world.card(1))
    assert "from the picture" in text(await world.ann.press(world.card(1), "Play"))
    assert "not correct" in await world.ann.submit(1, "011")
    assert "Correct" in await world.bob.submit(1, "ol 1")


async def test_the_setters_own_answer_is_checked_and_never_reaches_the_play_links(world):
    puzzle, solution = sample("heyawake")
    slip = {spot: value for spot, value in solution.items() if spot != next(iter(drawn(solution)))}
    preview = await world.setter.run("upload", puzzle=write_penpa(puzzle, slip))
    assert "differs from the proved one" in text(preview)
    ringed = world.files(preview)["solution.png"]
    await world.setter.press(preview, "Publish")
    penpa, puzzlink = map(open_source, links_in(world, await world.ann.press(world.card(1), "Play")))
    assert penpa.key() is None
    assert not drawn(own_marks(puzzle, penpa.read_drawing(puzzle)))
    assert puzzlink.read_puzzle(puzzle.genre, {}).puzzle.signature() == puzzle.signature()

    await world.ann.submit(1, drawing("heyawake"))
    earned = await world.ann.press(await world.ann.run("puzzle show", puzzle="1"), "Solution")
    clean = await world.setter.run("upload", puzzle=write_penpa(puzzle, solution))
    assert world.files(earned)["solution.png"] == world.files(clean)["solution.png"] != ringed

    await world.setter.post("masyu", answer_check=True)
    assert open_source(links_in(world, await world.ann.press(world.card(2), "Play"))[0]).header.has_answer


async def test_hostile_text_pings_nobody_and_overflows_nothing(world):
    sam = world.setter
    title = "@everyone <@1> **||[a](http://b)\u202e \u05e9\u05dc\u05d5\u05dd \u6570\u72ec " + "\U0001f600*" * 25
    draft = await sam.draft("*_||", title=title, author="_" * 100)
    long_texts = {"notes": "*" * 500, "theme": "|" * 200, "rules_text": "~" * 3500, "instructions": "`" * 900}
    await sam.run("setter edit", puzzle=draft, series="|:" * 20, tags=",".join(c * 24 for c in "*_~|`>#"), **long_texts)
    await sam.press(await sam.run("setter preview", puzzle=draft), "Publish")
    await world.member("**@here** \u202e\U0001f600").submit(1, "*_")

    (card,) = world.card(1).embeds
    assert len(card) <= 6000
    for words in (card.title, *world.announcements()):
        assert not any(sign in words for sign in ("@everyone", "<@1>", "\u202e", "||", "](http"))
    assert await sam.offered("submit", "puzzle") == ["#1"]
    assert "standings.png" in world.files(await sam.run("leaderboard", board="series"))
    assert "rules.txt" in world.files(await sam.press(world.card(1), "Play"))
    posted = [
        request.json for request in world.env.http_requests if request.method == "POST" and "/channels/" in request.path
    ]
    assert [each["allowed_mentions"]["parse"] for each in posted] == [[], []]


async def test_text_that_shows_as_nothing_makes_no_empty_field_or_choice(world):
    nothing = "\u202e \u202e"
    await world.setter.post_code("ONE", rules=nothing, author=nothing)
    await world.setter.run("setter edit", puzzle="1", notes=nothing, series=nothing)
    (card,) = world.card(1).embeds
    assert (card.author.name, [each.name for each in card.fields]) == ("Puzzle", ["Solution code"])
    assert await world.ann.offered("puzzle list", "series") == []


async def test_rules_and_help(world):
    rules = await world.ann.run("rules", genre="Yin Yang")
    assert "example.png" in world.files(rules)
    assert "Masyu" in await world.ann.says("rules")
    assert "Did you mean masyu" in await world.ann.says("rules", genre="masiu")
    help_text = await world.ann.says("help")
    assert all(
        f"`/{command.name}" in help_text for command in world.env.bot.tree.get_commands() if command.name != "help"
    )


async def test_a_new_code_keeps_a_drafts_rules_and_its_testers_work(world):
    sam = world.setter
    draft = await sam.draft("ONE")
    again = await sam.run("upload", puzzle="https://example.org/other", code="TWO", draft=draft)
    assert field(again, "Solvers are told") == "Row 1."
    assert "no rules text" not in text(again)
    assert "needs a title" in await sam.says("upload", puzzle="https://example.org/", code="1", title="-")

    preview = await sam.upload("masyu")
    await sam.run("setter tester", puzzle="D2", member=world.ann)
    await world.ann.submit("D2", code_in(preview))
    await sam.run("setter edit", puzzle="D2", recipe="turns rows 1,2")
    assert "1 solved" in await sam.says("setter report", puzzle="D2")
    await sam.upload("lits", draft="D2")
    assert "0 solved" in await sam.says("setter report", puzzle="D2")


async def test_a_links_overlong_rules_are_cut_with_a_warning(world):
    link = marked_link(replace(open_source(unnamed(drawing("lits"))).sheet, rules="Long. " * 600))
    preview = await world.setter.run("upload", puzzle=link)
    assert "its end was cut off" in text(preview)
