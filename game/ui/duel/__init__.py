"""The Duel: its setup, two maps on one table, the picks, the computer, and who has won."""
