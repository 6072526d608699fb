"""The tool list of a live MCP server. No tool is called."""

import asyncio
import os
import shlex
import sys
from typing import Any

from mcp import Client, StdioServerParameters, stdio_client

from sudoset.authoring.importing.tool_list import ListedTool, usable_tools
from sudoset.errors import SudoSetError

# Long enough for a launcher to download the server first.
SECONDS_TO_WAIT = 120


def server_tools(command: str) -> list[ListedTool]:
    """Start a server on stdio, read every page of its tools, and stop it."""
    try:
        program, *arguments = shlex.split(command)
    except ValueError:
        raise SudoSetError("--mcp needs the command that starts a server, in quotes.") from None
    server = StdioServerParameters(command=program, args=arguments, env=dict(os.environ))
    try:
        items = asyncio.run(asyncio.wait_for(_pages(server), SECONDS_TO_WAIT))
    except Exception as error:
        # The command is not repeated, since its arguments may hold a key.
        raise SudoSetError(f"{program} gave no list of MCP tools: {_cause(error)}.") from None
    return usable_tools(items, "The server")


async def _pages(server: StdioServerParameters) -> list[dict[str, Any]]:
    items: list[dict[str, Any]] = []
    cursors: list[str | None] = [None]
    async with Client(stdio_client(server, errlog=sys.__stderr__ or sys.stderr)) as client:
        while True:
            page = await client.list_tools(cursor=cursors[-1])
            items += [tool.model_dump(mode="json", by_alias=True) for tool in page.tools]
            if not page.next_cursor:
                return items
            if page.next_cursor in cursors:
                raise ValueError("its pages go round in a circle")
            cursors.append(page.next_cursor)


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return f"no answer in {SECONDS_TO_WAIT} s" if isinstance(error, TimeoutError) else str(error)
