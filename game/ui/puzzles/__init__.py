"""Puzzles: the list of them, and one on the table."""
