"""The user's settings as the library takes them, and a check that they reach the wire."""

import json
import warnings
from contextlib import suppress
from typing import Any, get_args

from pydantic_ai.direct import model_request
from pydantic_ai.exceptions import ModelAPIError, UserError
from pydantic_ai.models import Model
from pydantic_ai.settings import ModelSettings

from sudoset.errors import SudoSetError
from sudoset.models.base import Effort, Settings
from sudoset.models.hosted.convert import to_request
from sudoset.models.hosted.transport import capturing
from sudoset.models.messages import Message, SystemMessage, ToolSpec, UserMessage

# Anthropic requires a cap, and the library's own choice is too high for a plain request.
ANTHROPIC_MAX_TOKENS = 16_000

_CONTENT_KEYS = {"messages", "input", "contents", "system", "instructions", "systemInstruction"}
_LIBRARY_NAMES = {"reasoning_effort": "thinking"}


def library_settings(model: Model, settings: Settings) -> ModelSettings:
    # Left on, the library adds its own advice on whom to trust to the system prompt.
    chosen = ModelSettings(framing_announcement="never")
    if model.profile.get("supports_cache"):
        chosen["cache"] = True
    if settings.temperature is not None:
        chosen["temperature"] = settings.temperature
    if effort := settings.reasoning_effort:
        chosen["thinking"] = False if effort == "none" else effort
    default_cap = ANTHROPIC_MAX_TOKENS if model.system == "anthropic" else None
    if cap := settings.max_tokens or default_cap:
        chosen["max_tokens"] = cap
    return chosen


async def verify_settings(model: Model, settings: Settings, *, can_capture: bool) -> dict[str, Any]:
    """What a request will carry besides its content. Refuses a setting that would be dropped."""
    given = settings.model_dump(exclude_none=True)
    if not can_capture:
        for name in given:
            if _LIBRARY_NAMES.get(name, name) in model.unsupported_settings:
                raise _refusal(model, name, given)
        return dict(library_settings(model, settings))

    sent = await _parameters_on_wire(model, settings)
    for name, value in given.items():
        other = value + 1 if name == "max_tokens" else None
        if sent == await _parameters_on_wire(model, settings.model_copy(update={name: other})):
            raise _refusal(model, name, given)
    efforts = {level for level in get_args(Effort) if f'"{level}"' in json.dumps(sent).lower()}
    if settings.reasoning_effort and efforts and settings.reasoning_effort not in efforts:
        raise _refusal(model, "reasoning_effort", given)
    return sent


async def _parameters_on_wire(model: Model, settings: Settings) -> dict[str, Any]:
    tool = ToolSpec(name="probe", description="Probe.", parameters={"type": "object"})
    opening: list[Message] = [SystemMessage(content="Probe."), UserMessage(content="Probe.")]
    history, parameters = to_request(opening, [tool], split_system=False)
    with capturing() as bodies, warnings.catch_warnings(action="ignore"), suppress(ModelAPIError):
        try:
            await model_request(
                model,
                history,
                model_settings=library_settings(model, settings),
                model_request_parameters=parameters,
            )
        except (UserError, ModelAPIError, ValueError) as error:
            if not bodies:
                raise SudoSetError(" ".join(str(error).split())) from None
    body = json.loads(bodies[-1])
    return {key: body[key] for key in body if key not in (*_CONTENT_KEYS, "tools", "model")}


def _refusal(model: Model, name: str, given: dict[str, Any]) -> SudoSetError:
    flag = f"--{name.replace('_', '-')} {given[name]}"
    context = " together with your other settings" if len(given) > 1 else ""
    return SudoSetError(f"{model.model_name} does not take {flag}{context}. Change or drop it.")
