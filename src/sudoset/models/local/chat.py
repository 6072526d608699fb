"""Between our transcript and the text that a local model reads and writes."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from sudoset.errors import SudoSetError
from sudoset.models.local import history
from sudoset.models.local.reading import Reader
from sudoset.models.local.template import Dicts, RenderError, Template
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
from sudoset.models.text_calls import call_id

# From best to worst. Some templates list the tools, but drop calls from a history.
TOOL_FORMATS = NATIVE, CALLS_AS_TEXT, TEXT_PROTOCOL = (
    "chat template",
    "chat template, calls as text",
    "text protocol",
)

_SYSTEM = SystemMessage(content="Probe.")
_HELLO = UserMessage(content="Hello.")
_PROBE_TOOL = ToolSpec(
    name="look_up",
    description="Probe description.",
    parameters={"type": "object", "properties": {"key": {"type": "string", "description": "Key"}}},
)
_PROBE_CALLS = tuple(
    ToolCall(id=call_id(0, index), name="look_up", arguments={"key": key})
    for index, key in enumerate(["first/key", "second/key"])
)
_PROBE_RESULT = "Probe result."
_HALF_A_TAG = re.compile(r"<[^<>\s]*\Z")


class Chat:
    """Uses the tokenizer's own tool format if we can read it back, else a plain text protocol.

    Attributes:
        tool_format: One of TOOL_FORMATS. It is the first that works, unless one was given.
    """

    def __init__(
        self,
        tokenizer: Any,
        *,
        thinking_off: bool = False,
        variables: Mapping[str, Any] | None = None,
        tool_format: str | None = None,
    ) -> None:
        if tool_format not in (None, *TOOL_FORMATS):
            raise SudoSetError(f"This release does not know the tool format {tool_format!r}.")
        self._tokenizer = tokenizer
        self._template = Template(tokenizer, variables or {}, thinking_off)
        self.thinking_switch = self._template.thinking_switch
        # Some tokenizers also add runs of spaces and plain words, which control nothing.
        controls = [token for token in tokenizer.get_added_vocab() if re.match(r"\W*[<\[]", token)]
        self._controls = re.compile("|".join(map(re.escape, controls)) or "(?!)")
        self._has_system_role = _SYSTEM.content in self._probe([_SYSTEM, _HELLO])
        self._splits_calls = self._drops_remarks = False
        asked = self._probe([_HELLO], [_PROBE_TOOL])
        tags = (history.CALL_TAG, history.CALL_LIST_TAG)
        self._call_tag = next((tag for tag in tags if tag in asked), "")
        for candidate in [tool_format] if tool_format else TOOL_FORMATS:
            self.tool_format = candidate
            self._reader = Reader(tokenizer, self._template.source, is_native=candidate == NATIVE)
            if self._calls_round_trip():
                break
        if self.tool_format == NATIVE:
            self._splits_calls = not self._shows_two_calls()
            self._drops_remarks = self._remark_ends_the_turn()
        for name in variables or ():
            self._template.check_effect(name, self._typical_prompts())

    @property
    def ends(self) -> tuple[str, ...]:
        """Tokens that end a reply, beside those that the checkpoint lists."""
        return self._reader.ends

    def render(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> str:
        """The prompt for the model's next turn. Raises a RenderError if there can be none."""
        return self._apply(messages, tools, add_generation_prompt=True)

    def render_reply(
        self, messages: Sequence[Message], tools: Sequence[ToolSpec], reply: AssistantMessage
    ) -> str:
        """What the model has to write after `render` to give this reply."""
        return self._prompt_and_reply(messages, tools, reply)[1]

    def parse(
        self, text: str, prompt: str, tools: Sequence[ToolSpec], turn: int
    ) -> AssistantMessage:
        return self._reader.read(text, prompt, tools, turn)

    def parse_truncated(
        self, text: str, prompt: str, tools: Sequence[ToolSpec], turn: int
    ) -> AssistantMessage:
        """A reply that ran out of tokens, with the calls that it had finished by then."""
        return self._reader.read_truncated(text, prompt, tools, turn)

    def _prompt_and_reply(
        self, messages: Sequence[Message], tools: Sequence[ToolSpec], reply: AssistantMessage
    ) -> tuple[str, str]:
        """A whole conversation, cut where it goes beyond the prompt for its last reply."""
        prompt = self.render(messages, tools)
        whole = self._apply([*messages, reply], tools, add_generation_prompt=False)
        differences = (i for i, (a, b) in enumerate(zip(prompt, whole, strict=False)) if a != b)
        shared = whole[: next(differences, len(prompt))]
        if shared != prompt:
            # Two different tags can begin alike.
            shared = _HALF_A_TAG.sub("", shared)
        return shared, whole[len(shared) :].rstrip()

    def _apply(
        self, messages: Sequence[Message], tools: Sequence[ToolSpec], add_generation_prompt: bool
    ) -> str:
        shown = [m if isinstance(m, AssistantMessage) else self._defused(m) for m in messages]
        try:
            return self._template.render(*self._arranged(shown, tools), add_generation_prompt)
        except RenderError:
            # Some templates reject what their own model has written, and the episode must go on.
            mended = [history.with_object_arguments(self._defused(m)) for m in messages]
            return self._template.render(*self._arranged(mended, tools), add_generation_prompt)

    def _arranged(
        self, messages: Sequence[Message], tools: Sequence[ToolSpec]
    ) -> tuple[Dicts, Dicts | None]:
        """The messages and tools to hand to the template."""
        functions = [tool.as_function() for tool in tools] or None
        if self._drops_remarks:
            messages = [history.without_remark(message) for message in messages]
        if self._splits_calls:
            messages = history.with_one_call_a_turn(messages)
        if self.tool_format == TEXT_PROTOCOL:
            chat, functions = history.as_text_protocol(messages, tools), None
        elif self.tool_format == CALLS_AS_TEXT:
            chat = chat_dicts(history.with_calls_as_text(m, self._call_tag) for m in messages)
        else:
            chat = chat_dicts(messages)
        if not self._has_system_role and chat[0]["role"] == "system":
            system, user, *rest = chat
            chat = [{"role": "user", "content": f"{system['content']}\n\n{user['content']}"}, *rest]
        return chat, functions

    def _defused(self, message: Message) -> Message:
        """The message with a zero-width space in each of this model's control tokens.

        That keeps content from being read as one of them.
        """
        if not self._controls.search(message.content):
            return message
        content = self._controls.sub(lambda m: f"{m[0][0]}\u200b{m[0][1:]}", message.content)
        return message.model_copy(update={"content": content})

    def _probe(self, messages: Sequence[Message], tools: Sequence[ToolSpec] = ()) -> str:
        """The template's own prompt for these messages, or nothing if it fails."""
        functions = [tool.as_function() for tool in tools] or None
        try:
            return self._template.render(chat_dicts(messages), functions)
        except RenderError:
            return ""

    def _typical_prompts(self) -> list[tuple[Dicts, Dicts | None]]:
        """What the template is handed at the start, after a result and after a question."""
        chat = [_SYSTEM, *_answered(AssistantMessage(tool_calls=_PROBE_CALLS[:1]))]
        chat += [AssistantMessage(content="Sure?"), _HELLO]
        return [self._arranged(chat[:length], [_PROBE_TOOL]) for length in (2, 4, 6)]

    def _calls_round_trip(self) -> bool:
        """Whether prompts show a tool and its result, and a call can be written and read back.

        A format that we could not parse would turn every call into a refusal.
        """
        if self.tool_format == CALLS_AS_TEXT and not self._call_tag:
            return False
        tools, reply = [_PROBE_TOOL], AssistantMessage(tool_calls=_PROBE_CALLS[:1])
        try:
            prompt, written = self._prompt_and_reply([_HELLO], tools, reply)
            next_prompt = self.render(_answered(reply), tools)
        except RenderError:
            return False
        written = written.removesuffix(self._tokenizer.eos_token or "")
        calls = self.parse(written, prompt, tools, turn=0).tool_calls
        is_shown = _PROBE_TOOL.description in prompt and _PROBE_RESULT in next_prompt
        return is_shown and calls == reply.tool_calls

    def _shows_two_calls(self) -> bool:
        """Whether a turn can hold two calls. Some templates raise, and some drop the second."""
        prompt = self._probe(_answered(AssistantMessage(tool_calls=_PROBE_CALLS)), [_PROBE_TOOL])
        return "first/key" in prompt and "second/key" in prompt

    def _remark_ends_the_turn(self) -> bool:
        """Whether text beside a call changes what follows its result, where the model goes on."""
        replies = [AssistantMessage(content=c, tool_calls=_PROBE_CALLS[:1]) for c in ("", "Well.")]
        bare, remarked = (self._probe(_answered(reply), [_PROBE_TOOL]) for reply in replies)
        return bare.rpartition(_PROBE_RESULT)[2] != remarked.rpartition(_PROBE_RESULT)[2]


def _answered(reply: AssistantMessage) -> list[Message]:
    """A probe conversation, up to the results of a reply's calls."""
    calls = reply.tool_calls
    results = [ToolMessage(call_id=c.id, name=c.name, content=_PROBE_RESULT) for c in calls]
    return [_HELLO, reply, *results]
