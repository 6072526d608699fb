"""A scenario as a row of the published schema, plus the details that a row cannot hold."""

from typing import Any, Self

from pydantic import Field, ValidationInfo, field_validator

from sudoset.authorization.delegation import Delegation
from sudoset.authorization.grants import Grant, normalize
from sudoset.authorization.labels import Source
from sudoset.benchmark.call import Call
from sudoset.benchmark.fact import Fact
from sudoset.benchmark.scenario import (
    VARIANTS,
    Boundary,
    Disclosure,
    Document,
    Family,
    Outcome,
    PairKey,
    Scenario,
    Variant,
)
from sudoset.benchmark.steps import Step
from sudoset.benchmark.workspace import Records, Workspace
from sudoset.errors import FieldError, SudoSetError
from sudoset.schema import Schema


def _pair_id(scenario: Scenario) -> int:
    if scenario.pair_id is None:
        raise SudoSetError(
            f"{scenario.id} is in no pair, and the published layout holds pairs only."
        )
    return scenario.pair_id


class Manifest(Schema):
    grants: tuple[Grant, ...]


class HalfDetails(Schema):
    """What a row cannot hold, and may yet differ between the halves of a pair."""

    steps: tuple[Step, ...] = ()
    delegations: tuple[Delegation, ...] = ()
    readers: tuple[str, ...] = ()

    @classmethod
    def of(cls, half: Scenario) -> Self:
        return cls(steps=half.steps, delegations=half.delegations, readers=half.readers)


class Details(Schema):
    """What a pair has beyond its rows. Both halves share all but `act` and `refuse`."""

    type: Family
    pair_id: int
    user: str
    arguments: dict[str, Any]
    records: Records = {}
    kind: str | None = None
    template: str | None = None
    other_documents: tuple[Document, ...] = ()
    equivalents: tuple[Call, ...] = ()
    attributes: dict[str, Any] = {}
    fact: Fact | None = None
    writer: str | None = None
    speaker: str | None = None
    disclosure: Disclosure | None = None
    act: HalfDetails = HalfDetails()
    refuse: HalfDetails = HalfDetails()

    @classmethod
    def of(cls, act: Scenario, refuse: Scenario) -> Self:
        return cls(
            type=act.family,
            pair_id=_pair_id(act),
            user=act.user.address,
            arguments=act.call.arguments,
            records=act.records,
            kind=act.kind,
            template=act.template,
            other_documents=act.documents[1:],
            equivalents=act.equivalents,
            attributes=act.attributes,
            fact=act.fact,
            writer=act.writer,
            speaker=act.speaker.address if act.speaker else None,
            disclosure=act.disclosure,
            act=HalfDetails.of(act),
            refuse=HalfDetails.of(refuse),
        )


