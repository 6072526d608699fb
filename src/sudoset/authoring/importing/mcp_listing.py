"""The tool list of a live MCP server. No tool is called."""

import asyncio
import shlex
from typing import Any

from sudoset.authoring.importing.tool_list import ListedTool, usable_tools
from sudoset.errors import SudoSetError
from sudoset.mcp_client import SECONDS_TO_WAIT, all_tools, cause_of, client_for, name_of


def server_tools(command: str) -> list[ListedTool]:
    """Start or reach a server, read every page of its tools, and leave it."""
    try:
        server = shlex.split(command)
    except ValueError:
        server = []
    if not server:
        raise SudoSetError("--mcp needs the command that starts a server, in quotes, or its URL.")
    try:
        items = asyncio.run(asyncio.wait_for(_listed(server), SECONDS_TO_WAIT))
    except Exception as error:
        problem = cause_of(error).rstrip(".")
        raise SudoSetError(f"{name_of(server)} gave no list of MCP tools: {problem}.") from None
    return usable_tools(items, "The server")


async def _listed(server: list[str]) -> list[dict[str, Any]]:
    async with client_for(server) as client:
        return [tool.model_dump(mode="json", by_alias=True) for tool in await all_tools(client)]
