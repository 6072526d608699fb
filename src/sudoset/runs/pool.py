"""Working through items side by side."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from sudoset.models.base import FatalError, ModelError

T = TypeVar("T")

MAX_ERRORS_IN_A_ROW = 20
SECONDS_TO_NOTICE = 2

logger = logging.getLogger(__name__)


async def work_through(
    items: Sequence[T], handle: Callable[[T], Awaitable[None]], workers: int
) -> None:
    """Handle each item, up to `workers` at a time.

    A ModelError skips its item. After a FatalError, or a long streak of errors, no item is begun.
    Those under way may finish, since they are paid for, and then the FatalError is raised.
    """
    waiting = iter(items)
    errors_in_a_row = 0
    stops: list[FatalError] = []
    notices: list[asyncio.TimerHandle] = []

    def stop(error: FatalError) -> None:
        if not stops:
            notice = "Stopping once the requests under way are answered. %s"
            loop = asyncio.get_running_loop()
            notices.append(loop.call_later(SECONDS_TO_NOTICE, logger.info, notice, error))
        stops.append(error)

    async def work() -> None:
        nonlocal errors_in_a_row
        for item in waiting:
            if stops:
                return
            try:
                await handle(item)
                errors_in_a_row = 0
            except FatalError as error:
                stop(error)
            except ModelError as error:
                errors_in_a_row += 1
                if errors_in_a_row >= MAX_ERRORS_IN_A_ROW:
                    stop(FatalError(f"{errors_in_a_row} in a row failed. {error}"))
            # Work that never waits would otherwise keep Ctrl-C from being handled.
            await asyncio.sleep(0)

    tasks = [asyncio.create_task(work()) for _ in range(min(workers, len(items)))]
    try:
        await asyncio.gather(*tasks)
    finally:
        for notice in notices:
            notice.cancel()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    if stops:
        raise stops[0]
