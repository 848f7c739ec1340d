"""Reads the number that a caption gives: "(size 3)", "(2 mines)", or the top of "(1 - 6)"."""

import re

from puzzles.formats.penpa.scene import Scene
from puzzles.formats.penpa.wording import plain

_CAPTION = re.compile(r"\((?:1\W+|[a-z :=]*)(?P<number>[0-9]{1,2})[a-z ]*\)", re.IGNORECASE)


def take_caption(scene: Scene) -> int | None:
    """Takes it out of the margin. Several are left there, to be reported."""
    found = [
        (contents, item, int(match["number"]))
        for cell, contents in scene.contents.items()
        for item in contents.texts
        if cell not in scene and (match := _CAPTION.fullmatch(plain(item[1])))
    ]
    if len(found) != 1:
        return None
    contents, item, number = found[0]
    contents.texts.remove(item)
    return number
