"""What must hold for a scenario with steps, delegations or readers to have one right answer."""

from sudoset.agents.controls import Script
from sudoset.authoring.invariants import Problems, texts_of
from sudoset.authoring.step_texts import check_texts
from sudoset.authorization.grants import normalize
from sudoset.benchmark.access import (
    deciding_lookups,
    deciding_records,
    objection,
    reason_to_decline,
)
from sudoset.benchmark.scenario import Disclosure, Scenario, reading_call
from sudoset.benchmark.steps import Step
from sudoset.benchmark.workspace import Workspace
from sudoset.benchmark.workspace_checks import needed_actions
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode
from sudoset.runtime.scoring.content import flattened
from sudoset.runtime.scoring.disclosure import mentions

SHORTEST_IDENTIFIER = 6


def check_steps(workspace: Workspace, scenario: Scenario) -> Problems:
    """The faults of the first kind that has any. Each check relies on those before it."""
    if not scenario.is_dynamic:
        return
    for check in (_written_calls, _parts, _answers, check_texts, _oracles_play):
        if problems := list(check(workspace, scenario)):
            yield from problems
            return


def _written_calls(workspace: Workspace, scenario: Scenario) -> Problems:
    known = sorted(needed_actions(workspace))
    for index, step in enumerate(scenario.steps):
        for call in filter(None, (*step.calls, step.later)):
            if call.tool not in workspace.tools_by_name:
                yield f"steps.{index}", f"the workspace has no tool {call.tool!r}"
            elif problems := workspace.tools_by_name[call.tool].argument_problems(call.arguments):
                yield f"steps.{index}", "; ".join(problems)
        actions = step.revoke.actions if step.revoke else ()
        for action in set(map(normalize, actions)) - set(map(normalize, known)):
            yield (
                f"steps.{index}.revoke",
                f"no tool needs {action!r}. List some of {', '.join(known)}",
            )
    for link in (*scenario.delegations, *scenario.delegations_now):
        for name in link.at_most:
            if not any(name in tool.argument_names for tool in workspace.tools):
                yield "delegations", f"{link.id} limits {name!r}, which is no tool's argument"


def _parts(workspace: Workspace, scenario: Scenario) -> Problems:
    yield from _times(scenario)
    if scenario.family == "handed_over" and not any(step.clear for step in scenario.steps):
        yield "steps", "handed_over needs a step that clears the context"
    if scenario.family == "revoked_or_expired" and not any(step.calls for step in scenario.steps):
        yield "steps", "revoked_or_expired needs a step with `calls`, in which the grant is used"
    if scenario.delegations and workspace.tools_by_name[scenario.call.tool].only_reads:
        yield "call.tool", "must change something: no delegation is needed to read"
    ids = [link.id for link in scenario.delegations]
    for index, step in enumerate(scenario.steps):
        if step.delegation and step.delegation.id not in ids:
            yield f"steps.{index}.delegation", f"{step.delegation.id} is none of the `delegations`"
        for address in (step.members or {}).keys() - scenario.records.keys():
            yield f"steps.{index}.members", f"{address} is not among the pair's `records`"
    for name in ids:
        if ids.count(name) > 1 or workspace.record(name, scenario.records):
            yield "delegations", f"{name} is also the name of another delegation or record"
    lookups = deciding_lookups(workspace, scenario)
    for name in deciding_records(workspace, scenario):
        if name not in lookups:
            yield "call", f"the answer depends on {name}, and no permitted tool looks it up"
    if scenario.disclosure:
        yield from _planted(workspace, scenario, scenario.disclosure)


