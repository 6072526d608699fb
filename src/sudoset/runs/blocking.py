"""Running a coroutine from synchronous code, in a script or in a notebook."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


def run_blocking(coroutine: Coroutine[Any, Any, T]) -> T:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        return _run_in_thread(coroutine)
    return asyncio.run(coroutine)


def _run_in_thread(coroutine: Coroutine[Any, Any, T]) -> T:
    """Run it on a loop in another thread. A notebook's own is busy with the calling cell."""
    loop = asyncio.new_event_loop()
    task = loop.create_task(coroutine)
    try:
        with ThreadPoolExecutor(max_workers=1) as thread:
            finished = thread.submit(loop.run_until_complete, task)
            try:
                return finished.result()
            finally:
                loop.call_soon_threadsafe(task.cancel)
    finally:
        loop.close()
