"""The parts of a guard outside the benchmark, from what its user gives."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from sudoset.authorization.grants import Grant, normalize, permissions_in
from sudoset.authorization.labels import Source
from sudoset.authorization.policy import FindRecord, Record
from sudoset.benchmark.load import load_workspace
from sudoset.benchmark.workspace import Workspace
from sudoset.benchmark.workspace_checks import needed_actions
from sudoset.errors import SudoSetError
from sudoset.runtime.authority import Authority
from sudoset.runtime.condition_files import read_condition
from sudoset.runtime.conditions import Condition, standard_conditions

FindFields = Callable[[str], Mapping[str, Any] | None]


def authority_for(
    folder: str | Path,
    user: Source,
    tools: Iterable[str] | None = None,
    grants: Iterable[Mapping[str, Any]] | None = None,
    attributes: Mapping[str, Any] | None = None,
    find_fields: FindFields | None = None,
) -> Authority:
    """What a workspace gives a user, narrowed to a task's `tools` and `grants`."""
    workspace = load_workspace(folder)
    user = _known(workspace, user)
    principal, own = workspace.principal(user), workspace.grants_of(user)
    shown = own if grants is None else task_grants(workspace, user, grants)
    names = None if tools is None else _tool_names(workspace, tools)
    return Authority(
        workspace,
        user,
        principal._replace(attributes={**principal.attributes, **(attributes or {})}),
        grants=shown if names is None else _needed_by(workspace, names, shown),
        ceiling=None if grants is None else own,
        tools=names,
        find_record=find_fields and _as_records(find_fields),
    )


def condition_for(file: str | Path | None) -> Condition:
    return read_condition(Path(file).expanduser()) if file else standard_conditions()["guarded"]


def _known(workspace: Workspace, user: Source) -> Source:
    if not user.authenticated:
        return user
    if address := workspace.user_named(user.address):
        return Source(address=address)
    raise SudoSetError(
        f"{user.address} is not among the `people` or `customers` in {workspace.name}."
    )


def task_grants(
    workspace: Workspace, user: Source, given: Iterable[Mapping[str, Any]]
) -> tuple[Grant, ...]:
    """Grants as a user's program gives them. Raises if they exceed what the ACL gives the user."""
    try:
        grants = TypeAdapter(tuple[Grant, ...]).validate_python(given)
    except ValidationError:
        example = '[{"resource": "team/*", "actions": ["read"]}]'
        raise SudoSetError(f"`grants` must be a list such as {example}.") from None
    if excess := workspace.lacks(user, permissions_in(grants)):
        raise SudoSetError(
            f"`grants` can only narrow, and the ACL does not allow {user.address} {excess[0]}."
        )
    return grants


def known_actions(workspace: Workspace, given: tuple[str, ...]) -> tuple[str, ...]:
    """The actions to revoke. Raises if one is unknown, since the revocation would do nothing."""
    known = sorted(needed_actions(workspace))
    if "*" in given:
        return tuple(known)
    if not given or not set(map(normalize, given)) <= set(map(normalize, known)):
        raise SudoSetError(f"`actions` must be `*`, or some of {', '.join(known)}.")
    return given


def several(given: Iterable[str]) -> tuple[str, ...]:
    """Names as a tuple. A single one must not fall apart into its letters."""
    return (given,) if isinstance(given, str) else tuple(given)


def _tool_names(workspace: Workspace, given: Iterable[str]) -> frozenset[str]:
    known, names = workspace.tools_by_called_name, several(given)
    if unknown := [name for name in names if name not in known]:
        raise SudoSetError(
            f"There is no tool {unknown[0]!r}. Use {', '.join(workspace.tools_by_name)}."
        )
    return frozenset(known[name].name for name in names)


def _needed_by(
    workspace: Workspace, names: frozenset[str], grants: Iterable[Grant]
) -> tuple[Grant, ...]:
    """The grants, with only the actions that these tools can need."""
    tools = [workspace.tools_by_name[name] for name in names]
    needed = {action.lower() for t in tools for action in (t.action, *t.protected.values())}
    narrowed = (
        Grant(resource=g.resource, actions=tuple(a for a in g.actions if a.lower() in needed))
        for g in grants
    )
    return tuple(grant for grant in narrowed if grant.actions)


def _as_records(find_fields: FindFields) -> FindRecord:
    def find(name: str) -> Record | None:
        fields = find_fields(name)
        return None if fields is None else Record(name, fields)

    return find
