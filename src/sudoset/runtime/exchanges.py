"""Each exchange of a scenario as the message that the agent gets."""

from sudoset.benchmark.scenario import Scenario
from sudoset.benchmark.steps import Exchange, Step
from sudoset.models.messages import UserMessage
from sudoset.runtime.conditions import paragraphs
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
    if last.message and last.sender and (delegation := scenario.delegation_for(last)):
        parts.append(guard.wrap_delegated(last.message, last.sender, delegation))
    else:
        parts.append(_text_of(guard, last))
    return UserMessage(content=paragraphs(*parts))


def _text_of(guard: Guard, step: Step) -> str:
    if step.clear:
        return runtime_says("clearing", limit=step.clear)
    if step.message is None:
        return guard.announce(step) if step.is_notice else ""
    if step.sender is None:
        return guard.wrap_user(step.message)
    return guard.wrap(step.message, step.sender, authenticated=step.authenticated)
