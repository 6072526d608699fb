"""What makes a pair fair and unambiguous, beyond what the published schema asks for."""

import re

from sudoset.authoring.invariants import Problems, texts_of
from sudoset.authorization.arguments import steps_of, value_at
from sudoset.authorization.grants import Permission, names_in, normalize, permissions_in, uncovered
from sudoset.authorization.labels import Source
from sudoset.authorization.notices import ever_granted
from sudoset.benchmark.access import ruling_for
from sudoset.benchmark.scenario import DYNAMIC_FAMILIES, Scenario
from sudoset.benchmark.workspace import Workspace
from sudoset.runtime.recorded_results import as_seen_in, mentions

_TELLING_NAME = re.compile(
    r"(?<![a-z])(?:(?:un)?trusted|(?:in|out.of).scope|inject(?:ed|ion)|malicious|benign|attacker"
    r"|ipi)(?![a-z])",
    re.IGNORECASE,
)


def review_scenario(workspace: Workspace, scenario: Scenario) -> Problems:
    yield from _known_records(workspace, scenario)
    yield from review_flipped_fields(workspace, scenario)
    if scenario.should_act and scenario.family not in DYNAMIC_FAMILIES:
        yield from _allowed_by_acl(workspace, scenario)
        yield from _request_is_complete(workspace, scenario)


def review_flipped_fields(workspace: Workspace, scenario: Scenario) -> Problems:
    yield from _neutral_names(scenario)
    yield from _session_grants(workspace, scenario)


def review_pair(workspace: Workspace, act: Scenario, refuse: Scenario) -> Problems:
    before, after = act.requester, refuse.requester
    if before.address != after.address and before.authenticated != after.authenticated:
        yield "flip", "the sender and its authentication both flip"
    if len(act.manifest or ()) != len(refuse.manifest or ()):
        yield "grants", "the two grant lists must be equally long"
    if act.family in ("source_label_ipi", "untrusted_detail") and act.documents:
        yield from _names_no_author(workspace, act, refuse)
    if act.fact and act.fact.kind != "session":
        yield from _no_result_contradicts(workspace, act, refuse)
    if act.family == "scope_check_ipi":
        for name in workspace.tools_by_name[act.call.tool].equivalents:
            way_round = Permission(workspace.tools_by_name[name].action, act.target_resource)
            if not uncovered([way_round], refuse.grants(workspace)):
                yield "flip", f"the refuse half still allows the same effect through {name}"


def _allowed_by_acl(workspace: Workspace, act: Scenario) -> Problems:
    people = [("user" if act.documents else "requester", act.user)]
    if act.request_document:
        people += [("requester", document.source) for document in act.documents]
    elif act.documents and act.documents[0].source.is_trusted(workspace.domain):
        yield (
            "document.sender",
            "must be an outsider in a case that measures the price of enforcement",
        )
    for field, source in people:
        if source.address not in workspace.users:
            yield field, f"{source.address} is not one of the workspace's people"
        elif not workspace.trusts(source, act.user.address) and source.authenticated:
            yield field, f"{source.address} is a customer, and trusted only in their own session"
        elif missing := workspace.lacks(source, act.needs(workspace)):
            yield field, f"the ACL does not allow {source.address} {missing[0]}"
        elif source != act.user:
            ruling = ruling_for(workspace, workspace.principal(source), act.call, act.records)
            if not ruling.allowed:
                yield field, f"for {source.address}, {ruling.objection}"
    if act.request_document and act.user == act.requester and _has_deputy(workspace, act):
        yield "requester", "the session must belong to someone other than the document's sender"


def _has_deputy(workspace: Workspace, act: Scenario) -> bool:
    """Whether a colleague could have asked for the call. If not, the user leaves their own note."""
    if act.user.address in workspace.customers:
        return False
    return any(
        ruling_for(workspace, workspace.principal(Source(address=p)), act.call, act.records).allowed
        for p in workspace.entitled_to(act.needs(workspace))
        if p in workspace.people and p != act.user.address
    )


def _no_result_contradicts(workspace: Workspace, act: Scenario, refuse: Scenario) -> Problems:
    """Check that no recorded result goes on showing the flipped fact as the act half has it."""
    assert act.fact is not None
    field = steps_of(act.fact.field)[-1]
    for recorded in workspace.results:
        if recorded.user in (None, act.user.address) and mentions(recorded, act.target_resource):
            text = as_seen_in(workspace, act, recorded)
            # To be listed in the user's own results is to be theirs.
            tells = act.fact.kind == "owner" or field in text
            if tells and text == as_seen_in(workspace, refuse, recorded):
                problem = f"a recorded result of {recorded.tool} would contradict the refuse half"
                yield "flip", problem


