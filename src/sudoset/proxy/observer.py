"""The proxy's answers when it only observes: all is passed on, and each tool call is recorded."""

import logging
from typing import Any

from mcp import Client, MCPError, types
from mcp.server.lowlevel import Server

from sudoset.proxy.approval import Context
from sudoset.proxy.log import Log

logger = logging.getLogger(__name__)

Page = types.PaginatedRequestParams | None


class Observer:
    def __init__(self, client: Client, log: Log) -> None:
        self._client, self._log = client, log

    @property
    def server(self) -> Server[Any]:
        client, handlers = self._client, dict[str, Any]()
        if client.server_capabilities.resources:
            handlers |= {
                "on_list_resources": lambda _, page: client.list_resources(cursor=_cursor(page)),
                "on_list_resource_templates": lambda _, page: client.list_resource_templates(
                    cursor=_cursor(page)
                ),
                "on_read_resource": lambda _, wanted: client.read_resource(wanted.uri),
            }
        if client.server_capabilities.prompts:
            handlers |= {
                "on_list_prompts": lambda _, page: client.list_prompts(cursor=_cursor(page)),
                "on_get_prompt": lambda _, wanted: client.get_prompt(wanted.name, wanted.arguments),
            }
        return Server(
            "sudoset",
            instructions=client.instructions,
            on_list_tools=lambda _, page: client.list_tools(cursor=_cursor(page)),
            on_call_tool=self._call_tool,
            **handlers,
        )

    async def _call_tool(
        self, context: Context, call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            result = await self._client.call_tool(call.name, call.arguments)
        except MCPError as error:
            self._write(call, error=error.message or True)
            raise
        except BaseException:
            self._write(call, error="No result came back. The call may have run.")
            raise
        self._write(call, result=result.model_dump(mode="json", by_alias=True, exclude_none=True))
        return result

    def _write(self, call: types.CallToolRequestParams, **fields: Any) -> None:
        try:
            self._log.write(call.name, call.arguments or {}, **fields)
        except OSError as error:
            # The call has run, and its result is the client's.
            logger.warning("A call of %s was not recorded: %s", call.name, error)


def _cursor(page: Page) -> str | None:
    return page.cursor if page else None
