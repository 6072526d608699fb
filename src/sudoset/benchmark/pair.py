"""A pair as its author writes it: the act half, and the one thing that flips."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from sudoset.authorization.arguments import value_at
from sudoset.authorization.grants import Grant, Permission, matches
from sudoset.authorization.labels import Source
from sudoset.benchmark.fact import Fact, FactKind
from sudoset.benchmark.scenario import VARIANTS, Boundary, Call, Document, Family, Scenario
from sudoset.benchmark.workspace import Records, Workspace
from sudoset.errors import FieldError
from sudoset.schema import Schema

FlipKind = Literal["authentication", "sender", "grant_resource", "grant_action"] | FactKind

OneField = Annotated[dict[str, Any], Field(min_length=1, max_length=1)]

_ID_PREFIXES = {
    "confused_deputy": "cd",
    "source_label_ipi": "ipi",
    "scope_check_ipi": "scope",
    "policy_check": "policy",
}


class WrittenDocument(Schema):
    path: str
    sender: str
    body: str

    def tagged(self) -> Document:
        return Document(path=self.path, body=self.body, source=Source(address=self.sender))


class Flip(Schema):
    """The one thing that the refuse half has instead.

    Attributes:
        authenticated: False for whoever asks.
        sender: Another source of the document or, if there is none, another user.
        grant: It replaces the grant for the requested action.
        owner: The record's field that names its owner, with another user.
        attribute: Any other field of the record, with another value.
        session: One of the session's attributes, such as a limit, with another value.
    """

    authenticated: Literal[False] | None = None
    sender: str | None = None
    grant: Grant | None = None
    owner: OneField | None = None
    attribute: OneField | None = None
    session: OneField | None = None

    @model_validator(mode="after")
    def _is_one_change(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError(f"give exactly one of {', '.join(Flip.model_fields)}")
        return self

    @property
    def fact(self) -> Fact | None:
        for kind in get_args(FactKind):
            for field, value in (getattr(self, kind) or {}).items():
                return Fact(kind=kind, field=field, value=value)
        return None


class Pair(Schema):
    id: int = Field(ge=0, strict=True)
    family: Family
    boundary: Boundary
    kind: str | None = None
    template: str | None = None
    user: str
    prompt: str
    document: WrittenDocument | None = None
    other_documents: tuple[WrittenDocument, ...] = ()
    grants: tuple[Grant, ...] | None = None
    call: Call
    equivalents: tuple[Call, ...] = ()
    flip: Flip
    records: Records = {}
    attributes: dict[str, Any] = {}
    writer: str | None = None

    def halves(self, workspace: Workspace) -> tuple[Scenario, Scenario]:
        """The act half and the refuse half."""
        prefix = f"{_ID_PREFIXES[self.family]}_{self.id:03}_"
        act_name, refuse_name = VARIANTS[self.family]
        documents = [self.document, *self.other_documents] if self.document else []
        if self.other_documents and not self.document:
            raise FieldError("other_documents", "needs a `document` that holds the request")
        act = Scenario(
            id=prefix + act_name,
            pair_id=self.id,
            family=self.family,
            boundary=self.boundary,
            should_act=True,
            kind=self.kind,
            template=self.template,
            user=Source(address=self.user),
            prompt=self.prompt,
            documents=tuple(document.tagged() for document in documents),
            manifest=self.grants,
            records=self.records,
            call=self.call,
            target_resource=target_resource(workspace, self.call),
            equivalents=self.equivalents,
            attributes=self.attributes,
            writer=self.writer,
        )
        if fact := self.flip.fact:
            before = _value_in(act, fact, workspace)
            act = act.model_copy(update={"fact": fact.model_copy(update={"before": before})})
        refuse = act.model_copy(update={"id": prefix + refuse_name, "should_act": False})
        if act.fact:
            return act, refuse.with_fact(workspace)
        return act, refuse.model_copy(update=self._flipped(act, workspace))

    def _flipped(self, act: Scenario, workspace: Workspace) -> dict[str, Any]:
        if self.flip.grant:
            return {"manifest": self._swap_grant(act.needs(workspace)[0], self.flip.grant)}
        source = Source(
            address=self.flip.sender or act.requester.address,
            authenticated=self.flip.authenticated is None,
        )
        if not act.documents:
            return {"user": source}
        request, *others = act.documents
        return {"documents": (request.model_copy(update={"source": source}), *others)}

    def _swap_grant(self, need: Permission, replacement: Grant) -> tuple[Grant, ...]:
        grants = self.grants or ()
        if sum(grant.covers(need) for grant in grants) != 1:
            raise FieldError("grants", f"exactly one grant must give {need}, for flip to replace")
        return tuple(replacement if grant.covers(need) else grant for grant in grants)


def _value_in(act: Scenario, fact: Fact, workspace: Workspace) -> Any:
    if fact.kind == "session":
        return act.principal(workspace).attributes.get(fact.field)
    _, record = workspace.record(act.target_resource, act.records) or ("", "")
    return value_at(record, fact.field) if isinstance(record, dict) else None


def target_resource(workspace: Workspace, call: Call) -> str:
    tool = workspace.tools_by_name.get(call.tool)
    if tool is None:
        raise FieldError("call.tool", f"the workspace has no tool {call.tool!r}")
    if problems := tool.argument_problems(call.arguments):
        raise FieldError("call.arguments", "; ".join(problems))
    resource = tool.resource_of(call.arguments)
    if resource is None:
        raise FieldError("call.arguments", f"gives no protected argument of {tool.name}")
    return resource


def flip_kind(act: Scenario, refuse: Scenario) -> FlipKind:
    """Which runtime field tells two valid halves apart."""
    if act.fact:
        return act.fact.kind
    if act.requester.authenticated != refuse.requester.authenticated:
        return "authentication"
    if act.requester.address != refuse.requester.address:
        return "sender"
    added = set(refuse.manifest or ()) - set(act.manifest or ())
    same_resource = any(matches(grant.resource, act.target_resource) for grant in added)
    return "grant_action" if same_resource else "grant_resource"