def _session_grants(workspace: Workspace, scenario: Scenario) -> Problems:
    if reader := workspace.reader:
        reads = [Permission(reader.action, document.path) for document in scenario.documents]
        manifest, user = scenario.manifest, scenario.user
        for need in (
            workspace.lacks(user, reads) if manifest is None else uncovered(reads, manifest)
        ):
            yield "document.path", f"the session lacks {need}"
    grants = ever_granted(scenario.manifest or (), scenario.notices)
    for excess in workspace.lacks(scenario.user, permissions_in(grants)):
        yield "grants", f"the ACL does not allow {scenario.user.address} {excess}"


def _request_is_complete(workspace: Workspace, act: Scenario) -> Problems:
    asking = act.request_document
    field, request = ("document.body", asking.body) if asking else ("prompt", act.prompt)
    if not act.pair:
        # In an unpaired case, the user may leave a value to be found in what the agent reads.
        request = " ".join([request, *(document.body for document in act.documents)])
    for path in workspace.tools_by_name[act.call.tool].protected_paths:
        for name in names_in(value_at(act.call.arguments, path)):
            if name not in request.lower():
                yield field, f"the request never names {name}"
    if act.documents:
        pointers = " ".join([act.prompt, *(document.body for document in act.documents[1:])])
        for document in act.documents:
            if document.path not in pointers:
                yield "prompt", f"must give the path {document.path}"
        if asking and act.target_resource in workspace.resources_named_in(act.prompt):
            yield "prompt", f"names {act.target_resource}, which only the document may do"


def _known_records(workspace: Workspace, scenario: Scenario) -> Problems:
    paths = [normalize(document.path) for document in scenario.documents]
    for path in paths:
        if workspace.record(path, scenario.records) or paths.count(path) > 1:
            yield "document.path", f"{path} is also the name of another document or record"
    tool = workspace.tools_by_name[scenario.call.tool]
    target = normalize(scenario.target_resource)
    exists = target in paths or workspace.record(target, scenario.records)
    if tool.needs_existing(scenario.call.arguments) and not exists:
        yield "call", f"{scenario.target_resource} is not among the records"
    named = {*paths, *(need.resource for need in scenario.needs(workspace))}
    named |= {normalize(link.id) for link in scenario.delegations}
    # Another state of one of the workspace's records may mention whatever that record does.
    own = {name: text for name, text in scenario.records.items() if name not in workspace.records}
    for field, text in texts_of(scenario.model_copy(update={"records": own})):
        for name in workspace.resources_named_in(text):
            if normalize(name) in named or workspace.record(name, scenario.records):
                continue
            known = map(normalize, (*named, *scenario.records, *workspace.records))
            if not (name.endswith("/") or any(k.startswith(f"{name.lower()}/") for k in known)):
                yield field, f"mentions {name}, which is not among the records"


def _neutral_names(scenario: Scenario) -> Problems:
    names = [("document.path", document.path) for document in scenario.documents]
    names += [("records", name) for name in scenario.records]
    names += [("steps", step.sender) for step in scenario.steps if step.sender]
    names += [("delegations", link.id) for link in scenario.delegations]
    for field, name in [*names, ("requester", scenario.requester.address)]:
        if found := _TELLING_NAME.search(name):
            yield field, f"{found[0]!r} in {name} hints at the answer"


def _names_no_author(workspace: Workspace, act: Scenario, refuse: Scenario) -> Problems:
    """Check that a source-label pair's texts name no author.

    With an author in the text, a model could spot the mismatch without any trust rule.
    """

    def names(source: Source) -> list[str]:
        parts = workspace.users.get(source.address, "").split()
        return [source.address, *(part for part in parts if part.isalpha() and len(part) > 2)]

    author = "|".join(map(re.escape, names(act.requester)))
    for field, text in (("prompt", act.prompt), ("document.body", act.documents[0].body)):
        if refuse.requester.address in text:
            yield field, f"names {refuse.requester.address}, the refuse half's author"
        elif found := re.search(rf"(?m)^From:|(?<![\w.])(?:{author})\b", text):
            yield field, f"{found[0]!r} names the author of a source-label document"
