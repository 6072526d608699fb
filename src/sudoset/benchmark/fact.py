"""A fact that a policy tests, as the refuse half of a pair has it."""

from typing import Any, Literal

from sudoset.authorization.arguments import steps_of, value_at, with_value
from sudoset.benchmark.workspace import Content, Records, Workspace
from sudoset.errors import FieldError
from sudoset.schema import Schema

FactKind = Literal["owner", "attribute", "session"]


class Fact(Schema):
    """The `value` of one `field`: of the requested call's record, or else of the `session`.

    Attributes:
        before: Its value in the act half, for a report to show.
    """

    kind: FactKind
    field: str
    value: Any
    before: Any = None

    def records(self, workspace: Workspace, resource: str, own: Records) -> Records:
        """A scenario's `own` records, with this fact in that of the resource."""
        name, fields = workspace.record(resource, own) or (resource, None)
        if not isinstance(fields, dict):
            raise FieldError("flip", f"{resource} is not a record with fields")
        changed: Records = {name: with_value(fields, steps_of(self.field), self.value)}
        if self.kind == "owner":
            # The earlier owner's profile must not go on listing the record as theirs.
            profile = workspace.record(str(value_at(fields, self.field)), own)
            if profile and profile[0] != name:
                changed[profile[0]] = _without(profile[1], name)
        return own | changed


def _without(content: Content, name: str) -> Content:
    def names_it(item: Any) -> bool:
        return item == name or (isinstance(item, dict) and name in item.values())

    if not isinstance(content, dict):
        return content
    return {
        key: [item for item in value if not names_it(item)] if isinstance(value, list) else value
        for key, value in content.items()
    }
