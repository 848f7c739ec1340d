"""Reads what a setter wrote in a title and a rules text: which genre it names, and whether it states another rule."""
