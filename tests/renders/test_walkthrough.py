from io import BytesIO

from PIL import Image, ImageSequence

from puzzles.marks import Layer, spots
from renders import colours, walkthrough
from renders.overlay import Overlay
from tests.renders.pictures import COLS, ROWS, make_puzzle

SPOTS = list(spots(Layer.SHADE, ROWS, COLS))
FRAMES = [
    *(
        (dict.fromkeys(SPOTS[:i], 1), Overlay(result={spot: 1}, caption="word " * i * 3))
        for i, spot in enumerate(SPOTS)
    ),
    (dict.fromkeys(SPOTS, 1), Overlay()),
]


def shaded_pixels(frames):
    gif = Image.open(BytesIO(walkthrough.render_walkthrough(make_puzzle(), frames)))
    pages = (page.convert("RGB") for page in ImageSequence.Iterator(gif))
    return [sum(count for count, colour in page.getcolors() if colour == colours.SHADE) for page in pages]


def test_each_step_is_a_frame():
    counts = shaded_pixels(FRAMES)
    assert len(counts) == len(FRAMES)
    assert counts == sorted(set(counts))


def test_steps_are_merged_past_the_limit_and_still_end_on_the_solution(monkeypatch):
    monkeypatch.setattr(walkthrough, "_MAX_CELLS", 5 * ROWS * COLS)
    counts = shaded_pixels(FRAMES)
    assert len(counts) == 5
    assert counts[-1] == shaded_pixels(FRAMES[-1:])[0]


def test_a_gif_that_is_too_large_is_made_again_with_fewer_frames(monkeypatch):
    monkeypatch.setattr(walkthrough, "_MAX_BYTES", 1)
    assert len(shaded_pixels(FRAMES[-5:])) == 3


def test_no_steps_give_the_empty_grid():
    assert len(shaded_pixels([])) == 1
