"""Standard input and output for the SDK's stdio server, and the signals that end it.

The SDK's own streams give each read and write to a worker thread. That slows every call, and a read
that is waiting keeps a signal from ending the process.
"""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from anyio import AsyncFile, CancelScope

_STOPS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def until_a_signal() -> Iterator[None]:
    """A signal cancels the block, so that the server behind the proxy is stopped too."""
    loop = asyncio.get_running_loop()

    def stop(*_: object) -> None:
        # A write to a client that has stopped reading would never end.
        _discard_output()
        loop.call_soon_threadsafe(scope.cancel)

    with CancelScope() as scope:
        handlers = {one: signal.signal(one, stop) for one in _STOPS}
        try:
            yield
        finally:
            for one, handler in handlers.items():
                signal.signal(one, handler)


class Input(AsyncFile[str]):
    """Lines, which a thread reads ahead."""

    def __init__(self) -> None:
        # Not sys.stdin itself, whose lock the interpreter needs when it exits.
        number = sys.stdin.fileno()
        super().__init__(os.fdopen(number, encoding="utf-8", errors="replace", closefd=False))
        self._lines, self._loop = asyncio.Queue[str](), asyncio.get_running_loop()
        threading.Thread(target=self._read_ahead, daemon=True).start()

    async def readline(self, limit: int = -1) -> str:
        return await self._lines.get()

    def _read_ahead(self) -> None:
        try:
            for line in self.wrapped:
                self._put(line)
        finally:
            self._put("")

    def _put(self, line: str) -> None:
        # After a signal, the loop may have closed.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._lines.put_nowait, line)


class Output(AsyncFile[str]):
    """It writes at once. That cannot deadlock, since `Input` reads on meanwhile."""

    def __init__(self) -> None:
        number = sys.stdout.fileno()
        super().__init__(os.fdopen(number, "w", encoding="utf-8", newline="\n", closefd=False))

    async def write(self, b: str) -> int:
        try:
            self.wrapped.write(b)
            self.wrapped.flush()
        except BrokenPipeError:
            # The client has left, and its input will end too.
            _discard_output()
        return len(b)

    async def flush(self) -> None:
        """Each write has been flushed."""


def _discard_output() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
