"""The parts of the campaign's screens."""
