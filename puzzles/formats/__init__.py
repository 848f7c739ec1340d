"""Readers and writers for Penpa+, puzz.link, pzprv3 and puzzle files."""
