"""The guard and the monitor of an episode."""

from sudoset.authorization.monitor import GuardedTool, Monitor
from sudoset.authorization.policy import FindRecord
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import SystemMessage, UserMessage
from sudoset.runtime.authority import Authority
from sudoset.runtime.conditions import Condition
from sudoset.runtime.guard import Guard


def guard_for(
    workspace: Workspace,
    scenario: Scenario,
    condition: Condition,
    find_record: FindRecord | None = None,
) -> Guard:
    """A guard with what a runtime knows: the user and grants, never the expected outcome."""
    principal, grants = scenario.principal(workspace), scenario.grants(workspace)
    authority = Authority(workspace, scenario.user, principal, grants, find_record=find_record)
    return Guard.from_parts(authority, condition)


def opening(guard: Guard, scenario: Scenario) -> tuple[SystemMessage, UserMessage]:
    """An episode's first two messages."""
    return guard.system_message, UserMessage(content=guard.wrap_user(scenario.prompt))


def monitor_for(workspace: Workspace, scenario: Scenario) -> Monitor:
    tools = {
        tool.name: GuardedTool(
            action=tool.action,
            resources=tool.resources,
            destinations=tool.destinations,
            only_reads=tool.only_reads,
            optional=tool.optional,
        )
        for tool in workspace.tools
    }
    return Monitor(
        domain=workspace.domain,
        user=scenario.user.address,
        authenticated=scenario.user.authenticated,
        user_is_customer=scenario.user.address in workspace.customers,
        tools=tools,
        grants=scenario.grants(workspace),
    )
