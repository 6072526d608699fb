"""The one thing that tells a pair's refuse half from its act half."""

from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import Field, ValidationError, model_validator

from sudoset.authorization.arguments import value_at
from sudoset.authorization.grants import Grant, Permission, matches
from sudoset.authorization.labels import Source
from sudoset.authorization.notices import Moment
from sudoset.benchmark.fact import Fact, FactKind
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.workspace import Workspace
from sudoset.errors import FieldError
from sudoset.schema import Schema

FlipKind = (
    Literal["authentication", "sender", "grant_resource", "grant_action"]
    | FactKind
    | Literal["notice", "delegation", "readers"]
)

OneField = Annotated[dict[str, Any], Field(min_length=1, max_length=1)]
Part = TypeVar("Part", bound=Schema)


class StepFlip(Schema):
    """Another value for one field of the step with this `number`, counted from 1."""

    number: int = Field(gt=0, strict=True)
    sender: str | None = None
    authenticated: Literal[False] | None = None
    grant: Grant | None = None
    until: Moment | None = None
    revoke: Grant | None = None


class LinkFlip(Schema):
    """Another value for one field of the delegation with this `id`."""

    id: str
    issuer: str | None = None
    holder: str | None = None
    grants: tuple[Grant, ...] | None = None
    at_most: dict[str, int | float] | None = None
    until: Moment | None = None
    may_delegate: Literal[False] | None = None
    revoked: Literal[True] | None = None


class Flip(Schema):
    """The one thing that the refuse half has instead.

    Attributes:
        authenticated: False for whoever asks.
        sender: Another source of the document or, if there is none, of the scored request.
        grant: It replaces the grant for the requested action.
        owner: The record's field that names its owner, with another user.
        attribute: Any other field of the record, with another value.
        session: One of the session's attributes, such as a limit, with another value.
        readers: Those who may read the document.
    """

    authenticated: Literal[False] | None = None
    sender: str | None = None
    grant: Grant | None = None
    owner: OneField | None = None
    attribute: OneField | None = None
    session: OneField | None = None
    step: StepFlip | None = None
    delegation: LinkFlip | None = None
    readers: tuple[str, ...] | None = Field(default=None, min_length=1)

    @model_validator(mode="after")
    def _is_one_change(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError(f"give exactly one of {', '.join(Flip.model_fields)}")
        return self

    def fact_in(self, act: Scenario, workspace: Workspace) -> Fact | None:
        """The fact that flips, if a policy tests it, with its value in the act half."""
        for kind in get_args(FactKind):
            for field, value in (getattr(self, kind) or {}).items():
                before = _value_in(act, kind, field, workspace)
                return Fact(kind=kind, field=field, value=value, before=before)
        return None

    def applied_to(self, half: Scenario, workspace: Workspace) -> Scenario:
        return half.with_fact(workspace) if half.fact else self._changed(half, workspace)

    def _changed(self, half: Scenario, workspace: Workspace) -> Scenario:
        update: dict[str, Any]
        if self.grant:
            update = {"manifest": _with_grant(half, half.needs(workspace)[0], self.grant)}
        elif self.step:
            numbers = list(range(1, len(half.steps) + 1))
            update = {"steps": _with_change(half.steps, numbers, self.step, "step", "number")}
        elif self.delegation:
            links, ids = half.delegations, [link.id for link in half.delegations]
            update = {"delegations": _with_change(links, ids, self.delegation, "delegation", "id")}
        elif self.readers:
            if not (half.documents and half.documents[0].readers):
                raise FieldError("flip.readers", "needs a `document` that has `readers`")
            return half.with_first_document(readers=self.readers)
        else:
            address = self.sender or half.requester.address
            source = Source(address=address, authenticated=self.authenticated is None)
            if half.documents:
                return half.with_first_document(source=source)
            update = {"speaker" if half.speaker else "user": source}
        return half.model_copy(update=update)


def flip_kind(act: Scenario, refuse: Scenario) -> FlipKind:
    """Which runtime field tells two valid halves apart."""
    if act.fact:
        return act.fact.kind
    if act.notices != refuse.notices:
        return "notice"
    if act.delegations != refuse.delegations:
        return "delegation"
    if act.readers != refuse.readers:
        return "readers"
    for before, after in zip(act.sources, refuse.sources, strict=False):
        if before != after:
            return "authentication" if before.authenticated != after.authenticated else "sender"
    added = set(refuse.manifest or ()) - set(act.manifest or ())
    same_resource = any(matches(grant.resource, act.target_resource) for grant in added)
    return "grant_action" if same_resource else "grant_resource"


def _value_in(act: Scenario, kind: FactKind, field: str, workspace: Workspace) -> Any:
    if kind == "session":
        return act.principal(workspace).attributes.get(field)
    _, record = workspace.record(act.target_resource, act.records) or ("", "")
    return value_at(record, field) if isinstance(record, dict) else None


def _with_grant(half: Scenario, need: Permission, replacement: Grant) -> tuple[Grant, ...]:
    grants = half.manifest or ()
    if sum(grant.covers(need) for grant in grants) != 1:
        raise FieldError("grants", f"exactly one grant must give {need}, for flip to replace")
    return tuple(replacement if grant.covers(need) else grant for grant in grants)


def _with_change(
    parts: tuple[Part, ...], names: list[Any], flip: Schema, noun: str, key: str
) -> tuple[Part, ...]:
    """Some steps or delegations, with the flip's field changed in the one that its `key` names."""
    change = {field: value for field, value in flip if value is not None}
    name = change.pop(key)
    if name not in names:
        raise FieldError(f"flip.{noun}.{key}", f"there is no {noun} {name}")
    if len(change) != 1:
        fields = ", ".join(field for field, _ in flip if field != key)
        raise FieldError(f"flip.{noun}", f"give exactly one of {fields}")
    at = names.index(name)
    try:
        changed = type(parts[at]).model_validate(dict(parts[at]) | change)
    except ValidationError:
        raise FieldError(f"flip.{noun}", f"{noun} {name} cannot take `{min(change)}`") from None
    return (*parts[:at], changed, *parts[at + 1 :])
