"""Builds links straight from Penpa's format, sharing no code with the writer under test."""

import base64
import json
import zlib
from collections import defaultdict
from itertools import pairwise, product

ADDRESS = "https://example.org/penpa-edit/"


def squeeze(text):
    return base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()


def unsqueeze(data):
    return zlib.decompress(base64.b64decode(data + "=="), wbits=-15).decode()


def link_of(text, **parameters):
    extra = "".join(f"&{name}={squeeze(json.dumps(value))}" for name, value in parameters.items())
    return f"{ADDRESS}#m=edit&p={squeeze(text.replace('z', 'zZ'))}{extra}"


class Drawing:
    """Cells count from the grid's top left, so a margin's are negative or past the end. Calls chain."""

    def __init__(self, rows, cols, space=(0, 0, 0, 0), *, view="0,1,1", title="", rules="", tags=(), board="square"):
        self.space, self.view, self.title, self.rules, self.tags, self.board = space, view, title, rules, tags, board
        self.ny, self.nx = rows + space[0] + space[1], cols + space[2] + space[3]
        self.width = self.nx + 4
        self.plane = self.width * (self.ny + 4)
        self.live = set(product(range(rows), range(cols)))
        self.problem, self.answer, self.colours = defaultdict(dict), defaultdict(dict), defaultdict(dict)
        self.layer = self.problem
        self.ticked = []

    def solve(self):
        """From here on, draw in the answer layer."""
        self.layer = self.answer
        return self

    def centre(self, r, c):
        return (r + self.space[0] + 2) * self.width + c + self.space[2] + 2

    def vertex(self, r, c):
        """The top left one of that cell."""
        return self.plane + self.centre(r - 1, c - 1)

    def side(self, r, c, way):
        r, c = r - (way == "n"), c - (way == "w")
        return (2 if way in "ns" else 3) * self.plane + self.centre(r, c)

    def put(self, store, points, value, colour=None):
        key = ",".join(map(str, sorted(points)))
        self.layer[store][key] = value
        if colour:
            self.colours[store][key] = colour
        return self

    def fill(self, style, *cells, colour=None):
        for cell in cells:
            self.put("surface", [self.centre(*cell)], style, colour)
        return self

    def text(self, r, c, text, style=1, mode="1"):
        return self.put("number", [self.centre(r, c)], [text, style, mode])

    def corner(self, r, c, text, which=0):
        return self.put("numberS", [4 * self.plane + 4 * self.centre(r, c) + which], [text, 1])

    def symbol(self, r, c, n, family, colour=None):
        return self.put("symbol", [self.centre(r, c)], [n, family, 1], colour)

    def line(self, style, *cells, store="line"):
        for ends in pairwise(cells):
            self.put(store, [self.centre(*cell) for cell in ends], style)
        return self

    def half(self, r, c, ways, style=2):
        for way in ways:
            self.put("line", [self.centre(r, c), self.side(r, c, way)], style)
        return self

    def edge(self, style, *vertices, store="lineE"):
        for ends in pairwise(vertices):
            self.put(store, [self.vertex(*vertex) for vertex in ends], style)
        return self

    def cross(self, r, c, way):
        return self.put("line", [self.side(r, c, way)], 98)

    def path(self, store, *cells):
        self.layer.setdefault(store, []).append([self.centre(*cell) for cell in cells])
        return self

    def cage(self, *cells):
        """Its list of cells, and its outline."""
        corners = {(-1, 0): (0, 1), (0, 1): (1, 3), (1, 0): (2, 3), (0, -1): (0, 2)}
        for (r, c), ((down, across), ends) in product(cells, corners.items()):
            if (r + down, c + across) not in cells:
                self.put("cage", [4 * self.plane + 4 * self.centre(r, c) + end for end in ends], 10)
        return self.path("killercages", *cells)

    def remove(self, *cells):
        self.live -= set(cells)
        return self

    def erase_round(self, *cells):
        """Hide every grid line of these cells that no other cell shares."""
        for r, c in cells:
            corners = [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c), (r, c)]
            for ends, other in zip(pairwise(corners), [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)], strict=True):
                if other in cells or other not in self.live:
                    self.edge(1, *ends, store="deletelineE")
        return self

    def tick(self, *options):
        self.ticked += options
        return self

    def lines(self):
        any_of = any(option.startswith("or_") for option in self.ticked)
        options = json.dumps({f"sol_{option}": True for option in self.ticked})
        centres = sorted(self.centre(*cell) for cell in self.live)
        colours = [json.dumps(self.colours if layer is self.layer else {}) for layer in (self.problem, self.answer)]
        return [
            f"{self.board},{self.nx},{self.ny},38,{self.view},300,300,0,0,0,0,0,0,Title: {self.title},Author: Ann,"
            f"https://example.org/secret,source,{self.rules},OFF,{json.dumps(any_of)}",
            json.dumps(self.space),
            '{"grid":["1","2","1"]}',
            json.dumps(self.problem),
            json.dumps(self.answer),
            json.dumps([after - before for before, after in pairwise([0, *centres])]),
            *("[]", "{}" if any_of else options, '"x"', '"x"', "[3,2,3]", "", "", "1", *colours),
            options if any_of else "{}",
            json.dumps(self.tags),
            "secret message",
        ]

    def url(self, **parameters):
        return link_of("\n".join(self.lines()), **parameters)
