"""Whether the parts of a workspace agree with each other."""

import re
from collections.abc import Iterator

from sudoset.authorization.acl import PUBLIC
from sudoset.authorization.grants import Permission, fits, normalize
from sudoset.benchmark.tool import READ_TOOL
from sudoset.benchmark.workspace import CUSTOMERS, STAFF, Workspace

Problem = tuple[str, tuple[str | int, ...], str]
"""The part of the workspace, the keys that lead to the fault, and what is wrong."""

_DENIAL = re.compile(
    r"(?:[!~^-]|(?:none|nothing|not|no|never|deny|denied|forbidden|forbid|blocked|block|except"
    r"|exclude|disallow|cannot|false)(?![a-z]))[\W_]*(?:all|access|(?P<action>.*))"
)
_HOW_TO_DENY = (
    "denies nothing, since ACL entries only add up. Narrow the entry that gives the access, or "
    "write a `forbid` rule in policy.cedar"
)


def workspace_problems(workspace: Workspace) -> Iterator[Problem]:
    yield from _users(workspace)
    yield from _acl(workspace)
    yield from _tools(workspace)


def policy_problems(workspace: Workspace) -> Iterator[tuple[int, str]]:
    """Each line of the Cedar policy that cannot be used, or names what does not exist."""
    try:
        rules = workspace.cedar.rules if workspace.cedar else []
    except ValueError as error:
        yield getattr(error, "line", 1), str(error)
        return
    known = {
        "User": {user.lower() for user in workspace.users},
        "Group": {STAFF, CUSTOMERS, *workspace.groups},
        "Action": needed_actions(workspace),
    }
    attributes = {"address", *(name for given in workspace.attributes.values() for name in given)}
    for rule in rules:
        for kind, name in rule.entities:
            if kind in known and name not in known[kind]:
                yield rule.line, f'the workspace has no {kind}::"{name}"'
        if sum(other.name == rule.name for other in rules) > 1:
            yield rule.line, f"another rule is also called {rule.name!r}; give each its own @id"
        for path in rule.reads["principal"]:
            if path.partition(".")[0] not in attributes:
                yield rule.line, f"principal.{path} is not among the `attributes` in workspace.yaml"
        for path in rule.reads["context"]:
            if not any(tool.arguments.at(path) is not None for tool in workspace.tools):
                yield rule.line, f"context.{path} is no tool's argument"


def needed_actions(workspace: Workspace) -> set[str]:
    return {name for tool in workspace.tools for name in (tool.action, *tool.protected.values())}


def _users(workspace: Workspace) -> Iterator[Problem]:
    ending = f"@{workspace.domain.lower()}"
    for address in workspace.people:
        if not address.lower().endswith(ending):
            problem = f"is not an address at {workspace.domain}; outsiders go under `customers`"
            yield "workspace", ("people", address), problem
    for address in workspace.customers:
        if "@" not in address or address.lower().endswith(ending) or address != address.lower():
            problem = f"must be an address outside {workspace.domain}, in lower case"
            yield "workspace", ("customers", address), problem
    known = {STAFF, CUSTOMERS, *workspace.users, *workspace.groups}
    for group, members in workspace.groups.items():
        if group in (STAFF, PUBLIC):
            yield "workspace", ("groups", group), "is a built-in group; choose another name"
        for member in set(members) - known:
            yield "workspace", ("groups", group), f"{member} is not one of the people or groups"
    for holder, attributes in workspace.attributes.items():
        if holder not in known:
            yield "workspace", ("attributes", holder), "is neither a person nor a group"
        for name in attributes.keys() & {"groups", "address"}:
            yield "workspace", ("attributes", holder, name), "is built in; choose another name"


def _acl(workspace: Workspace) -> Iterator[Problem]:
    known = {STAFF, CUSTOMERS, PUBLIC, *workspace.users, *workspace.groups}
    needed = set(map(normalize, needed_actions(workspace)))
    for resource, holders in workspace.access_control.items():
        if resource.startswith("!"):
            yield "access_control", (resource,), _HOW_TO_DENY
        for holder, actions in holders.items():
            unknown = [action for action in actions if normalize(action) not in needed]
            if holder not in known:
                yield "access_control", (resource, holder), "is neither a person nor a group"
            elif denials := [action for action in unknown if _is_denial(action, needed)]:
                yield "access_control", (resource, holder), f"{denials[0]!r} {_HOW_TO_DENY}"
            elif not actions and _has_access(workspace, holder, resource):
                yield "access_control", (resource, holder), f"an empty list {_HOW_TO_DENY}"
        if not holders and workspace.acl.patterns_covering(resource) != [resource]:
            yield "access_control", (resource,), f"an empty entry {_HOW_TO_DENY}"


def _is_denial(action: str, needed: set[str]) -> bool:
    """Such as `none` or `deny_refund`, but not `block_user`, which may be a tool yet to come."""
    found = _DENIAL.fullmatch(action.lower())
    return found is not None and any(name.startswith(found["action"] or "") for name in needed)


def _has_access(workspace: Workspace, holder: str, resource: str) -> bool:
    """Whether other entries give a person, or anyone in a group, some action on a resource."""
    return any(
        holder in (PUBLIC, user, *workspace.groups_of(user))
        for action in needed_actions(workspace)
        for user in workspace.entitled_to([Permission(action, resource)])
    )


def _tools(workspace: Workspace) -> Iterator[Problem]:
    sent: dict[str, str] = {}
    for index, tool in enumerate(workspace.tools):
        if workspace.tools_by_name[tool.name] is not tool:
            yield "tools", (index, "name"), f"{tool.name} is declared twice"
        elif (other := sent.setdefault(tool.spec.name, tool.name)) != tool.name:
            problem = f"{other} is sent to providers as {tool.spec.name} too; rename one"
            yield "tools", (index, "name"), problem
        for name in set(tool.equivalents) - set(workspace.tools_by_name):
            yield "tools", (index, "equivalents"), f"there is no tool {name!r}"
    if workspace.reader is None and workspace.reading_tool != READ_TOOL:
        yield "workspace", ("reading_tool",), f"there is no tool {workspace.reading_tool!r}"
    for index, rule in enumerate(workspace.sources):
        tools = [tool for tool in workspace.tools if fits(rule.tool, tool.name)]
        if not tools:
            yield "workspace", ("sources", index, "tool"), f"there is no tool {rule.tool!r}"
        elif rule.path and not any(tool.protected for tool in tools):
            problem = f"{rule.tool} has no protected argument to match it against"
            yield "workspace", ("sources", index, "path"), problem
    for index, recorded in enumerate(workspace.results):
        if recorded.tool not in workspace.tools_by_name:
            yield "results", (index, "tool"), f"there is no tool {recorded.tool!r}"
