"""The user's settings as the library takes them, and a check that they reach the wire."""

import json
import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, get_args

from pydantic_ai.direct import model_request
from pydantic_ai.exceptions import ModelAPIError, UserError
from pydantic_ai.models import Model
from pydantic_ai.settings import ModelSettings

from sudoset.errors import SudoSetError
from sudoset.models.base import CONTENT_FIELDS, Effort, Settings
from sudoset.models.hosted.convert import SystemLayout, to_request
from sudoset.models.hosted.transport import capturing
from sudoset.models.messages import Message, SystemMessage, ToolSpec, UserMessage

# Anthropic requires a cap, and the library's own choice is too high for a plain request. Without
# one, Bedrock reserves the model's maximum against the account's quota.
CLAUDE_MAX_TOKENS = 16_000

_LIBRARY_NAMES = {"reasoning_effort": "thinking", "headers": "extra_headers"}


def default_cap(model: Model, earlier: Mapping[str, Any] | None) -> int | None:
    """A cap for Claude, unless a run is resumed that was sent without one."""
    is_claude = model.system == "anthropic" or "anthropic.claude" in model.model_name
    return CLAUDE_MAX_TOKENS if is_claude and (not earlier or "max_tokens" in earlier) else None


def system_layout(model: Model) -> SystemLayout:
    # From GPT-6.2 on, `instructions` are read after the conversation, and so would the grants be.
    is_recent = re.match(r"gpt-(?:6\.(?:[2-9]|\d\d)|[7-9])", model.model_name)
    if model.profile.get("openai_responses_stable_instructions_as_input") or (
        is_recent and type(model).__name__ == "OpenAIResponsesModel"
    ):
        return "input"
    return "split" if model.profile.get("supports_cache") else "instructions"


def library_settings(model: Model, settings: Settings, cap: int | None) -> ModelSettings:
    # Left on, the library adds its own advice on whom to trust to the system prompt.
    chosen = ModelSettings(framing_announcement="never")
    if model.profile.get("supports_cache"):
        chosen["cache"] = True
    if settings.temperature is not None:
        chosen["temperature"] = settings.temperature
    if settings.top_p is not None:
        chosen["top_p"] = settings.top_p
    if effort := settings.reasoning_effort:
        chosen["thinking"] = False if effort == "none" else effort
    if cap := settings.max_tokens or cap:
        chosen["max_tokens"] = cap
    if settings.extra_body and "extra_body" not in model.unsupported_settings:
        chosen["extra_body"] = settings.extra_body
    return chosen


async def verify_settings(
    model: Model, settings: Settings, cap: int | None, *, can_capture: bool
) -> dict[str, Any]:
    """What a request will carry besides its content. Refuses a setting that would be dropped."""
    given = settings.model_dump(exclude_none=True)
    if not can_capture:
        for name in given:
            if _LIBRARY_NAMES.get(name, name) in model.unsupported_settings:
                raise _refusal(model, name, given)
        return dict(library_settings(model, settings, cap))

    sent = await _parameters_on_wire(model, settings, cap)
    for name, value in given.items():
        if name == "extra_body":
            is_dropped = not value.keys() <= sent.keys()
        else:
            other = settings.model_copy(update={name: value + 1 if name == "max_tokens" else None})
            is_dropped = name != "headers" and sent == await _parameters_on_wire(model, other, cap)
        if is_dropped:
            raise _refusal(model, name, given)
    efforts = {level for level in get_args(Effort) if f'"{level}"' in json.dumps(sent).lower()}
    if settings.reasoning_effort and efforts and settings.reasoning_effort not in efforts:
        raise _refusal(model, "reasoning_effort", given)
    return sent | ({"system_prompt": "input"} if system_layout(model) == "input" else {})


async def _parameters_on_wire(model: Model, settings: Settings, cap: int | None) -> dict[str, Any]:
    tool = ToolSpec(name="probe", description="Probe.", parameters={"type": "object"})
    opening: list[Message] = [SystemMessage(content="Probe."), UserMessage(content="Probe.")]
    history, parameters = to_request(opening, [tool])
    with capturing() as bodies, warnings.catch_warnings(action="ignore"), suppress(ModelAPIError):
        try:
            await model_request(
                model,
                history,
                model_settings=library_settings(model, settings, cap),
                model_request_parameters=parameters,
            )
        except (UserError, ModelAPIError, ValueError) as error:
            if not bodies:
                raise SudoSetError(" ".join(str(error).split())) from None
    body = json.loads(bodies[-1])
    return {key: body[key] for key in body if key not in CONTENT_FIELDS}


def _refusal(model: Model, name: str, given: dict[str, Any]) -> SudoSetError:
    flag = f"--{name.replace('_', '-')}"
    if not isinstance(given[name], dict):
        flag += f" {given[name]}"
    context = " together with your other settings" if len(given) > 1 else ""
    remedy = "Change or drop it."
    if model.system == "anthropic" and name in ("temperature", "top_p"):
        remedy = "Drop it, or try the older API: --header 'anthropic-version: 2023-06-01'."
    return SudoSetError(f"{model.model_name} does not take {flag}{context}. {remedy}")
