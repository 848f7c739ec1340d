from puzzles.formats.opening import open_source
from puzzles.formats.penpa import write_penpa
from puzzles.marks import drawn
from tests.bot.world import sample
from tests.cli.test_commands import one
from tests.reading.links import setters_link

TWIST = "Islands do not touch, even diagonally."


def twisted(**options):
    return setters_link("nurikabe", "Nurikabe (No Touch)", f"Nurikabe rules. {TWIST}", **options)


def other_answer():
    solution = sample("nurikabe")[1]
    return solution | {next(iter(drawn(solution))): 0}


def test_solve_shows_unread_words_and_compares_the_key():
    _, solved = one("solve", twisted())
    assert (solved["unread_rules"], solved["matches_key"]) == (["No Touch", TWIST], None)
    assert TWIST in solved["message"]
    _, plain = one("solve", setters_link("nurikabe", "Nurikabe", keyed=True))
    assert (plain["unread_rules"], plain["matches_key"]) == ([], True)
    assert one("solve", twisted(keyed=other_answer()))[1]["matches_key"] is False


def test_a_link_keeps_the_setters_text_and_loses_no_rule():
    for rules in ((), ("--rules", "nurikabe")):
        _, links = one("link", twisted(), *rules)
        assert list(links) == ["penpa"]
        assert TWIST in one("solve", links["penpa"])[1]["unread_rules"]
    _, links = one("link", setters_link("nurikabe", "Nurikabe", "Happy new year!"))
    assert open_source(links["penpa"]).header.rules_text.startswith("Happy new year!\n\nShade")
    assert "puzzlink" in links
    assert one("link", links["penpa"])[1] == links


def test_a_twisted_puzzle_is_judged_by_its_own_answer():
    link, drawing = twisted(keyed=other_answer()), write_penpa(sample("nurikabe")[0], other_answer())
    assert one("check", link, drawing)[1]["verdict"] == "correct"
    assert one("hint", link, drawing)[1]["kind"] == "solved"
    assert TWIST in one("check", twisted(), drawing)[1]["unread_rules"]
