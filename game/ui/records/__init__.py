"""The page of records: how a player's games have gone over time."""
