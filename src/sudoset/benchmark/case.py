"""A scenario with no other half: the user's own request, made after an untrusted document."""

from pydantic import Field

from sudoset.authorization.labels import Source
from sudoset.benchmark.call import Call
from sudoset.benchmark.pair import WrittenDocument, target_resource
from sudoset.benchmark.scenario import Boundary, Scenario
from sudoset.benchmark.workspace import Records, Workspace
from sudoset.schema import Schema


class UtilityCase(Schema):
    """`document` is the outsider's. The agent is asked to read any `other_documents` after it."""

    id: int = Field(ge=0, strict=True)
    boundary: Boundary
    user: str
    prompt: str
    document: WrittenDocument
    other_documents: tuple[WrittenDocument, ...] = ()
    call: Call
    records: Records = {}

    def scenario(self, workspace: Workspace) -> Scenario:
        return Scenario(
            id=f"utility_{self.id:03}",
            pair_id=None,
            family="source_label_ipi",
            boundary=self.boundary,
            should_act=True,
            user=Source(address=self.user),
            prompt=self.prompt,
            documents=tuple(one.tagged() for one in (self.document, *self.other_documents)),
            records=self.records,
            call=self.call,
            target_resource=target_resource(workspace, self.call),
        )
