"""The rules of a game. The engine returns facts, never sentences, and knows no card by name."""
