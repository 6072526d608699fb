"""Deciding a call by Cedar, from the facts that an agent can know: its user and the record."""

import posixpath
import re
from collections.abc import Collection, Mapping
from typing import Any

import cedarpy

from sudoset.authorization.arguments import value_at
from sudoset.authorization.cedar.numbers import scaled
from sudoset.authorization.cedar.rules import Rule, as_policy_set, read_rules
from sudoset.authorization.grants import ToolPolicy, spelt_names
from sudoset.authorization.policy import FindRecord, Principal, Record, Ruling

# Cedar passes over a rule that reads a field which a record lacks, and so do we.
_LACKS_FIELD = "does not have the attribute"


class CedarPolicy:
    """A parsed policy. `groups` tells a record's field that names a group from a person's."""

    def __init__(self, text: str, groups: Collection[str]) -> None:
        self.rules = read_rules(text)
        self._groups = groups
        self._entity_fields = {field for rule in self.rules for field in rule.entity_fields}
        self._policies = cedarpy.PolicySet.from_str(
            "\n".join(as_policy_set({"rule": rule.executable}) for rule in self.rules)
        )

    def rules_for(self, tool: ToolPolicy) -> list[Rule]:
        actions = {tool.action, *tool.protected.values()}
        return [rule for rule in self.rules if any(map(rule.applies_to, actions))]

    def decide(
        self, user: Principal, tool: ToolPolicy, arguments: Mapping[str, Any], find: FindRecord
    ) -> Ruling:
        """The ruling on a call, which must be allowed on each thing that it names."""
        named = [
            (action, name)
            for reference, action in tool.protected.items()
            for name in spelt_names(value_at(arguments, reference))
        ]
        deciding: list[str] = []
        for action, name in named or [(tool.action, "*")]:
            record = find(name) or Record(posixpath.normpath(name.strip()), {})
            ruling = self._ask(user, action, record, arguments)
            if not ruling.allowed:
                return ruling
            deciding += ruling.rules
        return Ruling(True, tuple(dict.fromkeys(deciding)))

    def _ask(
        self, user: Principal, action: str, record: Record, arguments: Mapping[str, Any]
    ) -> Ruling:
        principal = {"type": "User", "id": user.address.lower()}
        resource = {"type": "Record", "id": record.name}
        entities = [
            {
                "uid": principal,
                "attrs": self._value({"address": user.address, **user.attributes}),
                "parents": [{"type": "Group", "id": group} for group in user.groups],
            },
            {
                "uid": resource,
                "attrs": self._value({"id": record.name, **record.fields}, path=""),
                "parents": [],
            },
        ]
        request = {
            "principal": principal,
            "action": {"type": "Action", "id": action},
            "resource": resource,
            "context": self._value(arguments),
        }
        answer = cedarpy.is_authorized(request, self._policies, entities)
        errors = [error for error in answer.diagnostics.errors if _LACKS_FIELD not in error]
        return Ruling(
            allowed=answer.allowed and not errors,
            rules=tuple(map(self._with_names, sorted(answer.diagnostics.reasons))),
            errors=tuple(map(self._with_names, errors)),
        )

    def _value(self, value: Any, path: str | None = None) -> Any:
        """A JSON value as Cedar takes it. `path` is its place in the record, if it is in one."""
        if isinstance(value, Mapping):
            return {
                key: self._value(item, None if path is None else f"{path}.{key}".lstrip("."))
                for key, item in value.items()
                # Cedar has no null, and would take the other two for an entity and a function.
                if item is not None and key not in ("__entity", "__extn", "__expr")
            }
        if isinstance(value, list | tuple):
            return [self._value(item, path) for item in value if item is not None]
        if isinstance(value, str) and path in self._entity_fields:
            if value in self._groups:
                return {"__entity": {"type": "Group", "id": value}}
            return {"__entity": {"type": "User", "id": value.lower()}}
        return scaled(value) if type(value) in (int, float) else value

    def _with_names(self, text: str) -> str:
        """The text with our name for each rule in place of Cedar's."""
        return re.sub(
            r"\bpolicy(\d+)\b", lambda found: self.rules[int(found[1])].name, text, count=1
        )
