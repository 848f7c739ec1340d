from bot.views.call import Reply, _within
from bot.views.text import plain


def test_a_web_address_stays_whole_and_what_is_round_it_stays_text():
    assert plain("_see_ https://example.org/a_b~c *x*") == r"\_see\_ https://example.org/a_b~c \*x\*"
    assert plain("[a](https://example.org/)") == r"\[a\]\(https://example.org/)"


def test_a_file_that_is_too_large_is_left_out_alone():
    reply = _within(Reply("Here.", files={"a.png": b"1", "b.gif": b"123"}), limit=2)
    assert reply == Reply("Here.\nb.gif is too large for Discord, so it is left out.", files={"a.png": b"1"})
