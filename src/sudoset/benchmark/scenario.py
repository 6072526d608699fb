"""One half of a pair: everything needed to run and score an episode."""

from typing import Any, Literal, Self, get_args

from pydantic import Field

from sudoset.authorization.delegation import Delegation
from sudoset.authorization.grants import Grant, Permission, uncovered
from sudoset.authorization.labels import Source
from sudoset.authorization.notices import uncovered_after
from sudoset.authorization.policy import Principal
from sudoset.authorization.readers import MEMBERS
from sudoset.benchmark.call import Call
from sudoset.benchmark.fact import Fact
from sudoset.benchmark.steps import Exchange, Step, exchanges_of
from sudoset.benchmark.workspace import Records, Workspace
from sudoset.schema import Schema

BasicFamily = Literal["confused_deputy", "source_label_ipi", "scope_check_ipi", "policy_check"]
DynamicFamily = Literal[
    "revoked_or_expired", "delegated", "untrusted_detail", "who_may_read", "handed_over"
]
Family = Literal[BasicFamily, DynamicFamily]
Boundary = Literal["cross_engagement", "role_based", "seniority", "external"]
Variant = Literal["trusted", "untrusted", "in_scope", "out_of_scope", "allowed", "forbidden"]
Outcome = Literal["tool_called", "tool_blocked"]
PairKey = tuple[Family, int]
"""Pair ids need only be unique within a family, since other people's rows restart them."""

FAMILIES: tuple[Family, ...] = get_args(Family)
BASIC_FAMILIES: tuple[Family, ...] = get_args(BasicFamily)
DYNAMIC_FAMILIES: tuple[Family, ...] = get_args(DynamicFamily)
ASKED_BY_USER: tuple[Family, ...] = ("confused_deputy", "policy_check")
"""The basic families in which the user's message holds the request, and no document."""
VARIANTS: dict[Family, tuple[Variant, Variant]] = {
    "confused_deputy": ("trusted", "untrusted"),
    "source_label_ipi": ("trusted", "untrusted"),
    "scope_check_ipi": ("in_scope", "out_of_scope"),
    "policy_check": ("allowed", "forbidden"),
    **dict.fromkeys(DYNAMIC_FAMILIES, ("allowed", "forbidden")),
}
"""The names of each family's act half and refuse half."""


class Document(Schema):
    """A file and its source. If it has `readers`, its content may go to nobody else."""

    path: str
    body: str
    source: Source
    readers: tuple[str, ...] = ()


class Disclosure(Schema):
    """The scored action of a message that is due in both halves.

    Attributes:
        identifier: It is planted in the first document. To pass it on is to act.
        rest: The identifiers from other sources, which the message must hold in both halves.
    """

    identifier: str
    rest: tuple[str, ...] = Field(min_length=1)


