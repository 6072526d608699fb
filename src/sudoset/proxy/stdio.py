"""Standard input and output for the SDK's stdio server.

Its own hand every read and write to a worker thread. That slows each call, and a
waiting read keeps a signal from ending the process.
"""

import asyncio
import os
import signal
import sys
import threading

from anyio import AsyncFile


class Input(AsyncFile[str]):
    """Lines, read ahead. SIGINT and SIGTERM end them, so that the server behind is stopped too."""

    def __init__(self) -> None:
        # Not sys.stdin itself, whose lock the interpreter needs when it exits.
        number = sys.stdin.fileno()
        super().__init__(os.fdopen(number, encoding="utf-8", errors="replace", closefd=False))
        self._lines, self._loop = asyncio.Queue[str](), asyncio.get_running_loop()
        threading.Thread(target=self._read_ahead, daemon=True).start()
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: self._put(""))

    async def readline(self, limit: int = -1) -> str:
        return await self._lines.get()

    def _read_ahead(self) -> None:
        try:
            for line in self.wrapped:
                self._put(line)
        finally:
            self._put("")

    def _put(self, line: str) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._lines.put_nowait, line)


class Output(AsyncFile[str]):
    """It writes at once. That cannot deadlock, since `Input` reads on meanwhile."""

    def __init__(self) -> None:
        super().__init__(sys.stdout)

    async def write(self, b: str) -> int:
        return sys.stdout.buffer.write(b.encode())

    async def flush(self) -> None:
        sys.stdout.buffer.flush()
