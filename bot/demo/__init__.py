"""The real bot on a simulated server, in the browser."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.demo.visit import visit


def run() -> None:
    """Serve until Ctrl-C, or until the session is ended in the browser."""
    logging.getLogger("discord").setLevel(logging.ERROR)  # it warns that there is no voice support
    with TemporaryDirectory(prefix="gridproof-demo-") as folder, suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(visit(Path(folder)))
