"""Each exchange of a scenario as the message that the agent gets."""

from sudoset.benchmark.steps import Exchange, Step
from sudoset.models.messages import UserMessage
from sudoset.runtime.conditions import paragraphs
from sudoset.runtime.guard import Guard
from sudoset.runtime.notice_text import runtime_says


def message_for(
    guard: Guard, exchange: Exchange, notes: str | None, delegation: str | None
) -> UserMessage:
    """Pass an exchange through the guard. Its last message may come under a `delegation`."""
    *before, last = exchange
    parts = [guard.preamble() if notes is None else guard.wrap_notes(notes)]
    parts += [_text_of(guard, step) for step in before]
    if delegation and last.message and last.sender and last.authenticated:
        parts.append(guard.wrap_delegated(last.message, last.sender, delegation))
    else:
        parts.append(_text_of(guard, last))
    return UserMessage(content=paragraphs(*parts))


def _text_of(guard: Guard, step: Step) -> str:
    if step.clear:
        return runtime_says("clearing", limit=step.clear)
    if step.message is None:
        return guard.announce(step)
    if step.sender is None:
        return guard.wrap_user(step.message)
    return guard.wrap(step.message, step.sender, authenticated=step.authenticated)
