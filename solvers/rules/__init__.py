"""Named rules that several genres share."""
