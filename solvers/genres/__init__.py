"""A module for each genre, named after its id. The catalog finds them."""
