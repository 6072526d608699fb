"""Episodes' tools over MCP on loopback. A random URL reaches one episode, while it lasts."""

import asyncio
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from mcp import MCPError, types
from mcp.server.lowlevel import Server

from sudoset.agents.own.session import EpisodeOver, Session


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C is the run's to handle."""
        yield


class ToolServer:
    def __init__(self) -> None:
        self._sessions: dict[str, Session] = {}
        server = Server("workspace", on_list_tools=self._list_tools, on_call_tool=self._call_tool)
        app = server.streamable_http_app(
            streamable_http_path="/{token}/mcp", stateless_http=True, json_response=True
        )
        listener = socket.create_server(("127.0.0.1", 0))
        self._port = listener.getsockname()[1]
        config = uvicorn.Config(app, log_config=None, log_level="critical", ws="none")
        self._http = _Uvicorn(config)
        self._serving = asyncio.create_task(self._http.serve([listener]))

    @contextmanager
    def serving(self, session: Session) -> Iterator[str]:
        token = secrets.token_hex(16)
        self._sessions[token] = session
        try:
            yield f"http://127.0.0.1:{self._port}/{token}/mcp"
        finally:
            del self._sessions[token]

    async def close(self) -> None:
        self._http.should_exit = True
        await self._serving

    def _session(self, context: Any) -> Session:
        if session := self._sessions.get(context.request.path_params["token"]):
            return session
        raise MCPError(types.INVALID_REQUEST, "No task is running at this URL.")

    async def _list_tools(self, context: Any, _: Any) -> types.ListToolsResult:
        tools = [
            types.Tool(name=tool.name, description=tool.description, input_schema=tool.parameters)
            for tool in self._session(context).tools
        ]
        return types.ListToolsResult(tools=tools)

    async def _call_tool(
        self, context: Any, call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            result = self._session(context).call(call.name, call.arguments or {})
        except EpisodeOver:
            raise MCPError(types.INVALID_REQUEST, "The task has ended.") from None
        text = types.TextContent(type="text", text=result.content)
        return types.CallToolResult(content=[text], is_error=result.is_error)
