"""What is in the box: tiles, markers, unlocks and ranks, and how a seed deals them."""
