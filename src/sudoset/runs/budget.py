"""Keeping one run, or all the runs of a study, within a limit on their cost."""

import asyncio
import math
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path

from sudoset.errors import RunStoppedError
from sudoset.runs.cost import Guess
from sudoset.runs.run import Run


class Limit:
    """What some runs may cost together.

    Attributes:
        in_batches: For each run that is at rest, what its unfinished episodes have cost.
        reserved: What is set aside for the episodes in flight, by an object that stands for them.
    """

    def __init__(self, dollars: float, runs: Iterable[Run] = ()) -> None:
        self.dollars = dollars
        self.runs = {run.folder: run for run in runs}
        self.in_batches: dict[Path, float] = {}
        self.reserved: dict[object, float] = {}
        self.room = asyncio.Condition()

    @property
    def spent(self) -> float:
        return sum(run.known_cost for run in self.runs.values()) + sum(self.in_batches.values())

    @property
    def left(self) -> float:
        return self.dollars - self.spent - sum(self.reserved.values())

    @asynccontextmanager
    async def reserving(self, dollars: float) -> AsyncIterator[None]:
        self.reserved[ticket := object()] = dollars
        try:
            yield
        finally:
            del self.reserved[ticket]
            async with self.room:
                self.room.notify_all()


class Budget:
    """One run's way to a limit. An episode starts only if one as dear as any so far would fit.

    If the `guess` is 0, the run is free and is never held back.
    """

    def __init__(self, run: Run, limit: Limit | None, guess: Guess) -> None:
        self._run, self._guess = run, guess
        self._limit = limit if limit and guess.likely else Limit(math.inf)
        self._in_flight = 0
        self.turned_away = False
        if limit and guess.likely:
            limit.runs[run.folder] = run
            limit.in_batches.pop(run.folder, None)

    @asynccontextmanager
    async def admission(self, wanted: int | None = None) -> AsyncIterator[int]:
        """Waits for episodes in flight to show their cost, and tells how many more may start.

        That is one at most, or up to the number `wanted` for a batch.
        """
        limit = self._limit
        if limit.dollars == math.inf:
            yield wanted or 1
            return
        async with limit.room:
            await limit.room.wait_for(lambda: not limit.reserved or self._has_ample_room())
        count = max(0, min(wanted or 1, math.floor(limit.left / self._each)))
        each = self._each if wanted else self._at_worst
        if self._run.usage.cost is None:
            count = 0
        elif not self._run.paid_attempts:
            count = min(count, max(1, math.floor(limit.left / self._guess.at_length)))
            each = max(each, self._guess.at_length)
        self.turned_away |= not count
        self._in_flight += count
        async with limit.reserving(count * each):
            try:
                yield count
            finally:
                self._in_flight -= count

    def committed(self, episodes: int) -> AbstractAsyncContextManager[None]:
        """Sets aside the cost of episodes that an earlier command has started."""
        each = self._run.dearest_attempt or self._guess.at_length
        return self._limit.reserving(episodes * each)

    def stop(self) -> RunStoppedError:
        spent, dollars = self._limit.spent, self._limit.dollars
        message = f"No more episodes fit --max-cost {dollars:g}: ${spent:.2f} is spent. Raise it."
        if self._run.usage.cost is None:
            message = "A reply's price is unknown, so --max-cost cannot be kept. Drop it."
        return RunStoppedError(message, self._run.folder)

    @property
    def _each(self) -> float:
        return self._run.dearest_attempt or self._guess.likely

    @property
    def _at_worst(self) -> float:
        """The episodes so far may all have been short ones."""
        return self._each * self._run.manifest.max_turns

    def _has_ample_room(self) -> bool:
        # No more are risked at once than have shown their cost.
        is_known = self._in_flight < max(1, self._run.paid_attempts)
        return is_known and self._limit.left >= self._at_worst
