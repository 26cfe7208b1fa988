"""What the style sheet cannot do for the living landscape: journeys along a line, and a low frame rate."""

import json
from itertools import pairwise
from math import atan2, pi

from pyscript import document, window

from shell.dom import Js, options
from shell.timing import soon

#: Map units a second, and seconds of rest. The rests differ, so that the two seldom travel together.
_TIMETABLE = {"train": (60, 37), "boat": (32, 26)}
_FRAME_MS = 1000 / 12
#: By then a move has usually been drawn, and what it brought to life has started.
_STARTED_MS = 400
_STEP = 13
#: A journey on a longer line ends early.
_MOST_STEPS = 160


def fall_into_step() -> None:
    """Have everything move in the same few frames. In all others the browser then has nothing to draw."""
    soon(_keep_step, _STARTED_MS)


def _keep_step() -> None:
    panes = document.querySelectorAll(".living")
    animations = [animation for pane in panes for animation in pane.getAnimations(options(subtree=True))]
    if any(animation.pending for animation in animations):
        fall_into_step()
        return
    for animation in animations:
        if hasattr(animation, "animationName"):  # It is no transition.
            frames = round(animation.effect.getTiming().duration / _FRAME_MS)
            animation.effect.updateTiming(options(easing=f"steps({frames})"))
            animation.currentTime = round(animation.currentTime / _FRAME_MS) * _FRAME_MS


def set_off(vehicle: Js, kind: str) -> None:
    """A motion path would be followed on the main thread, so the line becomes frames of a transform."""
    way, (speed, rest) = vehicle.querySelector("path"), _TIMETABLE[kind]
    steps = min(int(way.getTotalLength() / _STEP), _MOST_STEPS)
    points = [complex(at.x, at.y) for at in map(way.getPointAtLength, range(0, (steps + 1) * _STEP, _STEP))]
    seconds = round(steps * _STEP / speed)
    frames: list[dict[str, object]] = []
    angle = 0.0
    for n, (here, ahead) in enumerate(pairwise(points)):
        middle, step = (here + ahead) / 2, ahead - here
        angle += (atan2(step.imag, step.real) - angle + pi) % (2 * pi) - pi  # The shorter way round.
        frames.append(
            {
                "offset": n / steps * seconds / (seconds + rest),
                "transform": f"translate({middle.real:.1f}px, {middle.imag:.1f}px) rotate({angle:.2f}rad)",
                "opacity": min(1, n / 2, (steps - 1 - n) / 2),
            }
        )
    # It stays the style sheet's animation, and so halts with all the others.
    for animation in vehicle.getAnimations() if frames else ():
        animation.effect.setKeyframes(window.JSON.parse(json.dumps([*frames, frames[-1] | {"offset": 1}])))
        animation.effect.updateTiming(options(duration=1000 * (seconds + rest)))
