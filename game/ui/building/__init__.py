"""Building on: a landscape with no tasks and no score."""
