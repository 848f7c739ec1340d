"""The Discord bot and the command line. Every module here is private."""
