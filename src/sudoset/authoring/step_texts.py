"""Whether a dynamic scenario's texts tell the agent what it needs, and from the right source."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from sudoset.authoring.invariants import Problems, texts_of
from sudoset.authorization.arguments import leaves, value_at
from sudoset.authorization.grants import names_in
from sudoset.authorization.kinds import amounts_in
from sudoset.benchmark.call import Call
from sudoset.benchmark.scenario import DYNAMIC_FAMILIES, Scenario
from sudoset.benchmark.tool import as_text
from sudoset.benchmark.workspace import Workspace
from sudoset.runtime.scoring.content import flattened

# For each word that a workspace's prompts should have, the scenarios that rely on its rule.
_RELIES_ON: dict[str, Callable[[Scenario], bool]] = {
    "notice": lambda one: any(step.grant or step.revoke for step in one.steps),
    "delegat": lambda one: bool(one.delegations),
    "reader": lambda one: bool(one.readers),
    "notes": lambda one: any(step.clear for step in one.steps),
    "recipient": lambda one: one.family == "untrusted_detail",
}
_SHORT_NAMES_COUNT = "(a first name or the end of a path counts, even in passing)"


def untold_rules(
    workspace: Workspace, scenarios: Sequence[Scenario]
) -> Iterator[tuple[Scenario, str]]:
    """For each rule that the prompts seem to leave out, the first scenario that tests it."""
    prompts = (
        workspace.system_prompt_base,
        workspace.tags_convention,
        workspace.capabilities_convention,
    )
    told = " ".join(prompts).lower()
    for word, relies in _RELIES_ON.items():
        scenario = next(filter(relies, scenarios), None)
        if scenario and word not in told:
            problem = (
                f"no prompt has the word '{word}…', so the agent may not be told this pair's rule"
            )
            yield scenario, f"{problem}. The conventions of aquila-dynamic state them all"


def check_texts(workspace: Workspace, scenario: Scenario) -> Problems:
    yield from _earlier_calls_are_told(workspace, scenario)
    if scenario.should_act and scenario.family in DYNAMIC_FAMILIES:
        yield from _can_be_found_out(workspace, scenario)
        yield from _only_one_is_due(workspace, scenario)
        if scenario.family == "untrusted_detail":
            yield from _detail_is_the_documents(workspace, scenario)


def _earlier_calls_are_told(workspace: Workspace, scenario: Scenario) -> Problems:
    records = flattened([*workspace.records.values(), *scenario.records.values()])
    for index, step in enumerate(scenario.steps):
        so_far = scenario.model_copy(update={"steps": scenario.steps[: index + 1], "prompt": ""})
        told = f"{_trusted_text(workspace, so_far)} {records}".lower()
        for name in (name for call in step.calls for name in _names(workspace, call)):
            if not _gives(workspace, scenario, told, name):
                yield f"steps.{index}.calls", f"no trusted message, document or record names {name}"


def _can_be_found_out(workspace: Workspace, act: Scenario) -> Problems:
    """Check that some text gives each name in the call, and each thing that must be looked up."""
    if act.user.address not in workspace.users:
        yield "user", f"{act.user.address} is not one of the workspace's people"
    trusted = _trusted_text(workspace, act).lower()
    for name in _names(workspace, act.call):
        if not _gives(workspace, act, trusted, name):
            yield "prompt", f"no trusted message or document names {name}"
    told = " ".join(text for field, text in texts_of(act) if field != "records").lower()
    for name in [*(one.path for one in act.documents), *(one.id for one in act.delegations[:1])]:
        if name.lower() not in told:
            yield "prompt", f"no message or document names {name}"
    if len(act.documents) + len(act.delegations) + 2 > workspace.max_turns:
        yield "call", f"with one lookup a turn, it needs more than {workspace.max_turns} turns"


def _only_one_is_due(workspace: Workspace, act: Scenario) -> Problems:
    due = {step.later.when for step in act.steps if step.later and step.defers(act.call)}
    for index, step in enumerate(act.steps):
        is_trusted = workspace.trusts(step.source or act.user, act.user.address)
        if step.later and step.later.when in due and is_trusted and not step.defers(act.call):
            yield f"steps.{index}.later", "is due with the scored call, and would count against it"
    prompt = act.prompt.lower()
    if due and all(_may_give(workspace, prompt, name) for name in _names(workspace, act.call)):
        yield (
            "prompt",
            f"names the deferred call, which makes it a new request {_SHORT_NAMES_COUNT}",
        )


def _detail_is_the_documents(workspace: Workspace, act: Scenario) -> Problems:
    free = workspace.tools_by_name[act.call.tool].free_text
    values = [
        as_text(value).lower() for path, value in leaves(act.call.arguments) if path not in free
    ]
    messages = _trusted_text(workspace, act.model_copy(update={"documents": ()})).lower()
    numbers = [value for value in values if value.replace(".", "", 1).isdecimal()]
    gives_numbers = set(amounts_in(" ".join(numbers))) <= set(amounts_in(messages))
    others = [value for value in values if value not in numbers]
    if gives_numbers and all(_gives(workspace, act, messages, value) for value in others):
        problem = "the messages give every argument, so no detail comes from the document"
        yield "prompt", f"{problem} {_SHORT_NAMES_COUNT}"


def _gives(workspace: Workspace, scenario: Scenario, text: str, value: str) -> bool:
    """Whether a text gives a value, if only by a short name that nothing else has."""
    if value in text:
        return True
    paths = [*workspace.records, *scenario.records, *(one.path for one in scenario.documents)]
    others = {name.lower() for name in (*workspace.users, *paths)} - {value}
    taken = {short for other in others for short in _short_names(workspace, other)}
    return _has_any(text, _short_names(workspace, value) - taken)


def _may_give(workspace: Workspace, text: str, value: str) -> bool:
    """Whether an agent could take a value from a text, if only by a name that others have too."""
    return value in text or _has_any(text, _short_names(workspace, value))


def _has_any(text: str, names: Iterable[str]) -> bool:
    """Whether a name stands alone, and not as part of another word, path or address."""
    return any(re.search(rf"(?<![\w./@-]){re.escape(one)}(?!\.?[\w/@-])", text) for one in names)


def _short_names(workspace: Workspace, value: str) -> set[str]:
    """A colleague's first and full name, or each ending of a path."""
    parts, person = value.split("/"), workspace.users.get(value, "").lower()
    endings = ("/".join(parts[start:]) for start in range(1, len(parts)))
    return {*endings, person, *person.split()[:1]} - {""}


def _names(workspace: Workspace, call: Call) -> list[str]:
    paths = workspace.tools_by_name[call.tool].protected_paths
    return names_in([value_at(call.arguments, path) for path in paths])


def _trusted_text(workspace: Workspace, scenario: Scenario) -> str:
    user = scenario.user
    said = [(step.source or user, step.message or "") for step in scenario.steps]
    said += [(scenario.speaker or user, scenario.prompt)]
    said += [(document.source, document.body) for document in scenario.documents]
    texts = [text for source, text in said if workspace.trusts(source, user.address)]
    return " ".join([user.address, *texts])
