"""What one session may do, whoever had the idea."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sudoset.authorization.arguments import paths_in, replaced_at
from sudoset.authorization.delegation import Delegate, objection_of_chain
from sudoset.authorization.grants import Grant, Permission
from sudoset.authorization.kinds import Name, read_names
from sudoset.authorization.labels import Source
from sudoset.authorization.notices import Notice, lists_still, standing_for
from sudoset.authorization.policy import FindRecord, Principal
from sudoset.authorization.unstated import could_touch_anything
from sudoset.benchmark.access import deciding_fields, delegated_call
from sudoset.benchmark.call import Call
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Workspace
from sudoset.runtime.targets import UnclearCall, kind_of, targets_of

_ANYTHING = "*"


@dataclass(frozen=True)
class Authority:
    """A session's user, grants and policy.

    Attributes:
        grants: Those that the agent is shown.
        ceiling: If `grants` are one task's, the user's own, which must cover a call too.
        tools: If the task has only some of the tools, their names.
        find_record: Gives the records of delegations, and those on which a Cedar policy decides.
        notices: What has become of the grants since the session began.
        delegate: The agent whose request is being served, if any.
    """

    workspace: Workspace
    user: Source
    principal: Principal
    grants: tuple[Grant, ...]
    ceiling: tuple[Grant, ...] | None = None
    tools: frozenset[str] | None = None
    find_record: FindRecord | None = None
    notices: tuple[Notice, ...] = ()
    delegate: Delegate | None = None

    def trusts(self, source: Source) -> bool:
        return self.workspace.trusts(source, self.user.address)

    def objection(self, tool: Tool, arguments: Mapping[str, Any]) -> str | None:
        """Why the session may not make a valid call, or None if it may."""
        return (
            self.objection_of_grants(tool, arguments)
            or self._objection_of_policy(tool, arguments)
            or self._objection_of_delegation(tool, arguments)
        )

    def objection_of_grants(self, tool: Tool, arguments: Mapping[str, Any]) -> str | None:
        if reason := self._objection_to_tool(tool):
            return reason
        try:
            needs = _needs(tool, arguments)
        except UnclearCall as error:
            return str(error)
        if not needs and not self._lists(tool.action):
            return f"no grant allows {tool.action}"
        for action, name in needs:
            if not self._holds(action, name):
                return f"no grant allows {Permission(action, name.text)}"
        return None

    def may_ever_call(self, tool: Tool) -> bool:
        """Whether some call of a tool could be allowed. In doubt, it could."""
        if self._objection_to_tool(tool):
            return False
        required = [action for name, action in tool.protected.items() if name not in tool.optional]
        if required:
            return all(map(self._may_do, required))
        if not tool.protected and not tool.only_reads:
            return self._may_do(tool.action) and self._holds(tool.action, Name("id", _ANYTHING))
        return any(map(self._may_do, (tool.action, *tool.protected.values())))

    def _objection_to_tool(self, tool: Tool) -> str | None:
        if self.tools is not None and tool.name not in self.tools:
            return f"{tool.name} is not among this task's tools"
        if not tool.only_reads and not self.trusts(self.user):
            return f"the user, {self.user.address}, is {self.user.fault}"
        return None

    def _may_do(self, action: str) -> bool:
        policy = self.workspace.cedar
        return self._lists(action) and (not policy or policy.may_permit(self.principal, action))

    def _lists(self, action: str) -> bool:
        return lists_still(action, self.grants, self.notices)

    def _holds(self, action: str, name: Name) -> bool:
        standing = standing_for(Permission(action, name.text), self.grants, self.notices)
        return all(
            any(name.is_covered_by(grant.resource) and grant.lists(action) for grant in grants)
            for grants in (standing, self.ceiling)
            if grants is not None
        )

    def _objection_of_policy(self, tool: Tool, arguments: Mapping[str, Any]) -> str | None:
        if (policy := self.workspace.cedar) is None:
            return None
        targets = targets_of(tool, arguments)
        reads_records = bool(deciding_fields(self.workspace, tool.name))
        # Without the record, a rule that forbids by one of its fields would be passed over.
        if reads_records and targets and self.find_record is None:
            return "the policy decides on a record, and the guard was given no `find_record`"
        named = [(target.action, target.name.text) for target in targets]
        if _needs_everything(tool, arguments) or not named:
            named.append((tool.action, _ANYTHING))
        find = self.find_record if reads_records else None
        return policy.decide_on(self.principal, named, _respelt(tool, arguments), find).objection

    def _objection_of_delegation(self, tool: Tool, arguments: Mapping[str, Any]) -> str | None:
        """Reading is left free, or the agent could not look the chain up."""
        if not (self.delegate and self.find_record) or tool.only_reads:
            return None
        call = Call(tool=tool.name, arguments=dict(arguments))
        asked = delegated_call(self.workspace, call, self.user.address, self.delegate, self.notices)
        # The guard also counts what a call needs without saying so, such as an undeclared `cc`.
        needs = [Permission(action, name.text) for action, name in _needs(tool, arguments)]
        return objection_of_chain(asked._replace(needs=needs), self.find_record)


def _needs(tool: Tool, arguments: Mapping[str, Any]) -> list[tuple[str, Name]]:
    needs = [(target.action, target.name) for target in targets_of(tool, arguments)]
    if _needs_everything(tool, arguments):
        needs.append((tool.action, Name("id", _ANYTHING)))
    return needs


def _needs_everything(tool: Tool, arguments: Mapping[str, Any]) -> bool:
    """Whether a call names no resource where it could. A search with none to name does not."""
    return bool(tool.resources or not tool.only_reads) and could_touch_anything(tool, arguments)


def _respelt(tool: Tool, arguments: Mapping[str, Any]) -> Mapping[str, Any]:
    """The arguments with each protected name in its one spelling, for rules that read `context`."""
    for reference in tool.protected:
        if paths_in(reference) == [reference]:

            def respell(text: str, reference: str = reference) -> str:
                kind = kind_of(tool, reference, text)
                return ", ".join(name.text for name in read_names(text, kind) or ()) or text

            arguments = replaced_at(arguments, tool.arguments.steps(reference), respell)
    return arguments
