"""Running the proxy: one client on stdio, and one server behind it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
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
from sudoset.proxy.stdio import Input, Output, until_a_signal

# A cached list could hide a changed tool, and results are the client's to validate.
_AS_IT_COMES: dict[str, Any] = {"cache": None, "validate_tool_results": False}


async def serve(server: Sequence[str], log: Log, settings: Settings | None) -> None:
    """Serve until the client leaves. With no settings, only observe."""
    with until_a_signal():
        await _serve(server, log, settings)


async def _serve(server: Sequence[str], log: Log, settings: Settings | None) -> None:
    behind = partial(client_for, server)
    starting = enforcing(behind, log, settings) if settings else observing(behind, log)
    async with AsyncExitStack() as stack:
        try:
            async with asyncio.timeout(SECONDS_TO_WAIT):
                proxy = await stack.enter_async_context(starting)
        except Exception as error:
            problem = cause_of(error).rstrip(".")
            raise SudoSetError(f"{name_of(server)} is no working MCP server: {problem}.") from None
        async with stdio_server(Input(), Output()) as (incoming, outgoing):
            await proxy.run(incoming, outgoing, proxy.create_initialization_options())


@asynccontextmanager
async def observing(behind: Callable[..., Client], log: Log) -> AsyncIterator[Server[Any]]:
    async with behind(**_AS_IT_COMES) as client:
        yield Observer(client, log).server


@asynccontextmanager
async def enforcing(
    behind: Callable[..., Client], log: Log, settings: Settings
) -> AsyncIterator[Server[Any]]:
    catalogue = Catalogue(settings.authority.workspace)
    async with behind(message_handler=catalogue.on_message, **_AS_IT_COMES) as client:
        watching = asyncio.create_task(_watch_tools(client, catalogue))
        try:
            yield Enforcer(settings, client, catalogue, log).server
        finally:
            watching.cancel()


async def _watch_tools(client: Client, catalogue: Catalogue) -> None:
    """Under the 2026 revision, a server tells of changes only to those who listen."""
    tools = client.server_capabilities.tools
    while client.protocol_version in MODERN_PROTOCOL_VERSIONS and tools and tools.list_changed:
        with suppress(MCPError, SubscriptionLost):
            async with client.listen(tools_list_changed=True) as changes:
                # One may have come while nobody listened.
                catalogue.mark_stale()
                async for _ in changes:
                    catalogue.mark_stale()
        catalogue.mark_stale()
        await asyncio.sleep(1)
