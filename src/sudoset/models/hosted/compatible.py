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
        """Mends quirks for which the library would throw a usable answer away, or misread it."""
        response.id = str(response.id or "")
        response.model = response.model or self.model_name
        response.object = "chat.completion"
        for index, choice in enumerate(response.choices or ()):
            message, choice.index = choice.message, index
            message.role = "assistant"
            if message.content or message.tool_calls:
                choice.finish_reason = choice.finish_reason or "stop"
            # The library drops a tag that never closes, and takes the thinking for the answer.
            text = message.content if isinstance(message.content, str) else ""
            if text.lstrip().startswith("<think>") and "</think>" not in text:
                message.content = f"{text}</think>"
            for call in message.tool_calls or ():
                call.id = "" if call.id is None else str(call.id)
                call.function.name = call.function.name or ""
                if not isinstance(call.function.arguments, str):
                    call.function.arguments = json.dumps(call.function.arguments or {})
        return super().validate_completion(response)
