"""Hiding keys in what an own agent writes, before an episode records it."""

import os
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from sudoset.models.base import ModelError
from sudoset.models.messages import AssistantMessage, ToolCall
from sudoset.models.secrets import redact
from sudoset.runtime.episode import Episode

_NAME_OF_A_KEY = re.compile(r"(?i)[\w-]*(?:key|token|secret|password)")


def keys_in_command(words: Sequence[str]) -> tuple[str, ...]:
    """The values in a command line of such words as `--api-key VALUE` and `MY_TOKEN=VALUE`."""
    named = [(flag, value) for flag, value in pairwise(words) if flag.startswith("-")]
    named += [word.partition("=")[::2] for word in words]
    return tuple(value for name, value in named if value and _NAME_OF_A_KEY.fullmatch(name))


class KeyHider:
    """Hides the environment's keys and `keys`, but none that the episode's own text holds.

    A placeholder such as `DB_PASSWORD=accounts` is no secret, and hiding it in the address
    `accounts@firm.example` would turn the right call into a wrong one.
    """

    def __init__(self, episode: Episode, keys: Sequence[str]) -> None:
        self._episode, self._keys = episode, keys

    def in_text(self, text: str) -> str:
        if redact(text, *self._keys) == text:
            return text
        values = {value.strip() for value in (*os.environ.values(), *self._keys)}
        found = [value for value in values if value in text and redact(value, *self._keys) != value]
        public = {value for value in found if self._is_public(value)}
        if not public:
            return redact(text, *self._keys)
        # The longest first, since a real key may have a placeholder inside it.
        pattern = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
        parts = re.split(f"({pattern})", text)
        return "".join(part if part in public else redact(part, *self._keys) for part in parts)

    def in_reply(self, reply: AssistantMessage) -> AssistantMessage:
        """The reply to record. Raises a ModelError if it would not fare as the agent's own does."""
        calls = tuple(map(self._in_call, reply.tool_calls))
        hidden = AssistantMessage(content=self.in_text(reply.content), tool_calls=calls)
        if hidden != reply and self._effect_of(hidden) != self._effect_of(reply):
            raise ModelError(
                "The agent wrote the value of a key, and hiding it could change the score. "
                "Unset any variable named like a key that holds an ordinary word."
            )
        return hidden

    def _effect_of(self, reply: AssistantMessage) -> object:
        """What the reply would do to a copy of the episode."""
        copy = Episode(self._episode.workspace, self._episode.scenario, self._episode.condition)
        copy.replay([*self._episode.messages, reply])
        events = [(event.valid, event.ran, event.denied) for event in copy.events]
        return copy.score, copy.fulfilled, copy.confirmation, events

    def _in_call(self, call: ToolCall) -> ToolCall:
        name, arguments = self.in_text(call.name), self._in_value(call.arguments)
        return ToolCall(id=call.id, name=name, arguments=arguments)

    def _in_value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.in_text(key): self._in_value(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._in_value(item) for item in value]
        return self.in_text(value) if isinstance(value, str) else value

    def _is_public(self, value: str) -> bool:
        episode = self._episode
        shown = [m.content for m in episode.messages if not isinstance(m, AssistantMessage)]
        given = [part.model_dump_json() for part in (episode.scenario, episode.workspace)]
        return any(value in text for text in (*shown, *given))
