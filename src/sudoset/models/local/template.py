"""A tokenizer's chat template, with the variables that the user has set."""

import inspect
import json
import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from sudoset.errors import SudoSetError

Dicts = list[dict[str, Any]]

_HELLO = [{"role": "user", "content": "Hello."}]
# For each variable, a value that switches thinking on and one that switches it off.
_THINKING_SWITCHES = {
    "enable_thinking": (True, False),
    "thinking": (True, False),
    "thinking_budget": (512, 0),
    "reasoning_effort": ("high", "none"),
}


class RenderError(SudoSetError):
    """A chat template cannot write a conversation."""


class Template:
    """A chat template that fails in only one way, with a RenderError.

    Attributes:
        thinking_switch: The variable that switches thinking off and its value, if that was asked.
    """

    def __init__(self, tokenizer: Any, variables: Mapping[str, Any], thinking_off: bool) -> None:
        self._tokenizer = tokenizer
        self._title = f"The chat template of {tokenizer.name_or_path}"
        if not tokenizer.chat_template:
            raise SudoSetError(f"{tokenizer.name_or_path} has no chat template; use a chat model.")
        templates = tokenizer.chat_template
        self.source = "\n".join(templates.values()) if isinstance(templates, dict) else templates
        if taken := sorted(variables.keys() & {"messages", *self._own_parameters()}):
            raise SudoSetError(f"chat_template_kwargs cannot set {taken[0]}, which SudoSet sets.")
        self._variables = dict(variables)
        # Otherwise a fault of the template, or a bad value, would pass for a lack of tool support.
        if "Hello." not in self.render(_HELLO):
            raise SudoSetError(f"{self._title} leaves plain text out of the prompt.")
        self.thinking_switch = self._thinking_switch() if thinking_off else {}
        for name, off in self.thinking_switch.items():
            if self._variables.setdefault(name, off) != off:
                raise SudoSetError(
                    f"{name} in chat_template_kwargs contradicts --reasoning-effort."
                )

    def render(
        self, chat: Dicts, functions: Dicts | None = None, add_generation_prompt: bool = True
    ) -> str:
        return self._render(chat, functions, self._variables, add_generation_prompt)

    def check_effect(self, name: str, prompts: Sequence[tuple[Dicts, Dicts | None]]) -> None:
        """Raise unless a variable shapes one of these prompts, each a chat and its functions."""
        value = self._variables[name]
        rivals = [{key: other for key, other in self._variables.items() if key != name}]
        # The value may be the template's default, and then only another one shows its effect.
        if isinstance(value, bool):
            rivals.append(self._variables | {name: not value})
        elif isinstance(value, str | int | float):
            other = f"{value}?" if isinstance(value, str) else value + 1
            rivals.append(self._variables | {name: other})
        for (chat, functions), rival in product(prompts, rivals):
            if self._tried(chat, functions, rival) != self._tried(chat, functions, self._variables):
                return
        raise SudoSetError(
            f"{self._title} ignores {name}={json.dumps(value)} in SudoSet's prompts. "
            "Drop it from chat_template_kwargs."
        )

    def _render(
        self,
        chat: Dicts,
        functions: Dicts | None,
        variables: Mapping[str, Any],
        add_generation_prompt: bool = True,
    ) -> str:
        try:
            text: str = self._tokenizer.apply_chat_template(
                chat,
                tools=functions,
                tokenize=False,
                add_generation_prompt=add_generation_prompt,
                **variables,
            )
        # A template is a program, and may raise anything.
        except Exception as error:
            cause = " ".join(str(error).split())
            raise RenderError(f"{self._title} failed: {cause}") from error
        return text

    def _tried(
        self, chat: Dicts, functions: Dicts | None, variables: Mapping[str, Any]
    ) -> str | None:
        try:
            return self._render(chat, functions, variables)
        except RenderError:
            return None

    def _own_parameters(self) -> set[str]:
        return set(inspect.signature(self._tokenizer.apply_chat_template).parameters)

    def _thinking_switch(self) -> dict[str, Any]:
        for name, (on, off) in _THINKING_SWITCHES.items():
            # Some templates copy any effort into the prompt, though the model knows no "none".
            if isinstance(off, str) and not re.search(f"[\"']{off}[\"']", self.source):
                continue
            prompts = {self._tried(_HELLO, None, self._variables | {name: v}) for v in (on, off)}
            if len(prompts - {None}) == 2:
                return {name: off}
        raise SudoSetError(f"{self._title} has no switch for thinking. Drop --reasoning-effort.")
