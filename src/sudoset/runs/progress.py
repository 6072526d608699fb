"""How far a command has come, and how long the rest will take."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from sudoset.models.base import Usage


class Progress:
    """Counts a command's items, of which it works on `workers` at a time."""

    def __init__(self, total: int, workers: int = 1) -> None:
        self.total, self.done, self.errors, self.usage = total, 0, 0, Usage()
        self._workers = workers
        self._starts_under_way: list[float] = []
        self._items_timed, self._seconds_timed = 0, 0.0

    @contextmanager
    def timing_an_item(self) -> Iterator[None]:
        start = time.monotonic()
        self._starts_under_way.append(start)
        try:
            yield
        finally:
            self._starts_under_way.remove(start)
            self._items_timed += 1
            self._seconds_timed += time.monotonic() - start

    def seconds_left(self) -> float | None:
        """When the last item ends, if all take the mean time. None until enough has been timed.

        Items ended per second would mislead: workers tend to end together, and a paid run starts
        with fewer of them.
        """
        if 2 * self._items_timed < self._workers:
            return None
        now, each = time.monotonic(), self._seconds_timed / self._items_timed
        busy = [max(0, start + each - now) for start in self._starts_under_way]
        free_in = [0.0] * (self._workers - len(busy)) + busy  # Soonest first.
        waiting = self.total - self._items_timed - len(busy)
        if waiting <= 0:
            return free_in[-1]
        earlier_rounds, last_worker = divmod(waiting - 1, self._workers)
        return free_in[last_worker] + (earlier_rounds + 1) * each
