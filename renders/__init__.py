"""Pictures of puzzles, solutions, hints and standings. Every module here is private."""
