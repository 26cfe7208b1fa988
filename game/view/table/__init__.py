"""The game on the table: the map, and the panels around it."""
