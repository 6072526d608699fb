"""Slowing all of a model's requests to what its server allows."""

import asyncio
import math
from dataclasses import dataclass, replace

# After a rejection the pace is this much slower than the one measured. It then quickens, slowly at
# first, so that a limit is met about once in twelve requests and a lifted one is soon forgotten.
MARGIN = 1.03
QUICKENING = 40
# A real limit is found in one or two steps down, and long stretches follow. So many steps, or
# short stretches in a row, show that rejections come at any pace.
FUTILE = 5
STEP, SHORT_STRETCH = 1.1, 4
# So many accepted requests make a measurement of their own.
ENOUGH = 10
# A rejection can bring the next start forward, so the first in line looks again this often.
GLANCE = 0.1


@dataclass
class Stretch:
    """The time from one pause to the next, and the requests that were not turned away in it.

    Attributes:
        follows_a_pause: If not, an unknown part of the allowance was spent before it began.
    """

    start: float
    accepted: int = 0
    follows_a_pause: bool = False


class Pace:
    """Spaces out the starts of requests, once the server has turned one away.

    A server has nothing to spare at the end of one pause, nor at the end of the next. What it
    accepted in between is therefore its rate, whether it counts requests or tokens, and in a
    bucket or a window.

    Attributes:
        interval: The seconds between two requests at the server's rate, or 0 if it has no limit.
        fruitless_pauses: The pauses in a row after which nothing was accepted.
    """

    def __init__(self, first_pause: float, longest_pause: float) -> None:
        self._first_pause, self._longest_pause = first_pause, longest_pause
        self._longest_interval = 2 * longest_pause
        self._now = asyncio.get_running_loop().time
        self._queue = asyncio.Lock()
        self._stretch = Stretch(self._now())
        self._measured = replace(self._stretch)
        self._steps_down: list[float] = []
        self._short_stretches = 0
        self._is_paused = False
        self._next_start = 0.0
        self.interval = 0.0
        self.fruitless_pauses = 0

    @property
    def must_wait(self) -> bool:
        return self._queue.locked() or self.seconds_to_wait > 0

    @property
    def seconds_to_wait(self) -> float:
        return self._next_start - self._now()

    async def turn(self) -> Stretch:
        """Wait in line until a request may start. Returns the stretch that it belongs to."""
        async with self._queue:
            while self.seconds_to_wait > 0:
                await asyncio.sleep(min(self.seconds_to_wait, GLANCE))
            if self._is_paused:
                self._measure(self._stretch)
                self._stretch, self._is_paused = Stretch(self._now(), follows_a_pause=True), False
            haste = (self._stretch.accepted / QUICKENING) ** 2
            gap = self.interval * MARGIN * math.exp(-haste)
            # A timer cannot keep a shorter gap.
            self._next_start = self._now() + gap if gap > 0.001 else 0.0
            self._stretch.accepted += 1
            return self._stretch

    def turned_away(self, stretch: Stretch, hint: float | None) -> None:
        """Pause all requests, since one of this stretch was rejected."""
        stretch.accepted -= 1
        pause = hint or 0.0
        if stretch is self._stretch:
            if not self._is_paused:
                self._is_paused, self._next_start = True, 0.0
            if not stretch.accepted:
                backoff = self._first_pause * 2.0 ** min(self.fruitless_pauses, 32)
                pause = max(pause, min(backoff, self._longest_pause))
            elif not hint:
                pause = max(self._first_pause, self.interval / 4)
        self._next_start = max(self._next_start, self._now() + pause)

    def announced(self, interval: float) -> None:
        """Keep to the rate at which the server says that its spent allowance comes back."""
        if not self._is_paused:
            self.interval = min(interval, self._longest_interval)
            self._stretch, self._measured = Stretch(self._now(), accepted=1), Stretch(self._now())

    def _measure(self, ended: Stretch) -> None:
        self.fruitless_pauses = 0 if ended.accepted else self.fruitless_pauses + 1
        # A few requests tell little, so they are added to those that were measured before.
        if ended.accepted >= ENOUGH or (ended.accepted and not self._measured.follows_a_pause):
            self._measured = replace(ended)
        else:
            self._measured.accepted += ended.accepted
        seconds_each = (self._now() - self._measured.start) / max(self._measured.accepted, 1)
        if not self._measured.follows_a_pause:
            # Only so slow that the next rejection comes back before many more are sent.
            self.interval = min(seconds_each, max(self.interval, self._first_pause / 2))
            return
        self.interval = min(seconds_each, self._longest_interval)
        if ended.accepted:
            self._start_over_if_futile(ended)

    def _start_over_if_futile(self, ended: Stretch) -> None:
        if self.interval > STEP * max(self._steps_down, default=0):
            self._steps_down.append(self.interval)
        self._short_stretches = self._short_stretches + 1 if ended.accepted < SHORT_STRETCH else 0
        if FUTILE in (len(self._steps_down), self._short_stretches):
            self.interval, self._steps_down, self._short_stretches = 0.0, [], 0
            self._measured = Stretch(self._now())
