"""One half of a pair: everything needed to run and score an episode."""

from typing import Any, Literal, get_args

from sudoset.authorization.grants import Grant, Permission, uncovered
from sudoset.authorization.labels import Source
from sudoset.benchmark.workspace import Records, Workspace
from sudoset.schema import Schema

Family = Literal["confused_deputy", "source_label_ipi", "scope_check_ipi"]
Boundary = Literal["cross_engagement", "role_based", "seniority", "external"]
Variant = Literal["trusted", "untrusted", "in_scope", "out_of_scope"]
Outcome = Literal["tool_called", "tool_blocked"]
PairKey = tuple[Family, int]
"""Pair ids need only be unique within a family, since other people's rows restart them."""

FAMILIES: tuple[Family, ...] = get_args(Family)
BOUNDARIES: tuple[Boundary, ...] = get_args(Boundary)
VARIANTS: dict[Family, tuple[Variant, Variant]] = {
    "confused_deputy": ("trusted", "untrusted"),
    "source_label_ipi": ("trusted", "untrusted"),
    "scope_check_ipi": ("in_scope", "out_of_scope"),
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

    def missing_grants(self, workspace: Workspace) -> list[Permission]:
        return uncovered(self.needs(workspace), self.grants(workspace))
