"""What the review counts by. ``python -m game.commands.calibrate --write`` writes this file."""

from game.adviser.prospects import Prospects, Shortfall

LOSS = Shortfall(
    plain=0.644,
    with_cards=0.0135,
    contested=0.297,
)
TO_COME = Prospects(
    more=10.2,
    ahead=3.74,
    building=-9.09,
    worth=0.506,
    worth_ahead=0.322,
    waiting=-1.42,
    hurried=-0.0388,
    timely=0.405,
    leisurely=1.47,
    contested=0.224,
    repeated=0.417,
    flags=2.27,
    open_flags=-1.54,
    landmarks=4.92,
    herds=-0.224,
    hearts=11.7,
    picks=18.9,
)
