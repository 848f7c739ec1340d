"""The bot's use cases in this process, with no Discord."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.rig.payloads import GUILD
from bot.services.app import Actor, App, Request
from bot.settings import Settings
from bot.workers import Workers
from db.database import Database


@asynccontextmanager
async def open_app(database: Path) -> AsyncIterator[App]:
    settings = Settings.model_construct(database=database)
    app = App(settings, await Database.open(database), Workers(settings), lambda: datetime.now(UTC))
    try:
        yield app
    finally:
        await app.workers.close()
        await app.db.close()


def request_of(app: App, user_id: int) -> Request:
    return app.request(Actor(GUILD, user_id, f"member{user_id}"))
