"""Turns rules into labelled clauses, and solves them. It knows no genre."""
