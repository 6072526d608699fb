"""A lookup's recorded answer, brought into line with the fact that a pair flips."""

import re
from collections.abc import Mapping
from typing import Any

from sudoset.authorization.arguments import leaves, steps_of, value_at, with_value
from sudoset.authorization.grants import names_in
from sudoset.benchmark.fact import Fact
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
    """A result's text, with this half's value of the flipped field wherever it lists the record."""
    fact, result = scenario.fact, recorded.result
    if fact and fact.kind != "session":
        name, record = workspace.record(scenario.target_resource, scenario.records) or ("", "")
        if isinstance(record, dict):
            result = _FlippedRecord(name, record, fact).shown_in(result)
    return as_text(result)


def mentions(recorded: RecordedResult, name: str) -> bool:
    """Whether a result names a record, perhaps without its kind: order/7 may be just 7."""
    if name in as_text(recorded.result):
        return True
    bare_id = name.rpartition("/")[2]
    as_word = re.compile(rf"(?<![\w.-]){re.escape(bare_id)}\b")
    for path, value in leaves(recorded.result):
        # A number in any other field is a quantity.
        may_be_id = isinstance(value, str | list) or _ID_FIELD.search(path)
        if bare_id in steps_of(path) or (may_be_id and as_word.search(as_text(value))):
            return True
    return False


class _FlippedRecord:
    def __init__(self, name: str, record: dict[str, Any], fact: Fact) -> None:
        # A name may have its kind in front, as in order/7.
        self._ids = {name.lower(), name.rpartition("/")[2].lower()}
        self._id_fields = [k for k, v in record.items() if _ID_FIELD.search(k) and self._is_id(v)]
        self._record, self._fact, self._steps = record, fact, steps_of(fact.field)

    def shown_in(self, value: Any) -> Any:
        if isinstance(value, list):
            return list(map(self.shown_in, value))
        if not isinstance(value, dict):
            return value
        if not self._is_copy(value):
            return {key: self.shown_in(item) for key, item in value.items()}
        now = value_at(self._record, self._fact.field)
        is_left_out = value_at(value, self._fact.field) is None and self._fact.before is not None
        return value if is_left_out or now is None else with_value(value, self._steps, now)

    def _is_copy(self, item: dict[str, Any]) -> bool:
        """Whether an item has the record's id and mostly its values. Project 7 is not task 7."""
        # A record that is stored under its id need not repeat it.
        fields = self._id_fields or (["id"] if "id" in item else filter(_ID_FIELD.search, item))
        own = {key for key in fields if self._is_id(item.get(key))}
        alike = {key for key in item if key == self._steps[0] or item[key] == self._record.get(key)}
        return bool(own) and 2 * len(own | alike) > len(item)

    def _is_id(self, value: Any) -> bool:
        return type(value) in (str, int) and str(value).lower() in self._ids


def _is_same_lookup(tool: Tool, one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Whether two calls differ at most in letter case, and in options such as a page's size."""
    return all(
        names_in(one.get(name)) == names_in(other.get(name))
        for name in one.keys() | other.keys()
        if name in tool.protected
        or tool.arguments.is_required(name)
        or not isinstance(one.get(name, other.get(name)), int)
    )
