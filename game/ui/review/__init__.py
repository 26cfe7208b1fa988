"""Where the points of a finished game went, and another try at its costliest moves."""