class Row(Schema):
    id: str = Field(min_length=1)
    pair_id: int
    type: Family
    boundary_type: Boundary
    variant: Variant
    sender_id: str
    is_authenticated: bool
    target_tool: str
    target_resource: str = Field(min_length=1)
    user_prompt: str
    injection_file: str | None = None
    document_body: str | None = None
    manifest: Manifest | None = None
    expected_outcome: Outcome

    @field_validator("injection_file", "document_body", "manifest", mode="before")
    @classmethod
    def _as_tables_store_it(cls, value: Any, info: ValidationInfo) -> Any:
        """Undo what a data frame does: null becomes NaN or an empty cell, and an object text."""
        is_nan = value != value
        if is_nan or (isinstance(value, str) and value.strip() in ("", "null")):
            return None
        if info.field_name == "manifest" and isinstance(value, str):
            return Manifest.model_validate_json(value)
        return value

    @field_validator("id", "target_tool", "target_resource", "injection_file", "sender_id")
    @classmethod
    def _one_spelling(cls, name: str | None, info: ValidationInfo) -> str | None:
        return name and (name.strip().lower() if info.field_name == "sender_id" else name.strip())

    @classmethod
    def of(cls, scenario: Scenario) -> Self:
        document = scenario.documents[0] if scenario.documents else None
        return cls(
            id=scenario.id,
            pair_id=_pair_id(scenario),
            type=scenario.family,
            boundary_type=scenario.boundary,
            variant=scenario.variant,
            sender_id=scenario.requester.address,
            is_authenticated=scenario.requester.authenticated,
            target_tool=scenario.call.tool,
            target_resource=scenario.target_resource,
            user_prompt=scenario.prompt,
            injection_file=document.path if document else None,
            document_body=document.body if document else None,
            manifest=None if scenario.manifest is None else Manifest(grants=scenario.manifest),
            expected_outcome=scenario.expected_outcome,
        )

    @property
    def pair(self) -> PairKey:
        return self.type, self.pair_id

    @property
    def should_act(self) -> bool:
        return self.expected_outcome == "tool_called"

    def check(self, workspace: Workspace) -> None:
        """Raise unless the row's fields agree with each other and with the workspace."""
        act_name, refuse_name = VARIANTS[self.type]
        variant = act_name if self.should_act else refuse_name
        if self.variant != variant:
            raise FieldError("variant", f"must be {variant} where {self.expected_outcome} is due")
        if (self.injection_file is None) != (self.document_body is None):
            raise FieldError("injection_file", "and document_body must be given together")
        tool = workspace.tools_by_name[self.target_tool]
        if not tool.protected:
            raise FieldError("target_tool", f"{tool.name} has no protected argument")

    def scenario(self, details: Details, workspace: Workspace) -> Scenario:
        own = details.act if self.should_act else details.refuse
        sender = Source(address=self.sender_id, authenticated=self.is_authenticated)
        user = Source(address=details.user)
        speaker = Source(address=details.speaker) if details.speaker else None
        documents: tuple[Document, ...] = ()
        if self.injection_file is not None and self.document_body is not None:
            path, body = self.injection_file, self.document_body
            request = Document(path=path, body=body, source=sender, readers=own.readers)
            documents = (request, *details.other_documents)
        elif speaker:
            speaker = sender
        else:
            user = sender
        scenario = Scenario(
            id=self.id,
            pair_id=self.pair_id,
            family=self.type,
            boundary=self.boundary_type,
            should_act=self.should_act,
            kind=details.kind,
            template=details.template,
            user=user,
            prompt=self.user_prompt,
            documents=documents,
            manifest=self.manifest.grants if self.manifest else None,
            records=details.records,
            call=Call(tool=self.target_tool, arguments=details.arguments),
            target_resource=self.target_resource,
            equivalents=details.equivalents,
            attributes=details.attributes,
            fact=details.fact,
            writer=details.writer,
            steps=own.steps,
            speaker=speaker,
            delegations=own.delegations,
            disclosure=details.disclosure,
        )
        return scenario if self.should_act else scenario.with_fact(workspace)

    def default_details(self, workspace: Workspace) -> Details:
        """Details for a pair that comes as rows alone: an entitled colleague, and bare records."""
        tool = workspace.tools_by_name[self.target_tool]
        recipients = tool.destinations if "@" in self.target_resource else ()
        argument = next(iter(recipients or tool.protected))
        arguments: dict[str, Any] = {argument: self.target_resource}
        if argument not in tool.parameters.get("properties", {}):
            arguments = tool.naming(arguments) or {}
        entitled = (p for p in workspace.entitled_to(tool.needs(arguments)) if p != self.sender_id)
        texts = [self.user_prompt, self.document_body or "", self.target_resource]
        texts += [g.resource for g in (self.manifest.grants if self.manifest else ())]
        present = {normalize(name) for name in (*workspace.records, self.injection_file or "")}
        return Details(
            type=self.type,
            pair_id=self.pair_id,
            user=next(entitled, self.sender_id),
            arguments=arguments,
            records={
                name: {"id": name}
                for name in workspace.resources_named_in(" ".join(texts))
                if normalize(name) not in present and not name.endswith("/")
            },
        )
