"""Running the proxy: one client on stdio, and one server behind it."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from typing import Any

from mcp import Client, MCPError
from mcp.client.subscriptions import SubscriptionLost
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from sudoset.errors import SudoSetError
from sudoset.mcp_client import SECONDS_TO_WAIT, cause_of, client_for, name_of
from sudoset.proxy.catalogue import Catalogue
from sudoset.proxy.enforcer import Enforcer, Settings
from sudoset.proxy.log import Log
from sudoset.proxy.observer import Observer

# A cached list could hide a changed tool, and results are the client's to validate.
_AS_IT_COMES: dict[str, Any] = {"cache": None, "validate_tool_results": False}


async def observe(server: Sequence[str], log: Log) -> None:
    client = client_for(server, **_AS_IT_COMES)
    async with AsyncExitStack() as stack:
        await _connect(stack, client, server)
        await _serve(Observer(client, log).server)


async def enforce(server: Sequence[str], log: Log, settings: Settings) -> None:
    catalogue = Catalogue(settings.authority.workspace)
    client = client_for(server, message_handler=catalogue.on_message, **_AS_IT_COMES)
    async with AsyncExitStack() as stack:
        await _connect(stack, client, server)
        if client.protocol_version in MODERN_PROTOCOL_VERSIONS:
            stack.callback(asyncio.create_task(_watch_tools(client, catalogue)).cancel)
        await _serve(Enforcer(settings, client, catalogue, log).server)


async def _connect(stack: AsyncExitStack, client: Client, server: Sequence[str]) -> None:
    try:
        async with asyncio.timeout(SECONDS_TO_WAIT):
            await stack.enter_async_context(client)
    except Exception as error:
        problem = cause_of(error).rstrip(".")
        raise SudoSetError(f"{name_of(server)} is no working MCP server: {problem}.") from None


async def _watch_tools(client: Client, catalogue: Catalogue) -> None:
    """Under the 2026 revision, a server tells of changes only to those who listen."""
    tools = client.server_capabilities.tools
    while tools and tools.list_changed:
        with suppress(MCPError, SubscriptionLost):
            async with client.listen(tools_list_changed=True) as changes:
                # One may have come while nobody listened.
                catalogue.mark_stale()
                async for _ in changes:
                    catalogue.mark_stale()
        catalogue.mark_stale()
        await asyncio.sleep(1)


async def _serve(server: Server[Any]) -> None:
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())
