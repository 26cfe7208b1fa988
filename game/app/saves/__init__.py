"""Keeping games, campaigns and settings in a browser's storage. `library.Library` is the way in."""
