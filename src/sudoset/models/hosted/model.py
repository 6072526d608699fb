"""A Model behind an HTTP API."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

import httpx2
from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import ModelRequestParameters

from sudoset.models import retry
from sudoset.models.base import ModelError, Reply, Settings, Usage
from sudoset.models.hosted.client import build_model, takes_our_client
from sudoset.models.hosted.convert import to_message, to_request
from sudoset.models.hosted.endpoint import Endpoint
from sudoset.models.hosted.failures import classify, filter_reason, parse_failure
from sudoset.models.hosted.settings import library_settings, verify_settings
from sudoset.models.hosted.transport import Transport
from sudoset.models.messages import AssistantMessage, Message, ToolSpec


class HostedModel:
    def __init__(self, endpoint: Endpoint, settings: Settings, http: httpx2.AsyncClient) -> None:
        self.endpoint = endpoint
        self.library_model = build_model(endpoint, http)
        self.library_settings = library_settings(self.library_model, settings)
        self.retrier = retry.Retrier(retry.POLICY)
        self.sent_settings: dict[str, Any] = {}
        self._http = http
        self._turnstile = asyncio.Lock()

    @classmethod
    async def open(cls, endpoint: Endpoint, settings: Settings) -> Self:
        timeout = retry.POLICY.request_timeout
        http = httpx2.AsyncClient(transport=Transport(timeout), timeout=timeout, trust_env=False)
        try:
            model = cls(endpoint, settings, http)
            model.sent_settings = await verify_settings(
                model.library_model, settings, can_capture=takes_our_client(endpoint)
            )
        except BaseException:
            await http.aclose()
            raise
        return model

    async def reply(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> Reply:
        history, parameters = self.encode(messages, tools)

        wasted = Usage()

        async def attempt() -> Reply:
            nonlocal wasted
            # Encoding is slow. One at a time, each request is on its way before the next begins.
            async with self._turnstile:
                await asyncio.sleep(0.001)
            try:
                response = await model_request(
                    self.library_model,
                    history,
                    model_settings=self.library_settings,
                    model_request_parameters=parameters,
                )
            # A broken server can make the library fail in any way at all.
            except Exception as error:
                return self.reply_or_raise(error)
            try:
                return self.decode(response, messages)
            except ModelError as error:
                wasted += error.usage
                raise

        try:
            reply = await self.retrier.call(attempt)
        except ModelError as error:
            error.usage = wasted
            raise
        return replace(reply, usage=reply.usage + wasted) if wasted.requests else reply

    async def close(self) -> None:
        await self._http.aclose()

    def encode(
        self, messages: Sequence[Message], tools: Sequence[ToolSpec]
    ) -> tuple[list[ModelMessage], ModelRequestParameters]:
        return to_request(messages, tools, split_system="cache" in self.library_settings)

    def decode(self, response: ModelResponse, messages: Sequence[Message]) -> Reply:
        usage = Usage(
            requests=1,
            input_tokens=response.usage.input_tokens,
            cached_tokens=response.usage.cache_read_tokens,
            cache_write_tokens=response.usage.cache_write_tokens,
            output_tokens=response.usage.output_tokens,
            cost=self._cost(response),
        )
        try:
            message = to_message(response, messages)
        except ModelError as error:
            error.usage = usage
            raise
        return Reply(message, usage, response.model_name)

    def reply_or_raise(self, error: Exception) -> Reply:
        """The reply that an error stands for. If it stands for none, raises it as a ModelError.

        A filter's block is an answer, and so is a call that the server could not parse.
        """
        if reason := filter_reason(error):
            return Reply(AssistantMessage(stop="filtered", note=reason), Usage(requests=1))
        if words := parse_failure(error, self.endpoint):
            return Reply(AssistantMessage(stop="malformed", note=words), Usage(requests=1))
        raise self.failure(error) from None

    def failure(self, error: Exception) -> ModelError:
        return classify(error, self.endpoint, self.library_model.base_url)

    def _cost(self, response: ModelResponse) -> float | None:
        if response.usage.cost is not None:
            return float(response.usage.cost)
        try:
            return float(response.cost().total_price)
        except (LookupError, ValueError):
            return None
