"""Writes f-puzzles links, for tests."""

import json
from string import ascii_lowercase, ascii_uppercase, digits

SOLUTION = "1234341221434321"


def packed(text):
    """Valid lz-string, in which every character is spelt out."""
    bits, free = "", 3
    for index, char in enumerate(text):
        bits += "0" * free.bit_length() + f"{ord(char):08b}"[::-1]
        free += 2 if index else 1
    bits += f"{2:0{free.bit_length()}b}"[::-1] + "00000"
    alphabet = f"{ascii_uppercase}{ascii_lowercase}{digits}+/"
    return "".join(alphabet[int(bits[start : start + 6], 2)] for start in range(0, len(bits) - 5, 6))


def grid(givens, entered="." * 16):
    cells = [
        {"value": int(given), "given": True} if given != "." else {"value": int(own)} if own != "." else {}
        for given, own in zip(givens, entered, strict=True)
    ]
    return [cells[start : start + 4] for start in range(0, 16, 4)]


def link(start="https://f-puzzles.com/?load=", **changes):
    """Of a puzzle with one solution, which needs its thermometer."""
    payload = {
        "size": 4,
        "title": "Warm",
        "grid": grid("....3...2....3.1"),
        "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}],
        "solution": list(SOLUTION),
    }
    return start + packed(json.dumps(payload | changes))
