"""What the review counts by. ``python -m game.commands.calibrate --write`` writes this file."""

from game.adviser.prospects import Prospects, Shortfall

LOSS = Shortfall(0.65, 0.025, 0.45)
TO_COME = Prospects(2, 8, 8, 0.69, -0.05, -2.2, 0.2, 0.22, 1.38, 0.37, 0.7, 0.86, -3.5, 1.17, 0.59, 10, 13.4)
