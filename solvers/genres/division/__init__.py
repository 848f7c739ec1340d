"""Region divisions."""
