from tests.bot.conftest import world

__all__ = ["world"]
