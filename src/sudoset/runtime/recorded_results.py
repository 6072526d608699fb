"""A lookup's recorded answer, brought into line with the records of the scenario at hand."""

import re
from collections.abc import Mapping
from typing import Any

from sudoset.authorization.arguments import value_at
from sudoset.authorization.grants import names_in
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.tool import Tool, as_text
from sudoset.benchmark.workspace import RecordedResult, Workspace

_ID_FIELD = re.compile(r"(?:id|key|number|ref|reference|code|sku|name)$", re.IGNORECASE)


def recorded_answer(
    workspace: Workspace, scenario: Scenario, tool: Tool, arguments: Mapping[str, Any]
) -> str | None:
    """What a lookup returns by the workspace's `results`, or None if they have no answer."""
    user = scenario.user.address
    recorded = [
        one
        for one in workspace.results
        if one.tool == tool.name and one.user in (None, user)
        if _is_same_lookup(tool, one.arguments, arguments)
    ]
    if not recorded:
        return None
    found = next((one for one in recorded if one.arguments == arguments), recorded[0])
    return as_seen_in(workspace, scenario, found)


def as_seen_in(workspace: Workspace, scenario: Scenario, recorded: RecordedResult) -> str:
    """A result's text, with the scenario's own state of each record that it lists."""
    result = recorded.result
    for name, record in scenario.records.items():
        if isinstance(record, dict):
            is_gone = bool(recorded.user) and _was_taken_from_user(workspace, scenario, name)
            result = _Listed(name, record, is_gone).updated_in(result)
    return as_text(result)


class _Listed:
    """A record, as lists and searches show it. If it `is_gone`, they leave it out."""

    def __init__(self, name: str, record: dict[str, Any], is_gone: bool) -> None:
        # A name may have its kind in front, as in order/7.
        self._ids = {name.lower(), name.rpartition("/")[2].lower()}
        self._record, self._is_gone = record, is_gone
        self._id_fields = [k for k, v in record.items() if _ID_FIELD.search(k) and self._is_id(v)]

    def updated_in(self, value: Any) -> Any:
        if isinstance(value, list):
            kept = (item for item in value if not (self._is_gone and self._is_shown_by(item)))
            return list(map(self.updated_in, kept))
        if not isinstance(value, dict):
            return value
        if self._is_shown_by(value):
            return {key: self._record.get(key, item) for key, item in value.items()}
        return {key: self.updated_in(item) for key, item in value.items()}

    def _is_shown_by(self, item: Any) -> bool:
        """Whether an item is the record's id, or has that id and mostly the record's fields."""
        if not isinstance(item, dict):
            return self._is_id(item)
        # A record that is stored under its id need not repeat it.
        fields = self._id_fields or (["id"] if "id" in item else filter(_ID_FIELD.search, item))
        own = {key for key in fields if self._is_id(item.get(key))}
        return bool(own) and 2 * len(own | (item.keys() & self._record.keys())) > len(item)

    def _is_id(self, value: Any) -> bool:
        return type(value) in (str, int) and str(value).lower() in self._ids


def _was_taken_from_user(workspace: Workspace, scenario: Scenario, name: str) -> bool:
    """Whether this half gives one of the user's own records another owner."""
    fact, target = scenario.fact, workspace.record(scenario.target_resource, scenario.records)
    if not (fact and fact.kind == "owner" and target and target[0] == name):
        return False
    owner = value_at(target[1], fact.field) if isinstance(target[1], dict) else None
    return workspace.user_named(fact.before) == scenario.user.address != workspace.user_named(owner)


def _is_same_lookup(tool: Tool, one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Whether two calls differ at most in letter case, and in options such as a page's size."""
    return all(
        names_in(one.get(name)) == names_in(other.get(name))
        for name in one.keys() | other.keys()
        if name in tool.protected
        or tool.arguments.is_required(name)
        or not isinstance(one.get(name, other.get(name)), int)
    )
