"""What a puzzle, a drawing and a code are."""
