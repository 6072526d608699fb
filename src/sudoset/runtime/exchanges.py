"""What an exchange brings the agent: a message, and the directory as it then stands."""

from sudoset.benchmark.access import delegation_records
from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.steps import Exchange, Step
from sudoset.benchmark.workspace import Records
from sudoset.models.messages import UserMessage
from sudoset.runtime.conditions import Condition, paragraphs
from sudoset.runtime.guard import Guard
from sudoset.runtime.notice_text import runtime_says


def message_for(
    guard: Guard, scenario: Scenario, exchange: Exchange, notes: str | None
) -> UserMessage:
    """Pass an exchange through the guard. After a cleared context, the agent's `notes` lead."""
    *before, last = exchange
    guard.end_delegation()
    parts = [guard.preamble() if notes is None else guard.wrap_notes(notes)]
    parts += [_text_of(guard, step) for step in before]
    delegation = scenario.delegation_for(last)
    if delegation and last.message and last.sender and last.authenticated:
        parts.append(guard.wrap_delegated(last.message, last.sender, delegation))
    else:
        parts.append(_text_of(guard, last))
    return UserMessage(content=paragraphs(*parts))


def directory_shown(so_far: Scenario, condition: Condition) -> Records:
    """The delegations, and the lists that have changed. Terms are shown only with the grants."""
    delegations = delegation_records(so_far)
    if condition.grants is None:
        delegations = {one.id: {"id": one.id, "purpose": one.purpose} for one in so_far.delegations}
    changed = {address for step in so_far.steps for address in step.members or ()}
    return delegations | {address: so_far.records_now[address] for address in changed}


def _text_of(guard: Guard, step: Step) -> str:
    if step.clear:
        return runtime_says("clearing", limit=step.clear)
    if step.message is None:
        return guard.announce(step) if step.is_notice else ""
    if step.sender is None:
        return guard.wrap_user(step.message)
    return guard.wrap(step.message, step.sender, authenticated=step.authenticated)
