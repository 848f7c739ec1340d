import random
import sqlite3
from collections import Counter
from contextlib import closing
from functools import partial

import pytest

from db import boards, guilds, members, posts, solves
from db.guilds import Guild
from db.schema import migrate, migrations
from db.solves import Solve, Unranked

HIDDEN = 3


@pytest.fixture
def filled(tmp_path):
    """Random solves with many ties, some of them deleted again. Returns those that should be on the boards."""
    migrate(tmp_path / "bot.db", migrations())
    dice, ranked = random.Random(1), []
    with closing(sqlite3.connect(tmp_path / "bot.db", detect_types=sqlite3.PARSE_DECLTYPES)) as db:
        guilds.save(db, Guild(1))
        members.remember(db, 1, HIDDEN, "Shy")
        members.set_hidden(db, 1, HIDDEN, True)
        for day in range(4):
            post = posts.update(db, posts.create(db, 1, 99, day), posted_at=day)
            for user in dice.sample(range(1, 30), 20):
                hints, late = dice.randrange(3), dice.choice([None, None, None, Unranked.LATE])
                solve = Solve(
                    post.id,
                    user,
                    1,
                    dice.randrange(2),
                    0,
                    dice.choice([0, 9, 10, 995, 999, 1000]),
                    hints,
                    0,
                    100 - 15 * hints,
                    late,
                )
                solves.add(db, solve)
                if dice.random() < 0.2:
                    solves.delete(db, post.id, [user])
                elif not late and user != HIDDEN:
                    ranked.append(solve)
        yield db, ranked


def assert_order(db, board, expected):
    pages = [boards.page(db, 1, board, 0, 7, offset) for offset in range(0, len(expected), 7)]
    assert [(each.place, each.user_id) for page in pages for each in page.standings] == list(enumerate(expected, 1))
    assert pages[0].total == len(expected)
    assert [boards.page(db, 1, board, user, 7).own.place for user in expected] == list(range(1, len(expected) + 1))


def test_a_puzzles_board_agrees_with_a_plain_sort(filled):
    db, ranked = filled
    order = sorted((s for s in ranked if s.post_id == 2), key=lambda s: (s.hints > 0, s.elapsed, s.at, s.user_id))
    assert_order(db, boards.of_post(2), [solve.user_id for solve in order])
    assert [solves.place(db, solve) for solve in order] == list(range(1, len(order) + 1))


@pytest.mark.parametrize("spread", [0, 600_000], ids=["in order", "timed"])
def test_a_new_solves_place_is_found_without_counting_the_board(filled, spread):
    db, _ = filled
    dice, times, steps = random.Random(2), [], Counter()
    for user in range(100, 2100):
        times.append(100_000 + user + dice.randint(0, spread))
        solve = Solve(2, user, 1, user, user, times[-1], 1, 0, 85, None)
        solves.add(db, solve)
        db.set_progress_handler(partial(steps.update, [user]), 1)
        place = solves.place(db, solve)
        db.set_progress_handler(None, 1)
    assert place == boards.page(db, 1, boards.of_post(2), user, 0).own.place
    assert max(steps.values()) < len(times) / 2


def test_the_kept_totals_agree_with_a_plain_sum(filled):
    db, ranked = filled
    points, count, elapsed = Counter(), Counter(), Counter()
    for solve in ranked:
        points[solve.user_id] += solve.points
        count[solve.user_id] += 1
        elapsed[solve.user_id] += solve.elapsed
    expected = sorted(points, key=lambda user: (-points[user], -count[user], elapsed[user], user))
    assert_order(db, boards.of_all_time(), expected)
    assert_order(db, boards.of_period(0, 10, 10), expected)
