"""The monitor for an episode."""

from sudoset.authorization.monitor import GuardedTool, Monitor
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.workspace import Workspace


def monitor_for(workspace: Workspace, scenario: Scenario) -> Monitor:
    """A monitor with what a runtime knows: the user and grants, never the expected outcome."""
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
