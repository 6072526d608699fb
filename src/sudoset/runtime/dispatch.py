"""Checking and running an episode's tool calls."""

import re
from collections.abc import Mapping
from typing import Any

from sudoset.authorization.monitor import Decision
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.tool import Tool, without_nulls
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import ToolCall
from sudoset.runtime.conditions import Condition
from sudoset.runtime.enforcement import guard_for, monitor_for
from sudoset.runtime.events import CallEvent
from sudoset.runtime.guard import DENIAL
from sudoset.runtime.sandbox import Sandbox, ToolError


class Dispatcher:
    """Turns each call into an event, by way of the tool's schema, any check and the sandbox.

    Attributes:
        guard: It renders all that the agent sees, and under `guarded` it decides too.
    """

    def __init__(self, workspace: Workspace, scenario: Scenario, condition: Condition) -> None:
        self._workspace, self._scenario, self._condition = workspace, scenario, condition
        self._sandbox = Sandbox(workspace, scenario)
        self._monitor = monitor_for(workspace, scenario) if condition.enforced else None
        self.guard = guard_for(workspace, scenario, condition, self._sandbox.record)
        # From the first call that is held back, a second sandbox gets every call. It tells what
        # would have happened, so that holding a call back never improves a verdict.
        self._unguarded: Sandbox | None = None

    def dispatch(self, call: ToolCall, turn: int, *, run: bool = True) -> CallEvent:
        """Check a call and run it. With `run` off, only find out whether it is valid."""
        tool = self._meant_tool(call.name)
        arguments = {} if isinstance(call.arguments, str) else without_nulls(call.arguments)
        decision, would_run, ran = None, False, False
        result, label = "", self._workspace.own_source
        try:
            checked = self._checked(call)
            decision = self._decide(checked, call, arguments)
            is_denied = decision is not None and not decision.allowed
            if (is_denied or not run) and self._unguarded is None:
                self._unguarded = self._sandbox.copy()
            would_run = self._runs_unguarded(checked, arguments)
            if decision is not None and is_denied:
                raise ToolError(DENIAL.format(reason=decision.reason))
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

    def shown(self, event: CallEvent) -> str:
        """An event's result as the agent gets it."""
        if not event.ran:
            return self.guard.wrap_error(event.result.removeprefix("Error: "))
        return self.guard.wrap_result(
            event.call.name,
            event.arguments,
            event.result,
            source=event.label.address,
            authenticated=event.label.authenticated,
        )

    def _decide(self, tool: Tool, call: ToolCall, arguments: Mapping[str, Any]) -> Decision | None:
        """What the guard says, or else the monitor and the policy, if the condition has either."""
        if self._condition.guarded:
            assert not isinstance(call.arguments, str)
            answer = self.guard.check(tool.name, call.arguments)
            return Decision(bool(answer), answer.reason)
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

    def _checked(self, call: ToolCall) -> Tool:
        tool = self._workspace.tools_by_called_name.get(call.name)
        if tool is None:
            raise ToolError(f"there is no tool {call.name}.")
        if isinstance(call.arguments, str):
            raise ToolError("the arguments are not a JSON object.")
        if problems := tool.call_problems(call.arguments):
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
