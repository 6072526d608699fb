"""`--agent-command`: a process for each episode, which finds its tools on an MCP server."""

import asyncio
import json
import os
import shlex
import signal
import sys
from contextlib import suppress

from sudoset.agents.own.mcp_server import ToolServer
from sudoset.agents.own.session import Session


class CommandRunner:
    def __init__(self, command: str) -> None:
        self._words = shlex.split(command)
        self._server = ToolServer()

    async def run(self, session: Session) -> str:
        with self._server.serving(session) as url:
            process = await asyncio.create_subprocess_exec(
                *self._words,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE,
                env={**os.environ, "SUDOSET_MCP_URL": url},
                start_new_session=True,
            )
            task = {"system": session.system, "user": session.user, "mcp_url": url}
            try:
                reply, log = await process.communicate(json.dumps(task).encode() + b"\n")
            finally:
                _kill_with_children(process)
                await process.wait()
        if process.returncode:
            raise RuntimeError(f"{log.decode(errors='replace')} (exit status {process.returncode})")
        return reply.decode(errors="replace").strip()

    async def close(self) -> None:
        await self._server.close()


def _kill_with_children(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
