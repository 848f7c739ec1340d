"""Slash commands and background loops. They only hand over to the screens in `bot.views`."""
