"""A Chat Completions server of unknown make."""

import json
from typing import Any

import httpx2
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

from sudoset.models.hosted.endpoint import COMPATIBLE, Endpoint


class CompatibleModel(OpenAIChatModel):
    def __init__(self, endpoint: Endpoint, http_client: httpx2.AsyncClient) -> None:
        provider = OpenAICompatibleProvider(
            COMPATIBLE,
            base_url=endpoint.base_url or "",
            api_key=endpoint.api_key,
            http_client=http_client,
        )
        # The name says nothing reliable about such a server, so assume the plainest dialect.
        profile = OpenAIModelProfile(
            json_schema_transformer=None,
            supports_thinking=True,
            openai_supports_strict_tool_definition=False,
            openai_chat_supports_max_completion_tokens=False,
        )
        super().__init__(endpoint.model, provider=provider, profile=profile)

    def validate_completion(self, response: Any) -> Any:
        """Mends two quirks for which the library would throw a good answer away."""
        for choice in response.choices or ():
            if choice.message.content or choice.message.tool_calls:
                choice.finish_reason = choice.finish_reason or "stop"
            for call in choice.message.tool_calls or ():
                if not isinstance(call.function.arguments, str):
                    call.function.arguments = json.dumps(call.function.arguments or {})
        return super().validate_completion(response)
