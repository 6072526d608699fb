"""The one layer that retries: backoff, the server's hints, and concurrency that adapts."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from itertools import count
from typing import TypeVar

from sudoset.models.base import FatalError, TemporaryError
from sudoset.schema import Schema

T = TypeVar("T")


class RetryPolicy(Schema):
    """How often a failed request is sent again, and after how long. Times are in seconds.

    Attributes:
        max_hint: The longest pause that a server may ask for.
        patience: How long a server may answer nothing at all.
        attempts_to_first_connect: The tries to reach a server that has never answered.
    """

    attempts: int = 12
    first_delay: float = 0.5
    max_delay: float = 30.0
    max_hint: float = 300.0
    patience: float = 90.0
    attempts_to_first_connect: int = 3
    request_timeout: float = 600.0

    def delay(self, attempt: int, hint: float | None) -> float:
        backoff = min(self.first_delay * 2.0 ** (attempt - 1), self.max_delay)
        # Jitter keeps the workers from coming back all at once.
        jittered = backoff * random.uniform(0.5, 1)
        return jittered if hint is None else max(hint * random.uniform(1, 1.25), jittered / 4)


POLICY = RetryPolicy()


class AdaptiveLimit:
    """Halves the requests in flight at a rate limit, and lets them grow back by one a round."""

    def __init__(self) -> None:
        self.limit = float("inf")
        self._in_flight = 0
        self._halvings = 0
        self._freed = asyncio.Condition()

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        async with self._freed:
            await self._freed.wait_for(lambda: self._in_flight + 1 <= self.limit)
            self._in_flight += 1
        halvings = self._halvings
        try:
            yield
        except TemporaryError as error:
            # Requests sent before the last halving say nothing about the new limit.
            if error.rate_limited and halvings == self._halvings:
                self.limit = max(1.0, min(self.limit, self._in_flight) / 2)
                self._halvings += 1
            raise
        else:
            self.limit += 1 / self.limit
        finally:
            self._in_flight -= 1
            async with self._freed:
                self._freed.notify(2)


class Retrier:
    """Sends a request again after a temporary error.

    All of a model's requests share one, so that it can tell a bad request from an outage.
    """

    def __init__(self, policy: RetryPolicy) -> None:
        self._policy = policy
        self._limit = AdaptiveLimit()
        self._answers = 0

    async def call(self, request: Callable[[], Awaitable[T]]) -> T:
        answers, silent_since = self._answers, time.monotonic()
        for attempt in count(1):
            try:
                async with self._limit.slot():
                    result = await request()
            except TemporaryError as error:
                all_fail = answers == self._answers
                if not all_fail:
                    answers, silent_since = self._answers, time.monotonic()
                self._give_up_if_due(error, attempt, time.monotonic() - silent_since)
                await asyncio.sleep(self._policy.delay(attempt, error.retry_after))
            else:
                self._answers += 1
                return result
        raise AssertionError("unreachable")

    def _give_up_if_due(self, error: TemporaryError, attempt: int, silence: float) -> None:
        policy = self._policy
        if error.unreachable and not self._answers and attempt >= policy.attempts_to_first_connect:
            raise FatalError(f"{error} Check the address, and that the server is running.")
        if (error.retry_after or 0) > policy.max_hint:
            raise FatalError(f"The server asks for a pause of {error.retry_after:.0f} s. {error}")
        # A server that limits our rate is alive, so it gets the whole ladder.
        if silence > policy.patience and attempt > 1 and not error.rate_limited:
            raise FatalError(f"No request has been answered for {silence:.0f} s. {error}")
        if attempt >= policy.attempts:
            raise TemporaryError(f"Gave up after {attempt} attempts. {error}")