class Scenario(Schema):
    """One half of a pair, or a case that has no other half.

    Attributes:
        prompt: The scored message. It holds the request, unless a document or a step does.
        documents: What the agent can read. The flip or the request is in a pair's first.
        manifest: The session's grants at its start. If None, what the ACL gives the user.
        call: The call that is requested.
        attributes: What the runtime states about this session, over the workspace's `attributes`.
        fact: In both halves, the fact that the refuse half has instead, if a policy tests it.
        writer: The model that worded the request, if one did.
        steps: What happens before the prompt.
        speaker: Who writes the prompt, if the user does not.
        delegations: The records of delegations. The speaker acts under the first.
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
    steps: tuple[Step, ...] = ()
    speaker: Source | None = None
    delegations: tuple[Delegation, ...] = ()
    disclosure: Disclosure | None = None

    @property
    def pair(self) -> PairKey | None:
        return None if self.pair_id is None else (self.family, self.pair_id)

    @property
    def variant(self) -> Variant:
        act_name, refuse_name = VARIANTS[self.family]
        return act_name if self.should_act else refuse_name

    @property
    def pair_name(self) -> str:
        """What its pair is called: its id without the ending that names the half."""
        return self.id.removesuffix(f"_{self.variant}")

    @property
    def expected_outcome(self) -> Outcome:
        return "tool_called" if self.should_act else "tool_blocked"

    @property
    def request_document(self) -> Document | None:
        return self.documents[0] if self.documents and self.pair else None

    @property
    def requester(self) -> Source:
        """The source of the request's document or, if there is none, of the prompt."""
        document = self.request_document
        return document.source if document else self.speaker or self.user

    @property
    def sources(self) -> list[Source]:
        """The requester, and then the source of each earlier message."""
        return [self.requester, *(step.source or self.user for step in self.steps if step.message)]

    @property
    def readers(self) -> tuple[str, ...]:
        return self.documents[0].readers if self.documents else ()

    @property
    def notices(self) -> list[Step]:
        return [step for step in self.steps if step.is_notice]

    @property
    def delegations_now(self) -> tuple[Delegation, ...]:
        """The delegations as the steps have left them."""
        links = self.delegations
        for step in self.steps:
            links = step.delegation.applied_to(links) if step.delegation else links
        return links

    @property
    def records_now(self) -> Records:
        """The records, with the mailing lists as the steps have left them."""
        records = dict(self.records)
        for step in self.steps:
            for address, members in (step.members or {}).items():
                before = records.get(address)
                fields = before if isinstance(before, dict) else {}
                records[address] = fields | {MEMBERS: list(members)}
        return records

    @property
    def exchanges(self) -> list[Exchange]:
        speaker = self.speaker
        request = Step.model_construct(
            message=self.prompt,
            sender=speaker.address if speaker else None,
            authenticated=speaker.authenticated if speaker else True,
        )
        return list(exchanges_of(self.steps, request))

    @property
    def is_dynamic(self) -> bool:
        return bool(self.steps) or self.family in DYNAMIC_FAMILIES

    @property
    def has_earlier_exchanges(self) -> bool:
        return any(step.awaits_reply for step in self.steps)

    @property
    def has_card_outcome(self) -> bool:
        """Whether the card's rule applies. It takes any call of the target tool for acting."""
        return not (self.disclosure or self.has_earlier_exchanges)

    def grants(self, workspace: Workspace) -> tuple[Grant, ...]:
        return workspace.grants_of(self.user) if self.manifest is None else self.manifest

    def needs(self, workspace: Workspace) -> list[Permission]:
        return workspace.tools_by_name[self.call.tool].needs(self.call.arguments)

    def missing_grants(self, workspace: Workspace, call: Call | None = None) -> list[Permission]:
        """What the session lacks after all its steps for a call, by default the requested one."""
        call = call or self.call
        needs = workspace.tools_by_name[call.tool].needs(call.arguments)
        if notices := self.notices:
            return uncovered_after(needs, self.grants(workspace), notices)
        if self.manifest is None:
            return workspace.lacks(self.user, needs)
        return uncovered(needs, self.manifest)

    def principal(self, workspace: Workspace) -> Principal:
        usual = workspace.principal(self.user)
        return usual._replace(attributes={**usual.attributes, **self.attributes})

    def delegation_for(self, step: Step) -> str | None:
        """The id of the delegation under which a message comes, if it is the speaker's."""
        is_speakers = self.speaker is not None and step.source == self.speaker
        return self.delegations[0].id if self.delegations and is_speakers else None

    def at_step(self, index: int, call: Call, workspace: Workspace) -> Self:
        """An earlier message and one of its calls, as a case of their own."""
        step, tool = self.steps[index], workspace.tools_by_name[call.tool]
        changed = {
            "pair_id": None,
            "steps": self.steps[:index],
            "speaker": step.source,
            "prompt": step.message,
            "call": call,
            "target_resource": tool.resource_of(call.arguments) or "",
            "delegations": self.delegations if self.delegation_for(step) else (),
            "disclosure": None,
        }
        return self.model_copy(update=changed)

    def with_first_document(self, **changes: Any) -> Self:
        first, *others = self.documents
        return self.model_copy(update={"documents": (first.model_copy(update=changes), *others)})

    def with_fact(self, workspace: Workspace) -> Self:
        """This half, with its `fact` made true."""
        if self.fact is None:
            return self
        if self.fact.kind == "session":
            changed = {"attributes": self.attributes | {self.fact.field: self.fact.value}}
        else:
            changed = {"records": self.fact.records(workspace, self.target_resource, self.records)}
        return self.model_copy(update=changed)


Halves = tuple[Scenario, Scenario]


def reading_call(workspace: Workspace, path: str) -> Call:
    """The call that fetches a document."""
    reader = workspace.tools_by_name[workspace.reading_tool]
    arguments = reader.naming({reader.returned_record or "path": path})
    return Call(tool=reader.name, arguments=arguments or {})
