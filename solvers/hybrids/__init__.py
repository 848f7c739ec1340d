"""The founding hybrids, whose rules write their own clauses."""