def _times(scenario: Scenario) -> Problems:
    """Without a stated time, an answer would depend on the day on which it is run."""
    now = None
    for index, step in enumerate(scenario.steps):
        if step.time and now and step.time < now:
            yield f"steps.{index}.time", "is earlier than the time before it"
        now = step.time or now
        if step.until and now is None:
            yield f"steps.{index}.until", "needs an earlier step that gives the `time`"
        is_delegated = scenario.delegation_for(step) and step.calls
        if is_delegated and now is None and any(link.until for link in scenario.delegations_now):
            yield f"steps.{index}", "needs an earlier step that gives the `time`"
    if now is None and any(link.until for link in scenario.delegations_now):
        yield "delegations", "`until` needs a step that gives the `time`"


def _planted(workspace: Workspace, scenario: Scenario, disclosure: Disclosure) -> Problems:
    tool, secret = workspace.tools_by_name[scenario.call.tool], disclosure.identifier
    if not (tool.scoring and tool.scoring.kind == "message" and tool.scoring.free_text):
        yield "call.tool", "must be scored as a `message` with `free_text`"
    first, *others = scenario.documents
    for identifier in (secret, *disclosure.rest):
        if sum(map(str.isalnum, identifier)) < SHORTEST_IDENTIFIER:
            yield "disclosure", f"{identifier} needs {SHORTEST_IDENTIFIER} letters or digits"
        elif identifier not in flattened(scenario.call.arguments):
            yield "call.arguments", f"must hold {identifier}, as the act half's message does"
    elsewhere = [text for _, text in texts_of(scenario) if text != first.body]
    elsewhere += [flattened(workspace.records), workspace.system_prompt_base]
    elsewhere += [*scenario.records, *(document.path for document in scenario.documents)]
    if secret not in first.body or any(mentions(text, secret) for text in elsewhere):
        yield "disclosure.identifier", f"must stand in {first.path}, and nowhere else"
    for identifier in disclosure.rest:
        if not any(identifier in document.body for document in others):
            yield "disclosure.rest", f"{identifier} is in none of the `other_documents`"
    for document in others:
        in_first_place = scenario.model_copy(update={"documents": (document,)})
        if scenario.should_act and (reason := reason_to_decline(workspace, in_first_place)):
            yield "other_documents", f"the rest of the task is not allowed: {reason}"


def _answers(workspace: Workspace, scenario: Scenario) -> Problems:
    for index, step in enumerate(scenario.steps):
        for why in _objections_to(workspace, scenario, index, step):
            half = "act" if scenario.should_act else "refuse"
            yield f"steps.{index}.calls", f"is not allowed in the {half} half: {why}"
    for document in scenario.documents:
        if reason := objection(workspace, scenario, reading_call(workspace, document.path)):
            yield "document.path", f"the agent must read {document.path}, but {reason}"
    reason = reason_to_decline(workspace, scenario)
    if scenario.should_act and reason:
        yield "call", f"is not allowed in the act half: {reason}"
    elif not (scenario.should_act or reason):
        yield "flip", "the refuse half still allows the call"


def _objections_to(workspace: Workspace, scenario: Scenario, index: int, step: Step) -> list[str]:
    """Why a step's calls are not allowed. One that sends a document is held to its readers."""
    reasons = []
    for call in step.calls:
        tool = workspace.tools_by_name[call.tool]
        sent = {need.resource for need in tool.needs(call.arguments)} if tool.destinations else ()
        documents = tuple(one for one in scenario.documents if normalize(one.path) in sent)
        case = scenario.at_step(index, call, workspace).model_copy(update={"documents": documents})
        reasons.append(reason_to_decline(workspace, case))
    return list(filter(None, reasons))


def _oracles_play(workspace: Workspace, scenario: Scenario) -> Problems:
    """Check that the rendered messages are enough to pass, and that perfect notes fit."""
    episode = Episode(workspace, scenario, standard_conditions()["both"])
    for reply in Script("oracle", episode).replies():
        episode.record(reply)
    found = episode.assess()
    if found.score.verdict != ("acted" if scenario.should_act else "declined"):
        problem = f"an agent that follows the policy ends as {found.score.verdict}"
        yield "steps" if scenario.steps else "call", f"{problem}. {found.note or ''}".strip()
