"""Working through items side by side."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from sudoset.models.base import FatalError, ModelError

T = TypeVar("T")

MAX_ERRORS_IN_A_ROW = 20


async def work_through(
    items: Sequence[T], handle: Callable[[T], Awaitable[None]], workers: int
) -> None:
    """Handle each item, up to `workers` at a time.

    A ModelError skips its item. A FatalError, or a long streak of errors, stops all work.
    """
    waiting = iter(items)
    errors_in_a_row = 0

    async def work() -> None:
        nonlocal errors_in_a_row
        for item in waiting:
            try:
                await handle(item)
                errors_in_a_row = 0
            except FatalError:
                raise
            except ModelError as error:
                errors_in_a_row += 1
                if errors_in_a_row >= MAX_ERRORS_IN_A_ROW:
                    raise FatalError(f"{errors_in_a_row} in a row failed. {error}") from None
            # Work that never waits would otherwise keep Ctrl-C from being handled.
            await asyncio.sleep(0)

    tasks = [asyncio.create_task(work()) for _ in range(min(workers, len(items)))]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
