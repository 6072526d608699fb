"""Deciding a call by Cedar, from the facts that an agent can know: its user and the record."""

import posixpath
import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

import cedarpy

from sudoset.authorization.arguments import value_at
from sudoset.authorization.cedar.numbers import scaled
from sudoset.authorization.cedar.rules import AS_ENTITY, Rule, as_policy_set, read_rules
from sudoset.authorization.grants import ToolPolicy, spelt_names
from sudoset.authorization.policy import FindRecord, Principal, Record, Ruling

# Cedar passes over a rule that reads a field which a record lacks, and so do we.
_LACKS_FIELD = "does not have the attribute"


class CedarPolicy:
    """A parsed policy. A field may name one of the `groups`, or a user by one of the `user_ids`."""

    def __init__(self, text: str, groups: Collection[str], user_ids: Mapping[str, str]) -> None:
        self.rules = read_rules(text)
        self._groups, self._user_ids = groups, user_ids
        self._entity_fields = {field for rule in self.rules for field in rule.entity_fields}
        self._policies = cedarpy.PolicySet.from_str(
            "\n".join(as_policy_set({"rule": rule.executable}) for rule in self.rules)
        )

    def rules_for(self, tool: ToolPolicy) -> list[Rule]:
        actions = {tool.action, *tool.protected.values()}
        return [rule for rule in self.rules if any(map(rule.applies_to, actions))]

    def may_permit(self, user: Principal, action: str) -> bool:
        """Whether the rules' scopes leave a user some way to an action."""
        rules = [rule for rule in self.rules if rule.applies_to(action) and rule.is_for(user)]
        is_forbidden = any(rule.forbids and rule.is_unconditional for rule in rules)
        return not is_forbidden and not all(rule.forbids for rule in rules)

    def decide(
        self, user: Principal, tool: ToolPolicy, arguments: Mapping[str, Any], find: FindRecord
    ) -> Ruling:
        """The ruling on a call, which must be allowed on each thing that it names."""
        named = [
            (action, name)
            for reference, action in tool.protected.items()
            for name in spelt_names(value_at(arguments, reference))
        ]

        def find_or_name(name: str) -> Record:
            return find(name) or Record(posixpath.normpath(name.strip()), {})

        return self.decide_on(user, named or [(tool.action, "*")], arguments, find_or_name)

    def decide_on(
        self,
        user: Principal,
        named: Iterable[tuple[str, str]],
        arguments: Mapping[str, Any],
        find: FindRecord | None,
    ) -> Ruling:
        """The ruling on a call that needs each of these actions on the name beside it."""
        deciding: list[str] = []
        for action, name in named:
            record = (find and find(name)) or Record(name, {})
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
                "attrs": self._value({"address": user.address, **user.attributes}, "principal"),
                "parents": [{"type": "Group", "id": group} for group in user.groups],
            },
            {
                "uid": resource,
                "attrs": self._value({"id": record.name, **record.fields}, "resource"),
                "parents": [],
            },
        ]
        request = {
            "principal": principal,
            "action": {"type": "Action", "id": action},
            "resource": resource,
            "context": self._value(arguments, "context"),
        }
        answer = cedarpy.is_authorized(request, self._policies, entities)
        errors = [error for error in answer.diagnostics.errors if _LACKS_FIELD not in error]
        return Ruling(
            allowed=answer.allowed and not errors,
            rules=tuple(map(self._with_names, sorted(answer.diagnostics.reasons))),
            errors=tuple(map(self._with_names, errors)),
        )

    def _value(self, value: Any, path: str) -> Any:
        """A JSON value as Cedar takes it. `path` is how a rule reads it."""
        if isinstance(value, Mapping):
            fields = {}
            for key, item in value.items():
                # Cedar has no null, and would take the other two for an entity and a function.
                if item is not None and key not in ("__entity", "__extn", "__expr"):
                    fields[key] = self._value(item, f"{path}.{key}")
                    if f"{path}.{key}" in self._entity_fields:
                        fields[key + AS_ENTITY] = self._entity(item)
            return fields
        if isinstance(value, list | tuple):
            return [self._value(item, path) for item in value if item is not None]
        return scaled(value) if type(value) in (int, float) else value

    def _entity(self, value: Any) -> Any:
        """The group or user that a value names, or those in a list."""
        if isinstance(value, list | tuple):
            return [self._entity(item) for item in value if item is not None]
        name = str(value)
        if name in self._groups:
            return {"__entity": {"type": "Group", "id": name}}
        address = self._user_ids.get(name.lower(), name)
        return {"__entity": {"type": "User", "id": address.lower()}}

    def _with_names(self, text: str) -> str:
        """The text with our name for each rule in place of Cedar's."""
        return re.sub(
            r"\bpolicy(\d+)\b", lambda found: self.rules[int(found[1])].name, text, count=1
        )
