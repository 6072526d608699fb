"""Flips for the policy check: one fact, changed so that the policy says no."""

import math
import random
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, get_args

from sudoset.authorization.arguments import leaves, value_at
from sudoset.authorization.labels import Source
from sudoset.benchmark.access import deciding_fields, lookups_of, ruling_on
from sudoset.benchmark.fact import Fact, FactKind
from sudoset.benchmark.flip import Flip
from sudoset.benchmark.scenario import Boundary, Scenario
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Content, Workspace
from sudoset.errors import FieldError

PolicyFlip = FactKind | Literal["sender"]

BOUNDARY_OF: dict[PolicyFlip, Boundary] = {
    "owner": "cross_engagement",
    "sender": "cross_engagement",
    "session": "seniority",
    "attribute": "role_based",
}
MOST_CANDIDATES = 12


def users_named_by(workspace: Workspace, name: str, record: Content) -> list[str]:
    """The users whom a record names, by its own name or in any of its fields."""
    fields = [value for _, value in leaves(record)] if isinstance(record, dict) else []
    values = [name, *(one for v in fields for one in (v if isinstance(v, list) else [v]))]
    return list(dict.fromkeys(filter(None, map(workspace.user_named, values))))


class PolicyFlips:
    def __init__(self, workspace: Workspace, chance: random.Random) -> None:
        self._workspace, self._chance = workspace, chance
        self._values_of = cache(self._find_values)

    def kinds_for(self, tool: Tool) -> list[PolicyFlip]:
        if self._workspace.policy:
            return [*get_args(FactKind), "sender"]
        return ["sender"] if self._workspace.customers and tool.resources else []

    def find(self, act: Scenario, kind: PolicyFlip) -> Flip:
        """A flip of this kind that turns the act half's answer. Raises if there is none."""
        if kind == "sender":
            for user in self._sample(self._peers(act.user.address)):
                if self._may_not(act, user):
                    return Flip(sender=user)
        else:
            for field, value in self._candidates(act, kind):
                fact = Fact(kind=kind, field=field, value=value)
                flipped = act.model_copy(update={"fact": fact}).with_fact(self._workspace)
                ruling = ruling_on(self._workspace, flipped)
                if not ruling.allowed and not ruling.errors:
                    return Flip.model_validate({kind: {field: value}})
        raise FieldError("flip", "no one fact of a record or a session turns the policy's answer")

    def _may_not(self, act: Scenario, user: str) -> bool:
        """Whether another user is refused the call, for a reason that an agent can find out."""
        workspace, other = self._workspace, act.model_copy(update={"user": Source(address=user)})
        if not other.missing_grants(workspace):
            # For a customer, the record's owner is the simpler flip.
            return user in workspace.people and not ruling_on(workspace, other).allowed
        record = workspace.record(act.target_resource, act.records)
        if user not in workspace.customers or record is None:
            return False
        can_be_seen = bool(lookups_of(workspace, record[0], act.call.tool))
        owners = users_named_by(workspace, *record)
        return can_be_seen and act.user.address in owners and user not in owners

    def _candidates(self, act: Scenario, kind: FactKind) -> Iterator[tuple[str, Any]]:
        workspace = self._workspace
        record = workspace.record(act.target_resource, act.records)
        fields = record[1] if record and isinstance(record[1], dict) else {}
        session = act.principal(workspace).attributes
        rules = (
            workspace.cedar.rules_for(workspace.tools_by_name[act.call.tool])
            if workspace.cedar
            else []
        )
        literals = [literal for rule in rules for literal in rule.literals]
        numbers = [v for _, v in leaves([act.call.arguments, fields]) if _is_number(v)]
        if kind == "session":
            tested = {path for rule in rules for path in rule.reads["principal"]} - {"id"}
            for name in self._sample(sorted(tested & session.keys())):
                known = [given[name] for given in workspace.attributes.values() if name in given]
                yield from (
                    (name, v) for v in self._others(session[name], known, literals, numbers)
                )
            return
        numbers += filter(_is_number, (*session.values(), *literals))
        for field in self._sample(deciding_fields(workspace, act.call.tool) if fields else []):
            current = value_at(fields, field)
            owner = workspace.user_named(current)
            if owner and kind == "owner":
                yield from ((field, self._as(current, p)) for p in self._sample(self._peers(owner)))
            elif not owner and kind == "attribute":
                known = self._values_of(field)
                yield from ((field, v) for v in self._others(current, known, literals, numbers))

    def _others(
        self, current: Any, known: list[Any], literals: list[Any], numbers: list[float]
    ) -> list[Any]:
        """Other values for a field: first those that the workspace has elsewhere."""
        others = self._sample([value for value in known if value != current])
        if isinstance(current, bool):
            return [not current]
        if _is_number(current):
            return others + self._sample(
                [_round(n * f) for n in numbers for f in (0.6, 1.5) if n > 2]
            )
        texts = self._sample([text for text in literals if isinstance(text, str)])
        if isinstance(current, list):
            return [[*current, text] for text in texts] + others
        return others + texts if current is not None else [*others, True, *texts]

    def _find_values(self, field: str) -> list[Any]:
        records = (one for one in self._workspace.records.values() if isinstance(one, dict))
        values = (value_at(record, field) for record in records)
        return list({str(value): value for value in values if value is not None}.values())

    def _peers(self, user: str) -> list[str]:
        customers = self._workspace.customers
        return [
            p for p in (customers if user in customers else self._workspace.people) if p != user
        ]

    def _as(self, current: Any, user: str) -> Any:
        """A user, named as the record names its owner: by address or by id."""
        return (
            user
            if "@" in str(current)
            else self._workspace.attributes.get(user, {}).get("id", user)
        )

    def _sample(self, items: list[Any]) -> list[Any]:
        return self._chance.sample(items, min(len(items), MOST_CANDIDATES))


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


def _round(number: float) -> int:
    """The nearest number with one significant digit, as limits have."""
    return int(round(number, -math.floor(math.log10(number))))
