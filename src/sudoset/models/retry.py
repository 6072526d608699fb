"""The one layer that retries, paces and gives up."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from sudoset.models.base import FatalError, TemporaryError
from sudoset.models.pace import Pace, Stretch
from sudoset.schema import Schema

T = TypeVar("T")

SECONDS_TO_NOTICE = 5

logger = logging.getLogger(__name__)


class RetryPolicy(Schema):
    """How often a failed request is sent again, and after how long. Times are in seconds.

    Attributes:
        attempts: Rate limits use up none. After as many pauses in vain, though, all work stops.
        max_hint: The longest pause that a server may ask for.
        patience: How long a server may answer nothing at all.
        attempts_to_first_connect: The fewest tries before a server is taken to be down.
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


class Retrier:
    """Sends a request again after a temporary error.

    All of a model's requests share one, so that it can keep one pace and tell a bad request from
    an outage. After a fatal error no request waits or is repeated, but each is still sent once.
    """

    def __init__(self, policy: RetryPolicy, model: str) -> None:
        self.pace = Pace(policy.first_delay, policy.max_delay)
        self._policy, self._model = policy, model
        self._now = asyncio.get_running_loop().time
        self._answers = 0
        self._healthy_in_flight = 0
        self._waits: set[asyncio.Timeout] = set()
        self._stop: FatalError | None = None
        self._noticed: set[bool] = set()

    async def call(self, request: Callable[[], Awaitable[T]]) -> T:
        try:
            return await self._until_answered(request)
        except FatalError as error:
            self.stop(error)
            raise

    def stop(self, error: FatalError) -> None:
        """End every wait with this error, and repeat no more requests."""
        self._stop = self._stop or error
        while self._waits:
            if not (wait := self._waits.pop()).expired():
                wait.reschedule(0)

    async def _until_answered(self, request: Callable[[], Awaitable[T]]) -> T:
        failures, answers, silent_since = 0, self._answers, self._now()
        while True:
            stretch = await self._turn()
            try:
                return await self._send(request, is_healthy=not failures)
            except TemporaryError as caught:
                error = caught
            if self._stop:
                raise FatalError(str(self._stop))
            if (error.retry_after or 0) > self._policy.max_hint:
                raise FatalError(
                    f"The server asks for a pause of {error.retry_after:.0f} s. {error}"
                )
            if error.rate_limited:
                self._slow_down(stretch, error)
                # A server that limits our rate is alive.
                silent_since = self._now()
                continue
            failures += 1
            if answers != self._answers:
                answers, silent_since = self._answers, self._now()
            self._give_up_if_due(error, failures, self._now() - silent_since)
            async with self._waiting():
                await asyncio.sleep(self._policy.delay(failures, error.retry_after))

    async def _turn(self) -> Stretch:
        if not self.pace.must_wait:
            return await self.pace.turn()
        async with self._waiting():
            return await self.pace.turn()

    async def _send(self, request: Callable[[], Awaitable[T]], is_healthy: bool) -> T:
        self._healthy_in_flight += is_healthy
        try:
            result = await request()
        finally:
            self._healthy_in_flight -= is_healthy
        self._answers += 1
        return result

    @asynccontextmanager
    async def _waiting(self) -> AsyncIterator[None]:
        """A wait that a fatal error of any request cuts short."""
        try:
            async with asyncio.timeout(0 if self._stop else None) as wait:
                self._waits.add(wait)
                yield
        except TimeoutError:
            raise FatalError(str(self._stop)) from None
        finally:
            self._waits.discard(wait)

    def _slow_down(self, stretch: Stretch, error: TemporaryError) -> None:
        pauses = self.pace.fruitless_pauses
        self.pace.turned_away(stretch, error.retry_after)
        if pauses >= self._policy.attempts and not (stretch.accepted or self._healthy_in_flight):
            raise FatalError(f"The rate limit let no request through in {pauses} pauses. {error}")
        if max(self.pace.interval, self.pace.seconds_to_wait) >= 1:
            self._notice("is rate-limited, so its requests are slowed down.", error)

    def _give_up_if_due(self, error: TemporaryError, failures: int, silence: float) -> None:
        policy = self._policy
        # A slow reply that is still on its way shows as well as an answer that the server is up.
        if failures >= policy.attempts_to_first_connect and not self._healthy_in_flight:
            if error.unreachable and not self._answers:
                raise FatalError(str(error))
            if silence > policy.patience:
                raise FatalError(f"No request has been answered for {silence:.0f} s. {error}")
        if failures >= policy.attempts:
            raise TemporaryError(f"Gave up after {failures} attempts. {error}")
        if silence >= SECONDS_TO_NOTICE:
            self._notice("is not answering. Its requests are tried again.", error)

    def _notice(self, what: str, error: TemporaryError) -> None:
        """Say why nothing seems to happen, once for rate limits and once for other faults."""
        if error.rate_limited not in self._noticed:
            self._noticed.add(error.rate_limited)
            logger.info("%s %s %s", self._model, what, error)
