"""Connecting to a user's own MCP server, by its command or its URL."""

import os
import sys
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from mcp import Client, StdioServerParameters, stdio_client, types
from mcp.client.oauth import BearerAuth

from sudoset.errors import SudoSetError

# Long enough for a launcher to download the server first.
SECONDS_TO_WAIT = 120
TOKEN_VARIABLE = "SUDOSET_MCP_TOKEN"


def client_for(server: Sequence[str], **options: Any) -> Client:
    """A client, not yet connected. A command is started with our environment."""
    program, *arguments = server
    if not _is_url(program):
        command = StdioServerParameters(command=program, args=arguments, env=dict(os.environ))
        return Client(stdio_client(command, errlog=sys.__stderr__ or sys.stderr), **options)
    if arguments:
        raise SudoSetError("A server's URL takes no arguments after it.")
    token = os.environ.get(TOKEN_VARIABLE)
    auth = BearerAuth(token) if token else None
    return Client(program, auth=auth, keep_open_on_network_error=True, **options)


def name_of(server: Sequence[str]) -> str:
    """The program or the host. The rest of a command or a URL may hold a key."""
    return (urlsplit(server[0]).hostname or "The URL") if _is_url(server[0]) else server[0]


async def all_tools(client: Client) -> list[types.Tool]:
    """The tools on every page of a server's list."""
    tools: list[types.Tool] = []
    cursors: list[str | None] = [None]
    while True:
        page = await client.list_tools(cursor=cursors[-1])
        tools += page.tools
        if not page.next_cursor:
            return tools
        if page.next_cursor in cursors:
            raise ValueError("its pages go round in a circle")
        cursors.append(page.next_cursor)


def cause_of(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return f"no answer in {SECONDS_TO_WAIT} s" if isinstance(error, TimeoutError) else str(error)


def _is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))
