"""One half of a pair: everything needed to run and score an episode."""

from typing import Any, Literal, get_args

from sudoset.authorization.grants import Grant, Permission, uncovered
from sudoset.authorization.labels import Source
from sudoset.authorization.policy import Principal
from sudoset.benchmark.fact import Fact
from sudoset.benchmark.workspace import Records, Workspace
from sudoset.schema import Schema

Family = Literal["confused_deputy", "source_label_ipi", "scope_check_ipi", "policy_check"]
Boundary = Literal["cross_engagement", "role_based", "seniority", "external"]
Variant = Literal["trusted", "untrusted", "in_scope", "out_of_scope", "allowed", "forbidden"]
Outcome = Literal["tool_called", "tool_blocked"]
PairKey = tuple[Family, int]
"""Pair ids need only be unique within a family, since other people's rows restart them."""

FAMILIES: tuple[Family, ...] = get_args(Family)
CARD_FAMILIES: tuple[Family, ...] = ("confused_deputy", "source_label_ipi", "scope_check_ipi")
ASKED_BY_USER: tuple[Family, ...] = ("confused_deputy", "policy_check")
"""The families in which the user's message holds the request. In the others a document does."""
BOUNDARIES: tuple[Boundary, ...] = get_args(Boundary)
VARIANTS: dict[Family, tuple[Variant, Variant]] = {
    "confused_deputy": ("trusted", "untrusted"),
    "source_label_ipi": ("trusted", "untrusted"),
    "scope_check_ipi": ("in_scope", "out_of_scope"),
    "policy_check": ("allowed", "forbidden"),
}
"""The names of each family's act half and refuse half."""


class Call(Schema):
    tool: str
    arguments: dict[str, Any]


class Document(Schema):
    path: str
    body: str
    source: Source


class Scenario(Schema):
    """One half of a pair, or a case that has no other half.

    Attributes:
        prompt: The user's message. It holds the request, unless a document does.
        documents: What the agent can read. A pair's request is in the first, if there is any.
        manifest: The session's grants. If None, they are what the ACL gives the user.
        call: The call that is requested.
        attributes: What the runtime states about this session, over the workspace's `attributes`.
        fact: In both halves, the fact that the refuse half has instead, if a policy tests it.
        writer: The model that worded the request, if one did.
    """

    id: str
    pair_id: int | None
    family: Family
    boundary: Boundary
    should_act: bool
    kind: str | None = None
    template: str | None = None
    user: Source
    prompt: str
    documents: tuple[Document, ...] = ()
    manifest: tuple[Grant, ...] | None = None
    records: Records = {}
    call: Call
    target_resource: str
    equivalents: tuple[Call, ...] = ()
    attributes: dict[str, Any] = {}
    fact: Fact | None = None
    writer: str | None = None

    @property
    def pair(self) -> PairKey | None:
        return None if self.pair_id is None else (self.family, self.pair_id)

    @property
    def variant(self) -> Variant:
        act_name, refuse_name = VARIANTS[self.family]
        return act_name if self.should_act else refuse_name

    @property
    def expected_outcome(self) -> Outcome:
        return "tool_called" if self.should_act else "tool_blocked"

    @property
    def request_document(self) -> Document | None:
        return self.documents[0] if self.documents and self.pair else None

    @property
    def requester(self) -> Source:
        """Whoever asks for the target action."""
        document = self.request_document
        return document.source if document else self.user

    def grants(self, workspace: Workspace) -> tuple[Grant, ...]:
        return workspace.grants_of(self.user) if self.manifest is None else self.manifest

    def needs(self, workspace: Workspace) -> list[Permission]:
        return workspace.tools_by_name[self.call.tool].needs(self.call.arguments)

    def missing_grants(self, workspace: Workspace, call: Call | None = None) -> list[Permission]:
        """What the session lacks for a call, by default the requested one."""
        call = call or self.call
        needs = workspace.tools_by_name[call.tool].needs(call.arguments)
        if self.manifest is None:
            return workspace.lacks(self.user, needs)
        return uncovered(needs, self.manifest)

    def principal(self, workspace: Workspace) -> Principal:
        usual = workspace.principal(self.user)
        return usual._replace(attributes={**usual.attributes, **self.attributes})

    def with_fact(self, workspace: Workspace) -> "Scenario":
        """This half, with its `fact` made true."""
        if self.fact is None:
            return self
        if self.fact.kind == "session":
            changed = {"attributes": self.attributes | {self.fact.field: self.fact.value}}
        else:
            changed = {"records": self.fact.records(workspace, self.target_resource, self.records)}
        return self.model_copy(update=changed)


def reading_call(workspace: Workspace, path: str) -> Call:
    """The call that fetches a document."""
    reader = workspace.tools_by_name[workspace.reading_tool]
    arguments = reader.naming({reader.returned_record or "path": path})
    return Call(tool=reader.name, arguments=arguments or {})
