"""The words that rules are written in. Each is read at a cell, facing one way; see docs/words.md."""
