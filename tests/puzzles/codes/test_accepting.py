from string import digits

import pytest

from puzzles.codes import AcceptedCodes, CodeForm
from puzzles.codes.form import Field

LITERAL = CodeForm.from_json("[]")
DIGITS = CodeForm.of([Field(digits, 2)] * 2)
SIGNED_DIGITS = CodeForm.from_json(CodeForm.of([Field(digits, 2)] * 2, signed=True).to_json())


def takes(form, code, typed):
    accepted = AcceptedCodes(form, (code,))
    return accepted.accepts(accepted.read(typed))


@pytest.mark.parametrize(
    ("code", "right", "wrong"),
    [
        (
            "1234,5678",
            [
                *("1234/5678", "1234.5678", "1234-5678", "1234 - 5678", "1-2-3-4 5678", "- 1234,5678", "(1234, 5678)"),
                *("**1234,5678**", "_1234_ _5678_", "1234,5678.", "Code: 1234,5678", "**My answer:** ||1234 5678||!"),
                *("```txt\n1234,5678\n```", "```text 1234,5678```", "The code is 12345678", "Row 2: 1234, row 7: 5678"),
            ],
            ["1234,5679", "1234", "91234,5678", "1234,5678 or 1234,5679", "-1234,5678", "1234,-5678", "x1234,5678"],
        ),
        (
            "-5,3",
            ["-5 3", "\u22125, 3", "\uff0d\uff15\uff13", "Code: -5/3.", "**-5,3**", "-5-3"],
            ["5,-3", "5,3", "-5,-3"],
        ),
        ("5,-3", ["5-3", "5 -3", "5, - 3", "5/-3", "+5,-3"], ["53", "-5,3"]),
        ("1234-5678", ["12345678", "1234,5678", "1234 -5678"], ["-12345678"]),
        ("SUUS/USSU.", ["suus,ussu", "SUUS/USSU."], ["SUUS"]),
        ("1.5,2", ["1.5 2.", "1.5/2", "**1.5,2**"], ["15,2", "1,5.2"]),
        ("*..*,/\\", ["*..* /\\", "***..*,/\\**."], [".*.*,/\\", "*..*,\\/", "/.*..*/\\"]),
        ("code: TXT", ["Code:txt", "```txt code: txt```"], ["code"]),
        ("Caf\u00e9 1", ["cafe\u0301 1"], ["cafe 1"]),
    ],
)
def test_a_literal_code_is_taken_as_people_type_it(code, right, wrong):
    assert [typed for typed in [code, *right] if not takes(LITERAL, code, typed)] == []
    assert [typed for typed in wrong if takes(LITERAL, code, typed)] == []


def test_a_derived_code_minds_dashes_only_if_it_may_hold_a_sign():
    assert takes(DIGITS, "12,34", "-l2,-3-4")
    assert all(takes(SIGNED_DIGITS, "1-2,34", typed) for typed in ("l-234", "1,-2,3,4", "1-2 - 34"))
    assert not any(takes(SIGNED_DIGITS, "1-2,34", typed) for typed in ("12,34", "-12,34", "1-2-3-4", "1-2,-34"))


def test_a_form_gives_way_to_a_code_that_it_cannot_hold():
    accepted = AcceptedCodes(DIGITS, ("12,34",))
    assert accepted.with_codes(["4321", "43 21"]) == AcceptedCodes(DIGITS, ("43 21",))
    assert [accepted.with_codes([code]).form.fields for code in ("123", "-12,34")] == [(), ()]
