"""Pictures of puzzles, solutions, hints and standings. They are drawn on one `Canvas`, and know no genre by name."""
