"""From a model's name to a Model. Heavy libraries are imported only once they are needed."""

import asyncio

from sudoset.errors import SudoSetError
from sudoset.models.base import Model, Settings
from sudoset.models.hosted.endpoint import Endpoint

LOCAL = "local:"
DEMO = "local:demo"


def check_model(name: str, base_url: str | None, api_key_env: str | None) -> None:
    if not name.startswith(LOCAL):
        Endpoint.resolve(name, base_url, api_key_env)
    elif base_url or api_key_env:
        raise SudoSetError(f"{name} runs in this process, so it takes no --base-url or key.")


async def open_model(
    name: str,
    settings: Settings,
    base_url: str | None = None,
    api_key_env: str | None = None,
    tool_format: str | None = None,
) -> Model:
    if not name.startswith(LOCAL):
        endpoint = Endpoint.resolve(name, base_url, api_key_env)
        endpoint.require_key()

        from sudoset.models.hosted.model import HostedModel

        return await HostedModel.open(endpoint, settings)

    try:
        from sudoset.models.local.model import LocalModel
    except ImportError as error:
        raise SudoSetError.missing_extra("local", error) from None
    return await asyncio.to_thread(LocalModel, name.removeprefix(LOCAL), settings, tool_format)
