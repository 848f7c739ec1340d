"""The SQLite store. Every module here is private."""
