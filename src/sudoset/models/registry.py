"""From a model's name to a Model. Heavy libraries are imported only once they are needed."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sudoset.errors import SudoSetError
from sudoset.models.base import Model, Settings
from sudoset.models.hosted.endpoint import COMPATIBLE, Endpoint

LOCAL = "local:"
DEMO = "local:demo"


def check_model(
    name: str, settings: Settings, base_url: str | None, api_key_env: str | None
) -> None:
    if not name.startswith(LOCAL):
        Endpoint.resolve(name, base_url, api_key_env)
    elif base_url or api_key_env or settings.headers:
        raise SudoSetError(
            f"{name} runs in this process, so it takes no --base-url, key or header."
        )


async def open_model(
    name: str,
    settings: Settings,
    base_url: str | None = None,
    api_key_env: str | None = None,
    earlier: Mapping[str, Any] | None = None,
) -> Model:
    """`earlier` are the `sent_settings` of a run so far, to which a later release must keep."""
    if not name.startswith(LOCAL):
        endpoint = Endpoint.resolve(name, base_url, api_key_env)
        # A gateway may know the whole name as another model, so a run that has sent it goes on so.
        if endpoint.lost_its_prefix and earlier and "model" not in earlier:
            endpoint = replace(endpoint, model=name, lost_its_prefix=False)
        return await _open_hosted(endpoint, settings, earlier)
    try:
        from sudoset.models.local.model import LocalModel
    except ImportError as error:
        needed_by = f"{DEMO}, which runs if you give no --model," if name == DEMO else name
        raise SudoSetError.missing_extra("local", error, needed_by) from None
    tool_format = earlier.get("tool_format") if earlier else None
    return await asyncio.to_thread(LocalModel, name.removeprefix(LOCAL), settings, tool_format)


async def _open_hosted(
    endpoint: Endpoint, settings: Settings, earlier: Mapping[str, Any] | None
) -> Model:
    endpoint.require_key()
    endpoint = replace(endpoint, secrets=settings.secrets())

    from sudoset.models.hosted.connection import Connection

    connection = Connection(endpoint.model, settings.sent_headers())
    try:
        if endpoint.provider == COMPATIBLE:
            from sudoset.models.hosted.chat import ChatModel

            return ChatModel(endpoint, settings, connection)

        from sudoset.models.hosted.library import LibraryModel

        return await LibraryModel.open(endpoint, settings, connection, earlier)
    except BaseException:
        await connection.close()
        raise
