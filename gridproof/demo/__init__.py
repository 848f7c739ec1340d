"""The real bot on a simulated server, in the browser."""

import asyncio
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from gridproof.demo import visit


def run(port: int | None = None, database: Path | None = None) -> None:
    """Serve until Ctrl-C, or until the session is ended in the browser."""
    with TemporaryDirectory(prefix="gridproof-demo-") as folder, suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(visit.visit(Path(folder), port, database))
