"""Rules as trees of data: the kinds of node, the operators, and how a tree is read on a board."""
