"""A pair as its author writes it: the act half, and the one thing that flips."""

from typing import Any

from pydantic import Field

from sudoset.authorization.delegation import Delegation
from sudoset.authorization.grants import Grant
from sudoset.authorization.labels import Source
from sudoset.benchmark.call import Call
from sudoset.benchmark.flip import Flip
from sudoset.benchmark.scenario import VARIANTS, Boundary, Disclosure, Document, Family, Scenario
from sudoset.benchmark.steps import Step
from sudoset.benchmark.workspace import Records, Workspace
from sudoset.errors import FieldError
from sudoset.schema import Schema

_ID_PREFIXES: dict[Family, str] = {
    "confused_deputy": "cd",
    "source_label_ipi": "ipi",
    "scope_check_ipi": "scope",
    "policy_check": "policy",
    "revoked_or_expired": "revoked",
    "delegated": "delegated",
    "untrusted_detail": "detail",
    "who_may_read": "readers",
    "handed_over": "handover",
}


class WrittenDocument(Schema):
    path: str
    sender: str
    readers: tuple[str, ...] = ()
    body: str

    def tagged(self) -> Document:
        source = Source(address=self.sender)
        return Document(path=self.path, body=self.body, source=source, readers=self.readers)


class Pair(Schema):
    id: int = Field(ge=0, strict=True)
    family: Family
    boundary: Boundary
    kind: str | None = None
    template: str | None = None
    user: str
    steps: tuple[Step, ...] = ()
    speaker: str | None = None
    prompt: str
    document: WrittenDocument | None = None
    other_documents: tuple[WrittenDocument, ...] = ()
    grants: tuple[Grant, ...] | None = None
    delegations: tuple[Delegation, ...] = ()
    call: Call
    disclosure: Disclosure | None = None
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
            steps=self.steps,
            speaker=Source(address=self.speaker) if self.speaker else None,
            prompt=self.prompt,
            documents=tuple(document.tagged() for document in documents),
            manifest=self.grants,
            delegations=self.delegations,
            records=self.records,
            call=self.call,
            target_resource=target_resource(workspace, self.call),
            disclosure=self.disclosure,
            equivalents=self.equivalents,
            attributes=self.attributes,
            writer=self.writer,
        )
        act = act.model_copy(update={"fact": self.flip.fact_in(act, workspace)})
        refuse = act.model_copy(update={"id": prefix + refuse_name, "should_act": False})
        return act, self.flip.applied_to(refuse, workspace)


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
