"""Ways to put numbers, areas and paths into clauses. The words choose among them."""
