"""`--agent-command`: a process for each episode, which finds its tools on an MCP server."""

import asyncio
import json
import os
import shlex
import signal
import sys
from contextlib import suppress
from typing import cast
from urllib.parse import urlsplit

from sudoset.agents.own.keys import keys_in_command
from sudoset.agents.own.mcp_server import ToolServer
from sudoset.agents.own.session import Session

# After the agent's exit, a child such as `tee` may still be passing its reply on.
SECONDS_TO_FLUSH = 0.5

_STDIN, _STDOUT, _STDERR = range(3)


class CommandRunner:
    def __init__(self, command: str) -> None:
        self._words = shlex.split(command)
        self.keys = keys_in_command(self._words)
        self._server = ToolServer()

    async def run(self, session: Session) -> str:
        with self._server.serving(session) as url:
            process, output = await asyncio.get_running_loop().subprocess_exec(
                _Output, *self._words, env=_environment(url), start_new_session=True
            )
            try:
                task = {"system": session.system, "user": session.user, "mcp_url": url}
                stdin = cast(asyncio.WriteTransport, process.get_pipe_transport(_STDIN))
                stdin.write(json.dumps(task).encode() + b"\n")
                stdin.close()
                await output.exited.wait()
                with suppress(TimeoutError):
                    await asyncio.wait_for(output.closed.wait(), SECONDS_TO_FLUSH)
            finally:
                _kill_with_children(process)
                await output.exited.wait()
                process.close()
        if status := process.get_returncode():
            raise RuntimeError(f"{output.text(_STDERR)} (exit status {status})")
        return output.text(_STDOUT).strip()

    async def close(self) -> None:
        await self._server.close()


class _Output(asyncio.SubprocessProtocol):
    """What a process has printed. It tells an exit from the end of output, which children delay."""

    def __init__(self) -> None:
        self.exited, self.closed = asyncio.Event(), asyncio.Event()
        self._printed = {_STDOUT: bytearray(), _STDERR: bytearray()}

    def text(self, fd: int) -> str:
        return self._printed[fd].decode(errors="replace")

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        self._printed[fd] += data

    def process_exited(self) -> None:
        self.exited.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()


def _environment(url: str) -> dict[str, str]:
    """Our environment, with the tools' URL, which is exempt from any proxy that is set in it."""
    environment = {**os.environ, "SUDOSET_MCP_URL": url}
    # On macOS and Windows, a lone NO_PROXY would turn the system's proxy off for a Python agent.
    if not any(name.lower().endswith("_proxy") for name in os.environ):
        return environment
    # Clients differ in which spelling they read first, so neither may hide the other's entries.
    for name, other in (("no_proxy", "NO_PROXY"), ("NO_PROXY", "no_proxy")):
        exempt = os.environ.get(name) or os.environ.get(other, "")
        # A star means every host only while it stands alone.
        if exempt.strip() != "*":
            exempt = ",".join(filter(None, [exempt, urlsplit(url).hostname]))
        environment[name] = exempt
    return environment


def _kill_with_children(process: asyncio.SubprocessTransport) -> None:
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.get_pid(), signal.SIGKILL)
