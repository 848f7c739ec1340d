import pytest

from renders.lettering import UNSHOWABLE, font, legible, shorten, wrap


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Zoë Ångström", "Zoë Ångström"),
        ("Zoe\u0308", "Zoë"),
        ("Дмитрий", "Дмитрий"),
        ("Ada 🎉", "Ada"),
        ("two\nlines\t here", "two lines here"),
        ("\u202eflipped\u200b", "flipped"),
        ("\U0001d4d0\U0001d4ed\U0001d4ea", "Ada"),
        ("x" + "\u0336\u0352" * 20, "x"),
        ("", ""),
        ("山田 Taro", UNSHOWABLE),
        ("مرحبا", UNSHOWABLE),
        ("שלום", UNSHOWABLE),
        ("🎉🧩", UNSHOWABLE),
    ],
)
def test_text_is_shown_properly_or_not_at_all(text, shown):
    assert legible(text) == shown


def test_shortened_text_fits():
    short = shorten("W" * 80, font(20), 200)
    assert short.endswith("W…")
    assert 170 < font(20).getlength(short) <= 200


def test_wrapping_keeps_the_words_until_the_lines_run_out():
    text = "the black circle cannot go up so it runs down"
    assert " ".join(wrap(text, font(20), 200, 9)) == text
    _, last = wrap(text, font(20), 150, 2)
    assert last.endswith("…")
