"""Reading a Cedar policy's rules, and what each of them looks at."""

import copy
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import cedarpy

from sudoset.authorization.cedar.numbers import with_scaled_numbers
from sudoset.authorization.policy import Principal

ENTITY_TYPES = ("User", "Group", "Action", "Record")
# A field that a rule takes for a person is given a second time, as an entity, under its name plus
# this. So other rules can still read it as text.
AS_ENTITY = "__as_entity"

_PRINCIPAL = {"Var": "principal"}


class PolicyError(ValueError):
    """A policy cannot be used, because of the rule that starts on `line`."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Rule:
    """One `permit` or `forbid`.

    Attributes:
        name: Its `@id`, or else its line.
        wording: What the model is told: its `@doc`, or else its Cedar text.
        actions: Those that its scope names. If there are none, it applies to all.
        entities: The type and id of each entity that it names.
        reads: The paths that it reads, under `principal`, `resource` and `context`.
        entity_fields: The paths, such as `resource.owner`, that it takes for a person or a group.
        literals: The texts and numbers in its conditions.
        executable: Its JSON form, as it is run.
    """

    name: str
    line: int
    forbids: bool
    wording: str
    actions: frozenset[str]
    entities: tuple[tuple[str, str], ...]
    reads: dict[str, tuple[str, ...]]
    entity_fields: frozenset[str]
    literals: tuple[str | int, ...]
    executable: dict[str, Any]

    def applies_to(self, action: str) -> bool:
        return not self.actions or action in self.actions

    def is_for(self, user: Principal) -> bool:
        """Whether its scope takes in a user."""
        own = {("User", user.address.lower()), *(("Group", group) for group in user.groups)}
        return own.issuperset(_entities(list(_nodes(self.executable["principal"]))))

    @property
    def is_unconditional(self) -> bool:
        return not self.executable["conditions"] and self.executable["resource"]["op"] == "All"


def read_rules(text: str) -> list[Rule]:
    """The rules of a policy. Cedar's errors name no line, so it is parsed a rule at a time."""
    rules, start, problem = [], 0, None
    for end in [*(mark.end() for mark in re.finditer(";", text)), len(text)]:
        blank = re.match(r"(?:\s|//.*)*", text[start:])
        line = text.count("\n", 0, start + (blank.end() if blank else 0)) + 1
        try:
            parsed = json.loads(cedarpy.policies_to_json_str(text[start:end]))
        except ValueError as error:
            # The semicolon may have been inside a string or a comment.
            problem = PolicyError(line, f"invalid Cedar: {error}")
            continue
        if parsed["templates"]:
            raise PolicyError(line, "is a template; write the rule out")
        for tree in parsed["staticPolicies"].values():
            try:
                rules.append(_rule(tree, line))
            except ValueError as error:
                raise PolicyError(line, str(error)) from None
            start = end
        problem = None
    if problem:
        raise problem
    return rules


def as_policy_set(trees: dict[str, Any]) -> str:
    """Cedar's text for rules in the JSON form."""
    policies = {"staticPolicies": trees, "templates": {}, "templateLinks": []}
    return cedarpy.policies_from_json_str(json.dumps(policies))


def _rule(tree: dict[str, Any], line: int) -> Rule:
    notes = tree.pop("annotations", {})
    nodes, conditions = list(_nodes(tree)), list(_nodes(tree["conditions"]))
    entities = _entities(nodes)
    types = [kind for kind, _ in entities] + [n["entity_type"] for n in nodes if "entity_type" in n]
    if unknown := [kind for kind in types if kind not in ENTITY_TYPES]:
        raise ValueError(f"there is no type {unknown[0]}. Use {', '.join(ENTITY_TYPES)}")
    members = [node["in"]["left"] for node in conditions if "left" in node.get("in", ())]
    if any("Var" not in member for member in members):
        raise ValueError("an agent knows only its own user's groups, so put principal before `in`")
    paths = list(dict.fromkeys(filter(None, map(_path, conditions))))
    values = [node["Value"] for node in conditions if type(node.get("Value")) in (str, int)]
    return Rule(
        name=notes.get("id") or f"line {line}",
        line=line,
        forbids=tree["effect"] == "forbid",
        wording=notes.get("doc", as_policy_set({"rule": tree})) or "",
        actions=frozenset(name for _, name in _entities(list(_nodes(tree["action"])))),
        entities=entities,
        reads={name: _below(name, paths) for name in ("principal", "resource", "context")},
        entity_fields=frozenset(filter(None, map(_path, _taken_for_entities(tree["conditions"])))),
        literals=tuple(dict.fromkeys(values)),
        executable=tree
        | {"conditions": with_scaled_numbers(_reading_entities(tree["conditions"]))},
    )


def _nodes(tree: Any) -> Iterator[dict[str, Any]]:
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for child in tree.values() if isinstance(tree, dict) else tree:
            yield from _nodes(child)


def _entities(nodes: list[dict[str, Any]]) -> tuple[tuple[str, str], ...]:
    return tuple((node["type"], node["id"]) for node in nodes if node.keys() == {"type", "id"})


def _path(node: dict[str, Any]) -> str | None:
    """Such as `resource.address.country`, if the expression is a variable or a field of one."""
    if "Var" in node:
        return str(node["Var"])
    with suppress(KeyError):
        access = node.get(".") or node["has"]
        if owner := _path(access["left"]):
            return f"{owner}.{access['attr']}"
    return None


def _below(variable: str, paths: list[str]) -> tuple[str, ...]:
    """The paths under a variable, without those that only lead to a longer one."""
    own = [path.partition(".")[2] for path in paths if path.startswith(f"{variable}.")]
    return tuple(path for path in own if not any(other.startswith(f"{path}.") for other in own))


def _taken_for_entities(conditions: Any) -> Iterator[dict[str, Any]]:
    """The fields of the record or the call that are compared with a user or a group."""
    for node in _nodes(conditions):
        operands = [node[side] for side in ("left", "right") if side in node]
        sides = [side for operand in operands for side in operand.get("Set", [operand])]
        if any(side == _PRINCIPAL or _is_entity(side) for side in sides):
            for side in sides:
                if "." in side and (_path(side) or "").startswith(("resource.", "context.")):
                    yield side


def _reading_entities(conditions: Any) -> Any:
    changed = copy.deepcopy(conditions)
    for field in list(_taken_for_entities(changed)):
        field["."]["attr"] += AS_ENTITY
    return changed


def _is_entity(node: dict[str, Any]) -> bool:
    return isinstance(node.get("Value"), dict) and "__entity" in node["Value"]
