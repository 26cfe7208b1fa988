"""The campaign: progress and a result in, new progress out. Values are immutable and functions are pure."""
