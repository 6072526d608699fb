"""The ways in which servers limit a rate, and an event loop in which waiting takes no time."""

import asyncio
import random
import selectors
from collections import deque


class Bucket:
    """Refills without pause, as at Anthropic and OpenAI."""

    def __init__(self, per_minute, capacity):
        self.rate, self.capacity = per_minute / 60, capacity
        self.tokens, self.time = capacity, None

    def wait(self, now):
        """Admits a request and returns None, or returns the seconds until it would."""
        elapsed = 0 if self.time is None else now - self.time
        self.tokens, self.time = min(self.capacity, self.tokens + elapsed * self.rate), now
        if self.tokens < 1 - 1e-9:
            return (1 - self.tokens) / self.rate
        self.tokens -= 1
        return None


class SlidingWindow:
    def __init__(self, per_minute):
        self.times = deque(maxlen=per_minute)

    def wait(self, now):
        if len(self.times) == self.times.maxlen and now < self.times[0] + 60:
            return self.times[0] + 60 - now
        self.times.append(now)
        return None


class FixedWindow:
    def __init__(self, per_minute):
        self.limit, self.minute, self.used = per_minute, None, 0

    def wait(self, now):
        if now // 60 != self.minute:
            self.minute, self.used = now // 60, 0
        self.used += 1
        return 60 - now % 60 if self.used > self.limit else None


class Lottery:
    """Rejects a share of all requests, however slowly they come."""

    def __init__(self, share):
        self.share, self.chance = share, random.Random(1)

    def wait(self, now):
        return 1 if self.chance.random() < self.share else None


class _SkippingSelector(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout + 1e-6
        return super().select(0)


def in_no_time(coroutine):
    """Run a coroutine that does no I/O, on a clock that jumps to the end of each wait."""
    selector = _SkippingSelector()

    class Loop(asyncio.SelectorEventLoop):
        def time(self):
            return selector.now

    with asyncio.Runner(loop_factory=lambda: Loop(selector)) as runner:
        return runner.run(coroutine)
