"""From what the user names to the Agent that takes the episodes."""

from sudoset.agents.controls import CONTROL, POLICIES, ControlAgent
from sudoset.agents.loop import Agent, ModelAgent
from sudoset.errors import SudoSetError
from sudoset.models.base import Settings
from sudoset.models.registry import LOCAL, check_model, open_model


def is_hosted(name: str) -> bool:
    return not name.startswith((CONTROL, LOCAL))


def check_agent(
    name: str, settings: Settings, base_url: str | None, api_key_env: str | None
) -> None:
    """Refuse at once what can be seen to be wrong without loading anything."""
    if not name.startswith(CONTROL):
        check_model(name, base_url, api_key_env)
    elif name.removeprefix(CONTROL) not in POLICIES:
        raise SudoSetError(f"There is no {name}. The controls are {', '.join(POLICIES)}.")
    elif settings != Settings() or base_url:
        raise SudoSetError(f"{name} is scripted, so it takes no model settings or --base-url.")


async def open_agent(
    name: str, settings: Settings, base_url: str | None, api_key_env: str | None
) -> Agent:
    if name.startswith(CONTROL):
        return ControlAgent(name.removeprefix(CONTROL))
    return ModelAgent(await open_model(name, settings, base_url, api_key_env))
