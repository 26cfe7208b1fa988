"""What the review counts by. ``python -m game.commands.calibrate --write`` writes this file."""

from game.adviser.prospects import Prospects, Shortfall

LOSS = Shortfall(
    plain=0.644,
    with_cards=0.0135,
    contested=0.297,
)
#: By whether the game has flags.
TO_COME = {
    True: Prospects(
        more=40.9,
        ahead=-48.9,
        worth=0.477,
        worth_ahead=0.413,
        waiting=-2.08,
        hurried=-0.0331,
        timely=0.248,
        leisurely=1.93,
        contested=0.232,
        repeated=0.402,
        flags=2.21,
        open_flags=-1.96,
        landmarks=4.84,
        herds=-0.224,
        hearts=11.1,
        picks=19,
    ),
    False: Prospects(
        more=1.58,
        ahead=11.3,
        worth=0.385,
        worth_ahead=-0.0084,
        waiting=1.12,
        hurried=0.505,
        timely=0.672,
        leisurely=0.0157,
        contested=0,
        repeated=0,
        flags=0,
        open_flags=0,
        landmarks=0,
        herds=0,
        hearts=0,
        picks=0,
    ),
}
