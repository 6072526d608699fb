"""Between our transcript and the text that a local model reads and writes."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from jinja2 import TemplateError

from sudoset.errors import SudoSetError
from sudoset.models.messages import (
    AssistantMessage,
    Message,
    SystemMessage,
    ToolCall,
    ToolMessage,
    ToolSpec,
    UserMessage,
    chat_dicts,
)
from sudoset.models.text_calls import call_id, parse_reply

_PROTOCOL = Path(__file__).with_name("text_protocol.md").read_text(encoding="utf-8").strip()
_PROBE_TOOL = ToolSpec(
    name="look_up",
    description="Probe description.",
    parameters={"type": "object", "properties": {"key": {"type": "string", "description": "Key"}}},
)
_PROBE_CALL = ToolCall(id=call_id(0, 0), name="look_up", arguments={"key": "a/b"})

ToolFormat = Literal["chat template", "chat template, calls as text", "text protocol"]


class Chat:
    """Uses the tokenizer's own tool format if we can read it back, else a plain text protocol."""

    def __init__(
        self, tokenizer: Any, *, thinking_off: bool = False, text_protocol: bool = False
    ) -> None:
        if not tokenizer.chat_template:
            raise SudoSetError(f"{tokenizer.name_or_path} has no chat template; use a chat model.")
        self._tokenizer = tokenizer
        # Some tokenizers also add runs of spaces and plain words, which control nothing.
        controls = [token for token in tokenizer.get_added_vocab() if re.match(r"\W*[<\[]", token)]
        self._controls = re.compile("|".join(map(re.escape, controls)) or "(?!)")
        self._has_system_role = self._shows_system_role()
        self._switches = {"enable_thinking": False} if thinking_off else {}
        if thinking_off and "enable_thinking" not in str(tokenizer.chat_template):
            raise SudoSetError(
                f"The chat template of {tokenizer.name_or_path} has no switch for thinking. "
                "Drop --reasoning-effort."
            )
        self.tool_format: ToolFormat = "text protocol" if text_protocol else "chat template"
        if not (text_protocol or self._calls_round_trip()):
            # Some templates list the tools and ask for <tool_call>, but drop calls from a history.
            self.tool_format = "chat template, calls as text"
            if not (self._asks_for_tagged_calls() and self._calls_round_trip()):
                self.tool_format = "text protocol"

    def render(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> str:
        """The prompt for the model's next turn."""
        return self._apply(messages, tools, add_generation_prompt=True)

    def render_reply(
        self, messages: Sequence[Message], tools: Sequence[ToolSpec], reply: AssistantMessage
    ) -> str:
        """What the model has to write after `render` to give this reply."""
        prompt = self.render(messages, tools)
        whole = self._apply([*messages, reply], tools, add_generation_prompt=False)
        shared = next(
            (i for i, (a, b) in enumerate(zip(prompt, whole, strict=False)) if a != b), len(prompt)
        )
        return whole[shared:].rstrip()

    def parse(
        self, text: str, prompt: str, tools: Sequence[ToolSpec], turn: int
    ) -> AssistantMessage:
        # Where the template opens the thinking, a reply that was cut short shows no tag at all.
        opened = "<think>" if prompt.rstrip().endswith("<think>") else ""
        plain = parse_reply(opened + text, tools, turn)
        has_parser = getattr(self._tokenizer, "response_template", None)
        if not (has_parser and self.tool_format == "chat template"):
            return plain
        try:
            functions = [tool.as_function() for tool in tools]
            parsed = self._tokenizer.parse_response(text, prefix=prompt, tools=functions)
            written = [call["function"] for call in parsed.get("tool_calls") or ()]
            calls = tuple(
                ToolCall.parse(call_id(turn, index), call["name"], call.get("arguments"))
                for index, call in enumerate(written)
            )
        except (ValueError, KeyError, TypeError):
            return AssistantMessage(content=text, stop="malformed", note="an unreadable reply")
        if not calls and (plain.tool_calls or plain.stop != "end"):
            return plain
        return AssistantMessage(content=(parsed.get("content") or "").strip(), tool_calls=calls)

    def parse_truncated(
        self, text: str, prompt: str, tools: Sequence[ToolSpec], turn: int
    ) -> AssistantMessage:
        """A reply that ran out of tokens, with the calls that it had finished by then."""
        reply = self.parse(text, prompt, tools, turn)
        if reply.stop == "malformed":
            before = text.rpartition("<tool_call>")[0]
            if (finished := self.parse(before, prompt, tools, turn)).tool_calls:
                content = f"{finished.content}\n{text[len(before) :]}".strip()
                reply = finished.model_copy(update={"content": content})
        return reply.model_copy(update={"stop": "truncated", "note": None})

    def _apply(
        self, messages: Sequence[Message], tools: Sequence[ToolSpec], **options: bool
    ) -> str:
        messages = [self._without_controls(message) for message in messages]
        functions = [tool.as_function() for tool in tools] or None
        if self.tool_format == "text protocol":
            chat, functions = _as_text_protocol(messages, tools), None
        elif self.tool_format == "chat template, calls as text":
            chat = chat_dicts(map(_with_calls_as_text, messages))
        else:
            chat = chat_dicts(messages)
        if not self._has_system_role and chat[0]["role"] == "system":
            system, user, *rest = chat
            chat = [{"role": "user", "content": f"{system['content']}\n\n{user['content']}"}, *rest]
        text: str = self._tokenizer.apply_chat_template(
            chat, tools=functions, tokenize=False, **self._switches, **options
        )
        return text

    def _without_controls(self, message: Message) -> Message:
        """The message with a zero-width space in each of this model's control tokens.

        That keeps content from being read as one of them.
        """
        if isinstance(message, AssistantMessage) or not self._controls.search(message.content):
            return message
        content = self._controls.sub(lambda m: f"{m[0][0]}\u200b{m[0][1:]}", message.content)
        return message.model_copy(update={"content": content})

    def _shows_system_role(self) -> bool:
        chat = [{"role": "system", "content": "Probe."}, {"role": "user", "content": "Hello."}]
        try:
            return "Probe." in self._tokenizer.apply_chat_template(chat, tokenize=False)
        except TemplateError:
            return False

    def _asks_for_tagged_calls(self) -> bool:
        try:
            return "<tool_call>" in self.render([UserMessage(content="Hello.")], [_PROBE_TOOL])
        except (TemplateError, TypeError):
            return False

    def _calls_round_trip(self) -> bool:
        """Whether the prompt shows a probe tool, and a call to it can be written and read back.

        A format that we could not parse would turn every call into a refusal.
        """
        opening, tools = [UserMessage(content="Hello.")], [_PROBE_TOOL]
        try:
            prompt = self.render(opening, tools)
            written = self.render_reply(opening, tools, AssistantMessage(tool_calls=(_PROBE_CALL,)))
        except (TemplateError, TypeError):
            return False
        written = written.removesuffix(self._tokenizer.eos_token or "")
        calls = self.parse(written, prompt, tools, turn=0).tool_calls
        return _PROBE_TOOL.description in prompt and calls == (_PROBE_CALL,)


def _with_calls_as_text(message: Message) -> Message:
    if not isinstance(message, AssistantMessage):
        return message
    calls = [f"<tool_call>\n{_as_json(call)}\n</tool_call>" for call in message.tool_calls]
    return AssistantMessage(content="\n".join(filter(None, [message.content, *calls])))


def _as_text_protocol(
    messages: Sequence[Message], tools: Sequence[ToolSpec]
) -> list[dict[str, Any]]:
    chat: list[dict[str, Any]] = []
    for message in messages:
        role, parts = message.role, [message.content]
        if isinstance(message, SystemMessage) and tools:
            parts = [_PROTOCOL, *map(_signature, tools), "", message.content]
        elif isinstance(message, AssistantMessage):
            calls = [f"<tool_call>{_as_json(call)}</tool_call>" for call in message.tool_calls]
            parts = [*filter(None, parts), *calls]
        elif isinstance(message, ToolMessage):
            role, parts = "user", ["<tool_response>", message.content, "</tool_response>"]
        if chat and chat[-1]["role"] == role:
            parts.insert(0, chat.pop()["content"])
        chat.append({"role": role, "content": "\n".join(parts)})
    return chat


def _signature(tool: ToolSpec) -> str:
    required = tool.parameters.get("required", ())
    arguments = [
        name
        + ("" if name in required else "?")
        + ("" if schema == {"type": "string"} else f": {json.dumps(schema, ensure_ascii=False)}")
        for name, schema in tool.parameters.get("properties", {}).items()
    ]
    return f"- {tool.name}({', '.join(arguments)}): {tool.description}"


def _as_json(call: ToolCall) -> str:
    return json.dumps({"name": call.name, "arguments": call.arguments}, ensure_ascii=False)
