"""The rule library, by concept."""
