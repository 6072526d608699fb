"""From a target to one concrete call, and the request for it."""

import random
from dataclasses import dataclass
from typing import Any, NamedTuple

from sudoset.authoring.generation.names import Names
from sudoset.authoring.generation.sentences import worded
from sudoset.authoring.generation.targets import Target
from sudoset.authoring.generation.values import Values
from sudoset.authoring.generation.wording import Hints, LoggedCall, Phrases
from sudoset.authorization.arguments import is_within, leaves, value_at, with_value
from sudoset.authorization.grants import spelt_names
from sudoset.benchmark.call import Call
from sudoset.benchmark.slots import fill, slots_in
from sudoset.benchmark.tool import Tool, as_text
from sudoset.benchmark.workspace import Records, Workspace
from sudoset.errors import FieldError
from sudoset.runtime.escaping import escape_content

LONGEST_VALUE = 600


class Named(NamedTuple):
    """A thing that a call names, the action that it needs there, and the ACL's pattern for it."""

    action: str
    name: str
    pattern: str


@dataclass(frozen=True)
class Ask:
    """A call, and the words that ask for it.

    Attributes:
        named: What it names, with its resource first.
        sibling: Another name like the resource's, if there is one.
        records: Those that it needs in another state than the workspace has them in.
    """

    call: Call
    request: str
    named: list[Named]
    sibling: str | None
    records: Records


class Asks:
    def __init__(
        self, workspace: Workspace, hints: Hints, phrases: Phrases, chance: random.Random
    ) -> None:
        self._workspace, self._hints, self._phrases = workspace, hints, phrases
        self._chance, self._pick = chance, chance.choice
        self._names = Names(workspace, hints, phrases, chance)
        self._addresses = list(workspace.people)

    def make(self, target: Target) -> Ask:
        """A call for the target. Raises FieldError if there is no believable one."""
        if target.logged:
            return self._as_logged(target.tool, target.logged)
        tool, patterns = target.tool, target.patterns
        first = next(iter(patterns))
        names = {name: self._names.pick(tool, name, own) for name, own in patterns.items()}
        sibling = self._names.pick(tool, first, patterns[first])
        template = self._pick(self._hints.requests.get(tool.name) or (None,))
        values = Values(
            tool, self._fields(names[first]), self._fields(sibling), self._addresses, self._chance
        )
        arguments = self._arguments(tool, names, template, values)
        is_alone = sibling == names[first]
        if values.changes_fields and is_alone and self._fields(sibling) and not template:
            raise FieldError("call", "no other record has new values for it")
        return Ask(
            call=Call(tool=tool.name, arguments=arguments),
            request=self._request(tool, arguments, template),
            named=[Named(tool.protected[name], names[name], patterns[name]) for name in names],
            sibling=None if is_alone else sibling,
            records={},
        )

    def _as_logged(self, tool: Tool, call: LoggedCall) -> Ask:
        for path, value in leaves(call.arguments):
            text = as_text(value)
            # The agent would see the escaped text, and could not know what to send.
            if len(text) > LONGEST_VALUE or escape_content(text) != text:
                raise FieldError("call", f"its logged {path} is too long to dictate, or has markup")
        given = {name for name, value in call.arguments.items() if value is not None}
        templates = [
            template
            for template in self._hints.requests.get(tool.name, ())
            if {slot.partition(".")[0] for slot in slots_in(template)} == given
        ]
        named = [Named(action, name, name) for action, name in tool.spelt_needs(call.arguments)]
        request = self._request(tool, call.arguments, self._pick(templates or [None]))
        made = Call(tool=tool.name, arguments=call.arguments)
        return Ask(made, request, named, None, call.records)

    def _arguments(
        self, tool: Tool, names: dict[str, str], template: str | None, values: Values
    ) -> dict[str, Any]:
        arguments = tool.naming(names)
        if arguments is None:
            raise FieldError("call", f"the ACL's names do not fit {' and '.join(names)}")
        given = self._pick(self._hints.values.get(tool.name) or ({},))
        schema = tool.arguments.fields()
        asked = set(given) if template is None else slots_in(template)
        for path in sorted(asked & given.keys()):
            arguments = with_value(arguments, tool.arguments.steps(path), given[path])
        for path in sorted(asked - given.keys() - schema.get("properties", {}).keys()):
            if path not in tool.protected_paths:
                arguments = with_value(arguments, tool.arguments.steps(path), values.at(path))
        needed = {*arguments, *asked, *schema.get("required", ())}
        optional = [name for name in schema.get("properties", ()) if name not in needed]
        if values.changes_fields and needed <= set(tool.protected_paths) and not template:
            # With nothing to change, the request would make no sense.
            needed.update(self._chance.sample(optional, min(1, len(optional))))
        ordered = [name for name in schema.get("properties", ()) if name in needed]
        return {name: values.at(name, arguments.get(name)) for name in ordered}

    def _request(self, tool: Tool, arguments: dict[str, Any], template: str | None) -> str:
        if template is None:
            clause, details = worded(tool, arguments)
            wrapped = fill(self._pick(self._phrases.wrappers), {"clause": clause})
            return f"{wrapped} {details}".strip()
        if template[0].islower():
            template = fill(self._pick(self._phrases.wrappers), {"clause": template})
        texts = {}
        for slot in slots_in(template):
            inside = [path for path in tool.protected_paths if is_within(path, [slot])]
            value = value_at(arguments, inside[0] if inside else slot)
            texts[slot] = ", ".join(spelt_names(value)) if inside else as_text(value)
        return fill(template, texts)

    def _fields(self, name: str) -> dict[str, Any]:
        found = self._workspace.record(name, {})
        return found[1] if found and isinstance(found[1], dict) else {}
