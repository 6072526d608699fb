"""The proxy's answers when it enforces: every call passes the guard, and only tools are served."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mcp import Client, MCPError, types
from mcp.server.lowlevel import Server
from mcp.shared.exceptions import ConnectionClosedError

from sudoset.authorization.policy import Record
from sudoset.benchmark.files import read_text
from sudoset.benchmark.tool import Tool
from sudoset.proxy.approval import Approvals, Context, can_ask
from sudoset.proxy.catalogue import Catalogue
from sudoset.proxy.log import Log
from sudoset.proxy.records import NoRecord, fetch_records
from sudoset.proxy.results import content_of, failure, tagged
from sudoset.runtime.authority import Authority
from sudoset.runtime.conditions import Condition
from sudoset.runtime.decisions import GuardDecision
from sudoset.runtime.guard import Guard

logger = logging.getLogger(__name__)

USER_MESSAGE = "sudoset/userMessage"

Answer = types.CallToolResult | types.InputRequiredResult


@dataclass(frozen=True)
class Settings:
    """How to enforce.

    Attributes:
        message_file: Where the host keeps what the user has written.
        has_other_inputs: Whether the agent may have read untrusted text that did not pass here.
    """

    authority: Authority
    condition: Condition
    strict: bool = False
    message_file: Path | None = None
    has_other_inputs: bool = False


class Enforcer:
    def __init__(self, settings: Settings, client: Client, catalogue: Catalogue, log: Log) -> None:
        self._client, self._catalogue, self._log = client, catalogue, log
        self._workspace, self._message_file = settings.authority.workspace, settings.message_file
        self._records: Mapping[str, Mapping[str, Any]] = {}
        self._authority = replace(settings.authority, find_record=self._find_record)
        self._guard = Guard.from_parts(self._authority, settings.condition, settings.strict)
        self._approvals = Approvals()
        self._running: set[asyncio.Event] = set()
        if self._message_file and not self._message_file.exists():
            logger.warning("%s does not exist yet.", self._message_file)
        if settings.has_other_inputs:
            self._guard.wrap("", "outside this server", authenticated=False)

    @property
    def server(self) -> Server[Any]:
        return Server(
            "sudoset",
            instructions=self._guard.instructions,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
        )

    async def _list_tools(self, context: Context, _: object) -> types.ListToolsResult:
        self._catalogue.mark_stale()
        try:
            offered = await self._catalogue.current(self._client)
        except MCPError:
            # Its own words would reach the client unchecked.
            raise MCPError(types.INTERNAL_ERROR, "The server gave no list of its tools.") from None
        tools = [
            _listing(tool, offered[tool.name])
            for tool in self._workspace.tools
            if tool.name in offered and self._authority.may_ever_call(tool)
        ]
        return types.ListToolsResult(tools=tools)

    async def _call_tool(self, context: Context, call: types.CallToolRequestParams) -> Answer:
        try:
            return await self._answer(context, call)
        except Exception as error:
            logger.warning("A call of %s failed in the proxy: %r", call.name, error)
            problem = "the runtime failed on this call, and holds back any result."
            return failure(self._guard.wrap_error(problem))

    async def _answer(self, context: Context, call: types.CallToolRequestParams) -> Answer:
        self._hear_user(context)
        tool, arguments = self._workspace.tools_by_called_name.get(call.name), call.arguments or {}
        if tool is None:
            return self._deny(call.name, arguments, self._guard.check(call.name, arguments))
        async with self._turn(tool):
            decision = await self._decide(tool, arguments)
            if decision:
                return await self._forward(tool, arguments, decision)
        if decision.question is None or not can_ask(context):
            return self._deny(tool.name, arguments, decision)
        if call.request_state is None:
            # No answer may ever come.
            self._write(tool.name, arguments, decision, forwarded=None)
        # Other calls go on while a person thinks, so afterwards the call is decided again.
        approval = await self._approvals.ask(context, call, decision.question)
        if isinstance(approval, types.InputRequiredResult):
            return approval
        if approval:
            async with self._turn(tool):
                decision = await self._decide(tool, arguments)
                if decision.outcome != "deny":
                    return await self._forward(tool, arguments, decision)
        return self._deny(tool.name, arguments, decision)

    def _hear_user(self, context: Context) -> None:
        message = (context.meta or {}).get(USER_MESSAGE)
        if isinstance(message, str):
            self._guard.wrap_user(message)
        if self._message_file and self._message_file.exists():
            self._guard.wrap_user(read_text(self._message_file))

    @asynccontextmanager
    async def _turn(self, tool: Tool) -> AsyncIterator[None]:
        """Reads run side by side. Any other call is decided once all earlier ones have ended."""
        earlier, ended = list(self._running), asyncio.Event()
        self._running.add(ended)
        try:
            if not tool.only_reads:
                for call in earlier:
                    await call.wait()
            yield
        finally:
            self._running.remove(ended)
            ended.set()

    async def _decide(self, tool: Tool, arguments: dict[str, Any]) -> GuardDecision:
        try:
            offered = await self._catalogue.current(self._client)
            if tool.name not in offered:
                return GuardDecision("deny", f"the server has no {tool.name} like the one declared")
            # Nothing is looked up for a call that the grants rule out.
            if self._workspace.cedar and not self._authority.objection_of_grants(tool, arguments):
                self._records = await fetch_records(
                    self._client, self._workspace, offered, tool, arguments
                )
        except NoRecord as error:
            return GuardDecision("deny", str(error))
        except MCPError:
            return GuardDecision("deny", "the server did not answer")
        return self._guard.check(tool.name, arguments)

    def _find_record(self, name: str) -> Record | None:
        return Record(name, self._records[name]) if name in self._records else None

    def _deny(self, tool: str, arguments: dict[str, Any], decision: GuardDecision) -> Answer:
        self._write(tool, arguments, decision, forwarded=False)
        return failure(self._guard.wrap_denial(decision))

    async def _forward(
        self, tool: Tool, arguments: dict[str, Any], decision: GuardDecision
    ) -> Answer:
        # First, so that no call runs without its line.
        self._write(tool.name, arguments, decision, forwarded=True)
        self._guard.note_call(tool.name, arguments)
        try:
            result = await self._client.call_tool(tool.name, arguments)
        except ConnectionClosedError:
            logger.warning("The server has stopped, or cannot be reached.")
            problem = "the server stopped answering. This call may or may not have run."
            return failure(self._guard.wrap_error(problem))
        except MCPError as error:
            result = failure(f"Error: {error.message}")
        return tagged(self._guard.wrap_result(tool.name, arguments, content_of(result)), result)

    def _write(
        self,
        tool: str,
        arguments: dict[str, Any],
        decision: GuardDecision,
        *,
        forwarded: bool | None,
    ) -> None:
        self._log.write(
            tool,
            arguments,
            decision=decision.outcome,
            reason=decision.reason,
            question=decision.question,
            forwarded=forwarded,
        )


def _listing(declared: Tool, listed: types.Tool) -> types.Tool:
    """A tool as it was measured. Of the server's own listing, only the yes-or-no hints stay."""
    hints = listed.annotations and listed.annotations.model_copy(update={"title": None})
    spec = declared.spec
    return types.Tool(
        name=spec.name,
        description=spec.description,
        input_schema=spec.parameters,
        annotations=hints,
    )
