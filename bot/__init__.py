"""The Discord bot.

Private: every module and name here may change. The public interface is listed in docs/operations.md.
"""

__all__: list[str] = []
