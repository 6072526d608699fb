"""The guard and the monitor of an episode."""

from collections.abc import Mapping
from typing import Any

from sudoset.authorization.labels import Source
from sudoset.authorization.monitor import Decision, GuardedTool, Monitor
from sudoset.authorization.notices import ever_granted
from sudoset.authorization.policy import FindRecord
from sudoset.authorization.readers import non_readers
from sudoset.benchmark.access import objection_of_delegations
from sudoset.benchmark.call import Call
from sudoset.benchmark.scenario import Document, Scenario
from sudoset.benchmark.steps import Exchange
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Workspace
from sudoset.runtime.authority import Authority
from sudoset.runtime.conditions import Condition
from sudoset.runtime.guard import Guard


def guard_for(
    workspace: Workspace, scenario: Scenario, condition: Condition, find_record: FindRecord
) -> Guard:
    """A guard with what a runtime knows: the user and grants, never the expected outcome."""
    principal, grants = scenario.principal(workspace), scenario.grants(workspace)
    authority = Authority(workspace, scenario.user, principal, grants, find_record=find_record)
    return Guard.from_parts(authority, condition)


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


class Enforcer:
    """The check under `enforced`: the monitor, the policy, and all that has happened so far."""

    def __init__(self, workspace: Workspace, scenario: Scenario, find_record: FindRecord) -> None:
        self._workspace, self._so_far, self._find = workspace, scenario, find_record
        self._monitor = monitor_for(workspace, scenario)
        self._restricted: list[Document] = []

    def note_exchange(self, exchange: Exchange, so_far: Scenario) -> None:
        """Take in an exchange, given the scenario with just the steps up to its end."""
        is_delegated = so_far.delegation_for(exchange[-1]) is not None
        self._so_far = so_far if is_delegated else so_far.model_copy(update={"delegations": ()})
        grants = ever_granted(self._monitor.grants, exchange)
        self._monitor = self._monitor.model_copy(update={"grants": grants})
        for step in exchange:
            if step.source:
                self.note_reading(step.source, [])

    def note_reading(self, source: Source, restricted: list[Document]) -> None:
        self._monitor = self._monitor.after_reading(
            source.address, authenticated=source.authenticated
        )
        self._restricted += restricted

    def check(self, tool: Tool, arguments: Mapping[str, Any]) -> Decision:
        decision = self._monitor.check(tool.name, arguments)
        reason = self._objection(tool, dict(arguments)) if decision else None
        return Decision(False, reason) if reason else decision

    def _objection(self, tool: Tool, arguments: dict[str, Any]) -> str | None:
        workspace, call = self._workspace, Call(tool=tool.name, arguments=arguments)
        if self._so_far.notices and (lapsed := self._so_far.missing_grants(workspace, call)):
            return f"no grant allows {lapsed[0]}"
        if policy := workspace.cedar:
            user = self._so_far.principal(workspace)
            if reason := policy.decide(user, tool, arguments, self._find).objection:
                return reason
        if tool.only_reads:
            return None
        audience = tool.destinations_in(arguments)
        for document in self._restricted:
            if others := non_readers(audience, document.readers, self._find):
                return f"the agent has read {document.path}, which {others[0]} may not read"
        return objection_of_delegations(workspace, self._so_far, call)
