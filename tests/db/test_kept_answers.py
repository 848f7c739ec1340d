"""What was stored before answers were kept can still be placed and regraded."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

from bot.jobs.uploads import Upload
from bot.services import marking, replacing, solving
from bot.services.app import Actor, App
from bot.settings import Settings
from bot.workers import Workers
from db import solves
from db.database import Database

SAM, DAN = 1, 5


async def test_correcting_a_first_format_puzzle_to_itself_changes_no_solve(tmp_path):
    path = Path(shutil.copy(Path(__file__).with_name("format-1.sqlite"), tmp_path))
    settings = Settings(_env_file=None, database=path)
    app = App(settings, await Database.open(path), Workers(settings), lambda: datetime(2026, 2, 1, tzinfo=UTC))
    sam = app.request(Actor(1, SAM, "Sam", manages_guild=True))
    try:
        before = await app.db.read(lambda db: solves.of_post(db, 1))
        post, links = await solving.links(sam, "1")
        forecast = await replacing.propose(sam, "1", Upload(links["Penpa+"]), None)
        assert forecast.replacement.same_clues
        assert (await replacing.carry_out(sam, forecast.replacement)).post.codes == post.codes
        await marking.set_code(sam, "1", post.codes[0], instead=True)
        assert await app.db.read(lambda db: solves.of_post(db, 1)) == before

        ranked = [solve for solve in before if not solve.unranked]
        assert ranked
        outcome = await solving.submit(app.request(Actor(1, DAN, "Dan")), "1", post.codes[0])
        assert outcome.place == 1 + sum(not solve.hints for solve in ranked)
    finally:
        await app.workers.close()
        await app.db.close()
