"""The SAT engine, the rules, and the questions put to them."""
