"""The parts of the rulebook."""
