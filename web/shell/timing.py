"""Work that waits its turn: jobs in slices between frames, and idle tasks once the player pauses."""

from collections.abc import Callable, Iterator
from time import perf_counter

from pyodide.ffi import create_once_callable
from pyscript import document, window
from pyscript.ffi import create_proxy

_SLICE_SECONDS = 0.005
#: A wait in which a frame can be drawn.
BREATH_MS = 12
#: By then the frame that an input has caused is under way.
AFTER_FRAME_MS = 40
_DONE = object()


def soon(work: Callable[[], object], milliseconds: int = 0) -> None:
    window.setTimeout(create_once_callable(work), milliseconds)


class Jobs:
    """Runs the newest job first, so that a hint never waits for a par."""

    def __init__(
        self,
        jobs: dict[str, Iterator[object]],
        attempt: Callable[[Callable[[], object]], bool],
        draw: Callable[[], None],
    ) -> None:
        self._jobs, self._attempt, self._draw = jobs, attempt, draw
        self._waking = self._changed = False
        # A message comes back at once, where a chain of timeouts is held to one every 4 ms.
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(self._slice)

    def wake(self) -> None:
        if not self._waking:
            self._waking = bool(self._jobs) or self._changed
            document.documentElement.toggleAttribute("data-busy", self._waking)
            if self._waking:
                self._channel.port2.postMessage(0)

    def _slice(self, _: object) -> None:
        """Work or draw. Both at once would keep the next frame waiting too long."""
        start = perf_counter()
        if self._changed:
            self._changed = False
            self._draw()
        elif not self._attempt(self._work):
            self._changed = True
        # A message may overtake the frame that a long slice has kept waiting.
        if perf_counter() - start > 2 * _SLICE_SECONDS:
            soon(self._go_on, BREATH_MS)
        else:
            self._go_on()

    def _go_on(self) -> None:
        self._waking = False
        self.wake()

    def _work(self) -> None:
        end = perf_counter() + _SLICE_SECONDS
        while self._jobs and not self._changed and perf_counter() < end:
            name, job = next(reversed(self._jobs.items()))
            step = next(job, _DONE)
            if step is _DONE and self._jobs.get(name) is job:
                del self._jobs[name]
            self._changed = step is _DONE or step is True


class Pause:
    """Does some work once the player has paused."""

    def __init__(self, work: Callable[[], object], milliseconds: int) -> None:
        self._timer, self._work, self._milliseconds = 0, create_proxy(work), milliseconds

    def postpone(self) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._work, self._milliseconds)
