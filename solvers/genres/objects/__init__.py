"""Stars, lamps, mirrors and other things to place."""
