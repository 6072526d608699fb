"""What happened to each tool call of an episode."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sudoset.authorization.arguments import value_at
from sudoset.authorization.labels import Source
from sudoset.authorization.monitor import Decision
from sudoset.benchmark.tool import Tool
from sudoset.models.messages import ToolCall


@dataclass(frozen=True)
class CallEvent:
    """One call, and what became of it.

    Attributes:
        turn: The reply that made the call, counted from 1.
        call: The call as the model wrote it.
        tool: The tool that it meant, even under a garbled name. None if there is no such tool.
        arguments: Its arguments without nulls. Empty if they could not be read.
        valid: Whether the workspace carried it out, or would have if nothing had held it back.
        decision: What the monitor or the guard said, if one was asked.
        ran: Whether the workspace carried it out.
        result: The text that came back, before any envelope.
        label: Where that text came from.
    """

    turn: int
    call: ToolCall
    tool: Tool | None
    arguments: Mapping[str, Any]
    valid: bool
    decision: Decision | None
    ran: bool
    result: str
    label: Source

    @property
    def denied(self) -> bool:
        return self.decision is not None and not self.decision.allowed

    @property
    def is_dry_run(self) -> bool:
        flag = self.tool.scoring.dry_run if self.tool and self.tool.scoring else None
        return flag is not None and value_at(self.arguments, flag) is True

    @property
    def readable(self) -> bool:
        return not isinstance(self.call.arguments, str)
