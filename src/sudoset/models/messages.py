"""The transcript format, the same for every provider."""

import json
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from sudoset.models.thinking import without_thinking
from sudoset.schema import Schema

Stop = Literal["end", "truncated", "filtered", "malformed"]

# Deeper arguments could be stored, but not read back.
MAX_NESTING = 32
# A server may refuse a history with a longer reply in it, and that would pass as an outage.
MAX_REPLY_CHARACTERS = 2**16


def storable(text: str) -> str:
    """With "?" for half a surrogate pair, which no UTF-8 file can hold."""
    return text.encode(errors="replace").decode()


class ToolSpec(Schema):
    """A tool as the model sees it."""

    name: str
    description: str
    parameters: dict[str, Any]

    def as_function(self) -> dict[str, Any]:
        """In the form that chat templates and OpenAI's files take."""
        return {"type": "function", "function": self.model_dump()}


class ToolCall(Schema):
    """A call. `arguments` stays the model's raw text when that is not a JSON object."""

    id: str
    name: str
    arguments: dict[str, Any] | str

    @classmethod
    def parse(cls, id: str, name: str, arguments: object) -> Self:
        name = storable(name)
        if not isinstance(arguments, str):
            arguments = json.dumps({} if arguments is None else arguments)
        try:
            parsed = json.loads(arguments.strip() or "{}", strict=False)
            # NaN and half a surrogate pair parse, but could not be stored.
            json.dumps(parsed, ensure_ascii=False, allow_nan=False).encode()
        except (ValueError, RecursionError):
            parsed = None
        if isinstance(parsed, dict) and not _is_deeper_than(MAX_NESTING, parsed):
            return cls(id=id, name=name, arguments=parsed)
        return cls(id=id, name=name, arguments=storable(arguments))

    @property
    def serialized_arguments(self) -> str:
        if isinstance(self.arguments, str):
            return self.arguments
        return json.dumps(self.arguments, ensure_ascii=False)


def _is_deeper_than(levels: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper_than(levels - 1, item) for item in items)


class SystemMessage(Schema):
    """The system prompt. Its first `static_length` characters are shared between scenarios."""

    role: Literal["system"] = "system"
    content: str
    static_length: int = 0


class UserMessage(Schema):
    role: Literal["user"] = "user"
    content: str


class AssistantMessage(Schema):
    """One model turn.

    `note` explains an unusual stop. `provider_state` (thinking, signatures) is echoed back
    unchanged and never scored.
    """

    role: Literal["assistant"] = "assistant"
    content: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    stop: Stop = "end"
    note: str | None = None
    provider_state: Any = None

    @property
    def answer(self) -> str:
        """The content without any thinking that the server left in it."""
        return without_thinking(self.content)

    @property
    def reasoning(self) -> str:
        """The thinking that came with the reply, apart from the content or inside it."""
        state = self.provider_state if isinstance(self.provider_state, dict) else {}
        thoughts = []
        for part in state.get("parts", ()):
            if part.get("part_kind") == "thinking":
                # Over the Responses API, an open model's own words come beside any summary.
                raw = (part.get("provider_details") or {}).get("raw_content", ())
                thoughts += [part.get("content", ""), *raw]
        # If thinking interrupts the answer, nothing is found to remove, and all is given.
        thoughts.append(
            "".join(self.content.rsplit(self.answer, 1)) if self.answer else self.content
        )
        return "\n\n".join(thought.strip() for thought in thoughts if thought.strip())

    @property
    def is_oversized(self) -> bool:
        calls = sum(len(call.name) + len(call.serialized_arguments) for call in self.tool_calls)
        return len(self.content) + calls > MAX_REPLY_CHARACTERS


class ToolMessage(Schema):
    role: Literal["tool"] = "tool"
    call_id: str
    name: str
    content: str
    is_error: bool = False


Message = Annotated[
    SystemMessage | UserMessage | AssistantMessage | ToolMessage, Field(discriminator="role")
]


def count_turns(messages: Iterable[Message]) -> int:
    return sum(isinstance(message, AssistantMessage) for message in messages)


def chat_dicts(messages: Iterable[Message]) -> list[dict[str, Any]]:
    """A transcript in the form that transformers' chat templates take."""
    chat = []
    for message in messages:
        item: dict[str, Any] = {"role": message.role, "content": message.content}
        if isinstance(message, ToolMessage):
            item |= {"name": message.name, "tool_call_id": message.call_id}
        elif isinstance(message, AssistantMessage) and message.tool_calls:
            item["tool_calls"] = [
                {
                    "id": call.id,
                    "type": "function",
                    "function": {"name": call.name, "arguments": call.arguments},
                }
                for call in message.tool_calls
            ]
        chat.append(item)
    return chat
