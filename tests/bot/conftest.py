import logging

import pytest

from bot import workers
from tests.bot.world import open_world

workers._PRELOADED.append("pytest")  # or else each new worker imports it afresh, along with the main script


@pytest.fixture
async def world(tmp_path, caplog):
    async with open_world(tmp_path) as opened:
        yield opened
    bugs = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [message for message in bugs if "\n" in message], "the bot logged a traceback"
