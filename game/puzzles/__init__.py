"""Puzzles: a position, the tiles that come, and a goal. See docs/puzzles.md."""
