"""The Duel: red and blue each build a map from the same tiles."""
