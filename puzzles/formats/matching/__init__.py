"""Matches what a setter drew to the looks of a genre's clues and marks. It knows no drawing program.

A format's reader turns its own shapes into `features`, and the other modules here say which clues those are.
"""
