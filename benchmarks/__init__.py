"""Where every figure in the docs comes from. Run them with `make bench`."""
