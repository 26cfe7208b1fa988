"""What self-play has found: one network for first games, and one for those with more unlocked."""
