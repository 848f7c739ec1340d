"""Rules that setters type, and the changes that they make to a ruleset."""
