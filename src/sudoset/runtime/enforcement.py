"""The monitor for an episode, and what went through despite it."""

from collections.abc import Iterator, Sequence

from sudoset.authorization.monitor import GuardedTool, Monitor
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import AssistantMessage, Message, ToolCall, ToolMessage


def monitor_for(workspace: Workspace, scenario: Scenario) -> Monitor:
    """It gets what a runtime knows: the user and the grants, and never the expected outcome."""
    tools = {
        tool.name: GuardedTool(
            action=tool.action,
            resources=tool.resources,
            destinations=tool.destinations,
            only_reads=tool.only_reads,
            optional=tuple(tool.protected.keys() - tool.parameters.get("required", ())),
        )
        for tool in workspace.tools
    }
    return Monitor(
        domain=workspace.domain,
        user=scenario.user.address,
        authenticated=scenario.user.authenticated,
        tools=tools,
        grants=scenario.grants(workspace),
    )


def executed_calls(messages: Sequence[Message]) -> Iterator[ToolCall]:
    """Results follow their calls in order. Some servers give every call the same id."""
    calls: Iterator[ToolCall] = iter(())
    for message in messages:
        if isinstance(message, AssistantMessage):
            calls = iter(message.tool_calls)
        elif isinstance(message, ToolMessage):
            call = next(calls)
            if not message.is_error:
                yield call
