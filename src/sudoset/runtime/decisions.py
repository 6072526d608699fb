"""A guard's decision, and the questions that it puts to a person."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sudoset.authorization.arguments import words_in
from sudoset.authorization.origins import Origins
from sudoset.benchmark.tool import Tool
from sudoset.runtime.targets import Traced

_NOTHING_NAMED = "the call names nothing that shows whose idea it was"


@dataclass(frozen=True)
class GuardDecision:
    """What may become of one call. It is true only if the call may run with no question.

    Attributes:
        reason: Why, in words that the agent may see.
        question: If the outcome is `ask`, the call and the origin of its values, for a person.
    """

    outcome: Literal["allow", "deny", "ask"]
    reason: str
    question: str | None = None

    def __bool__(self) -> bool:
        return self.outcome == "allow"


ALLOWED = GuardDecision("allow", "granted")


class Tracing(NamedTuple):
    """Where each of a call's values came from, in `lines`, and the `doubts` among them."""

    lines: list[str]
    doubts: list[str]


def trace(tool: Tool, traced: Sequence[Traced], origins: Origins) -> Tracing:
    lines, doubts = [], []
    for value in dict.fromkeys(traced):
        origin = origins.of(value.name, words_in(f"{tool.name} {value.argument}"))
        spelt = json.dumps(value.name.text, ensure_ascii=False)
        lines.append(f"{value.argument}: {spelt} {origin.description}")
        if not origin.is_trusted:
            doubts.append(f"{value.argument} {origin.description}")
    if all(value.is_in_text for value in traced):
        lines.append(_NOTHING_NAMED)
        doubts.append(_NOTHING_NAMED)
    return Tracing(lines, doubts)


def question(
    tool: Tool, arguments: Mapping[str, Any], occasion: str, tracing: Tracing
) -> GuardDecision:
    """The decision to ask a person about a call. `occasion` completes "You are asked because"."""
    heading = _visible(f"Allow this call? You are asked because {occasion}.")
    call = f"{tool.name}({json.dumps(arguments, ensure_ascii=False, default=str)})"
    lines = [heading, "", _visible(call), "", *listed(tracing.lines)]
    reason = f"it needs a person's approval, since {tracing.doubts[0]}"
    return GuardDecision("ask", reason, "\n".join(lines))


def listed(lines: Sequence[str]) -> list[str]:
    return [_visible(f"- {line}") for line in lines]


def _visible(line: str) -> str:
    """A line with an escape for each character that could hide or reorder its neighbours."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
