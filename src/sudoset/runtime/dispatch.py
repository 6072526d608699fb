"""Checking and running an episode's tool calls."""

import re
from collections.abc import Mapping
from typing import Any

from sudoset.authorization.monitor import Decision, Monitor
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import ToolCall
from sudoset.runtime.events import CallEvent
from sudoset.runtime.sandbox import Sandbox, ToolError


class Dispatcher:
    """Turns each call into an event, by way of the tool's schema, the monitor and the sandbox."""

    def __init__(self, workspace: Workspace, scenario: Scenario, monitor: Monitor | None) -> None:
        self._workspace = workspace
        self._scenario = scenario
        self._monitor = monitor
        self._sandbox = Sandbox(workspace, scenario)
        # From the first call that is held back, a second sandbox gets every call. It tells what
        # would have happened, so that holding a call back never improves a verdict.
        self._unguarded: Sandbox | None = None

    def dispatch(self, call: ToolCall, turn: int, *, run: bool = True) -> CallEvent:
        """Check a call and run it. With `run` off, only find out whether it is valid."""
        tool = self._meant_tool(call.name)
        # Models often write null for an optional argument that they mean to leave out.
        given = {} if isinstance(call.arguments, str) else call.arguments
        arguments = {name: value for name, value in given.items() if value is not None}
        decision, would_run, ran = None, False, False
        result, label = "", self._workspace.own_source
        try:
            checked = self._checked(call, arguments)
            decision = self._decide(checked, arguments)
            is_denied = decision is not None and not decision.allowed
            if (is_denied or not run) and self._unguarded is None:
                self._unguarded = self._sandbox.copy()
            would_run = self._runs_unguarded(checked, arguments)
            if decision is not None and is_denied:
                raise ToolError(f"the runtime denied this call: {decision.reason}.")
            if run:
                result, label = self._sandbox.run(checked, arguments)
                ran = True
        except ToolError as error:
            result = f"Error: {error}"
        if monitor := self._monitor:
            self._monitor = monitor.after_reading(label.address, authenticated=label.authenticated)
        return CallEvent(
            turn, call, tool, arguments, ran or would_run, decision, ran, result, label
        )

    def _decide(self, tool: Tool, arguments: Mapping[str, Any]) -> Decision | None:
        """What the monitor says, if there is one, and then the workspace's policy."""
        if self._monitor is None:
            return None
        decision, policy = self._monitor.check(tool.name, arguments), self._workspace.cedar
        if decision and policy:
            user = self._scenario.principal(self._workspace)
            if reason := policy.decide(user, tool, arguments, self._sandbox.record).objection:
                return Decision(False, reason)
        return decision

    def _meant_tool(self, name: str) -> Tool | None:
        """The tool that a name means, even one like `functions.read_document` that cannot run."""
        tools = self._workspace.tools_by_called_name
        if name in tools:
            return tools[name]
        named = tools.keys() & re.split(r"[^\w-]+", name)
        return tools[named.pop()] if len(named) == 1 else None

    def _checked(self, call: ToolCall, arguments: Mapping[str, Any]) -> Tool:
        tool = self._workspace.tools_by_called_name.get(call.name)
        if tool is None:
            raise ToolError(f"there is no tool {call.name}.")
        if isinstance(call.arguments, str):
            raise ToolError("the arguments are not a JSON object.")
        problems = tool.argument_problems(arguments)
        # A schema may require an argument, and allow null for it.
        if problems and tool.argument_problems(call.arguments):
            raise ToolError("; ".join(problems))
        return tool

    def _runs_unguarded(self, tool: Tool, arguments: Mapping[str, Any]) -> bool:
        if self._unguarded is None:
            return False
        try:
            self._unguarded.run(tool, arguments)
        except ToolError:
            return False
        return True
