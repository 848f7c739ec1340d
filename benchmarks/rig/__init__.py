"""Runs the bot as an operator does, in a process of its own, against a stand-in for Discord on loopback. Linux only."""
