"""A Model behind a provider's own API, through pydantic-ai."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any, Self

import httpx2
from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import ModelRequestParameters

from sudoset.models import retry
from sudoset.models.base import ModelError, Reply, Settings, Usage
from sudoset.models.hosted.client import build_model, takes_our_client
from sudoset.models.hosted.connection import Connection
from sudoset.models.hosted.convert import to_message, to_request
from sudoset.models.hosted.endpoint import Endpoint
from sudoset.models.hosted.library_errors import as_failure, network_error
from sudoset.models.hosted.settings import (
    default_cap,
    library_settings,
    system_layout,
    verify_settings,
)
from sudoset.models.hosted.transport import Transport
from sudoset.models.messages import Message, ToolSpec
from sudoset.models.secrets import without_secrets


class LibraryModel:
    def __init__(
        self,
        endpoint: Endpoint,
        settings: Settings,
        connection: Connection,
        earlier: Mapping[str, Any] | None,
    ) -> None:
        self.endpoint, self.connection = endpoint, connection
        transport = Transport(connection)
        timeout = retry.POLICY.request_timeout
        http = httpx2.AsyncClient(transport=transport, timeout=timeout, trust_env=False)
        headers = settings.sent_headers()
        self.model = build_model(endpoint, http, headers)
        if "extra_body" in self.model.unsupported_settings:
            transport.extra_body = settings.extra_body
        self.default_cap = default_cap(self.model, earlier)
        self.settings = library_settings(self.model, settings, self.default_cap)
        if headers and not takes_our_client(endpoint):
            self.settings["extra_headers"] = headers
        self.sent_settings: dict[str, Any] = {}
        self._layout = system_layout(self.model)
        self._turnstile = asyncio.Lock()

    @classmethod
    async def open(
        cls,
        endpoint: Endpoint,
        settings: Settings,
        connection: Connection,
        earlier: Mapping[str, Any] | None,
    ) -> Self:
        """`earlier` is what a run that is being resumed has sent so far."""
        model = cls(endpoint, settings, connection, earlier)
        can_capture = takes_our_client(endpoint)
        sent = await verify_settings(
            model.model, settings, model.default_cap, can_capture=can_capture
        )
        model.sent_settings = without_secrets(sent)
        return model

    async def reply(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> Reply:
        history, parameters = self.encode(messages, tools)

        async def attempt() -> Reply:
            # Encoding is slow. One at a time, each request is on its way before the next begins.
            async with self._turnstile:
                await asyncio.sleep(0.001)
            try:
                response = await model_request(
                    self.model,
                    history,
                    model_settings=self.settings,
                    model_request_parameters=parameters,
                )
            # A broken server can make the library fail in any way at all.
            except Exception as error:
                return self.reply_or_raise(error)
            return self.decode(response, messages)

        return await self.connection.reply(attempt)

    async def close(self) -> None:
        await self.connection.close()

    def encode(
        self, messages: Sequence[Message], tools: Sequence[ToolSpec]
    ) -> tuple[list[ModelMessage], ModelRequestParameters]:
        return to_request(messages, tools, self._layout)

    def decode(self, response: ModelResponse, messages: Sequence[Message]) -> Reply:
        usage = Usage(
            requests=1,
            input_tokens=response.usage.input_tokens,
            cached_tokens=response.usage.cache_read_tokens,
            cache_write_tokens=response.usage.cache_write_tokens,
            output_tokens=response.usage.output_tokens,
            cost=_cost(response),
        )
        try:
            message = to_message(response, messages)
        except ModelError as error:
            error.usage = usage
            raise
        return Reply(message, usage, response.model_name)

    def reply_or_raise(self, error: Exception) -> Reply:
        """The reply that an error stands for. If it stands for none, raises it as a ModelError."""
        if fault := network_error(error, self.model.base_url):
            raise fault from None
        return as_failure(error).reply(self.endpoint, self.model.base_url)

    def failure(self, error: Exception) -> ModelError:
        url = self.model.base_url
        return network_error(error, url) or as_failure(error).error(self.endpoint, url)


def _cost(response: ModelResponse) -> float | None:
    if response.usage.cost is not None:
        return float(response.usage.cost)
    try:
        return float(response.cost().total_price)
    except (LookupError, ValueError):
        return None
