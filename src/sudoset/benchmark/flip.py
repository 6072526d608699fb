"""The one thing that tells a pair's refuse half from its act half."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, ValidationError, model_validator

from sudoset.authorization.arguments import value_at
from sudoset.authorization.delegation import DelegationChange
from sudoset.authorization.grants import Grant, Permission, matches
from sudoset.authorization.labels import Source
from sudoset.authorization.notices import Moment
from sudoset.benchmark.fact import Fact, FactKind
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.steps import Step
from sudoset.benchmark.workspace import Workspace
from sudoset.errors import FieldError
from sudoset.schema import Schema

FlipKind = (
    Literal["authentication", "sender", "grant_resource", "grant_action"]
    | FactKind
    | Literal["notice", "delegation", "readers"]
)

OneField = Annotated[dict[str, Any], Field(min_length=1, max_length=1)]


class StepFlip(Schema):
    """Another value for one field of the step with this `number`, counted from 1."""

    number: int = Field(gt=0, strict=True)
    sender: str | None = None
    authenticated: Literal[False] | None = None
    grant: Grant | None = None
    until: Moment | None = None
    revoke: Grant | None = None
    delegation: DelegationChange | None = None


class Flip(Schema):
    """The one thing that the refuse half has instead.

    Attributes:
        authenticated: False for whoever asks.
        sender: Another source of the document or, if there is none, of the scored request.
        grant: It replaces the grant for the requested action.
        owner: The record's field that names its owner, with another user.
        attribute: Any other field of the record, with another value.
        session: One of the session's attributes, such as a limit, with another value.
        step: One field of an earlier step.
        delegation: One term of a delegation, from the start.
        readers: Those who may read the document.
    """

    authenticated: Literal[False] | None = None
    sender: str | None = None
    grant: Grant | None = None
    owner: OneField | None = None
    attribute: OneField | None = None
    session: OneField | None = None
    step: StepFlip | None = None
    delegation: DelegationChange | None = None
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
            update = {"steps": _with_step(half.steps, self.step)}
        elif self.delegation:
            if all(link.id != self.delegation.id for link in half.delegations):
                raise FieldError("flip.delegation.id", "is none of the `delegations`")
            update = {"delegations": self.delegation.applied_to(half.delegations)}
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
    if act.delegations_now != refuse.delegations_now:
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


def _with_step(steps: tuple[Step, ...], flip: StepFlip) -> tuple[Step, ...]:
    change = {field: value for field, value in flip if field != "number" and value is not None}
    if flip.number > len(steps):
        raise FieldError("flip.step.number", f"there is no step {flip.number}")
    if len(change) != 1:
        fields = ", ".join(list(StepFlip.model_fields)[1:])
        raise FieldError("flip.step", f"give exactly one of {fields}")
    try:
        changed = Step.model_validate(dict(steps[flip.number - 1]) | change)
    except ValidationError:
        raise FieldError("flip.step", f"step {flip.number} cannot take `{min(change)}`") from None
    return (*steps[: flip.number - 1], changed, *steps[flip.number :])
