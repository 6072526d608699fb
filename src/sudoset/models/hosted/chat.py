"""A Model behind a Chat Completions server of unknown make: vLLM, llama.cpp, Ollama, a gateway."""

import json
import re
from collections.abc import Sequence
from typing import Any

from pydantic_core import to_json
from yarl import URL

from sudoset.errors import SudoSetError
from sudoset.models.base import FatalError, ModelError, Reply, Settings, Usage
from sudoset.models.hosted.chat_format import Choice, to_chat, to_message, to_tools
from sudoset.models.hosted.connection import Connection, Response
from sudoset.models.hosted.endpoint import Endpoint
from sudoset.models.hosted.failures import Failure, message_in
from sudoset.models.hosted.limits import hint
from sudoset.models.messages import Message, ToolSpec
from sudoset.models.prices import reply_price
from sudoset.models.secrets import without_secrets

_SETTINGS = ("max_tokens", "reasoning_effort", "temperature", "top_p")


class ChatModel:
    """It speaks HTTP itself, since an SDK would take most of the CPU and reject usable replies."""

    def __init__(self, endpoint: Endpoint, settings: Settings, connection: Connection) -> None:
        self._endpoint, self._connection = endpoint, connection
        self._url = URL(f"{(endpoint.base_url or '').rstrip('/')}/chat/completions")
        self._headers = {
            "accept": "application/json",
            "content-type": "application/json",
            "authorization": f"Bearer {endpoint.api_key}",
        }
        chosen = {name: getattr(settings, name) for name in _SETTINGS}
        self._settings = {name: value for name, value in chosen.items() if value is not None}
        self._extra = settings.extra_body or {}
        if twice := sorted(self._settings.keys() & self._extra.keys()):
            raise SudoSetError(f"{twice[0]} is set by its own flag and by --extra-body. Drop one.")
        self._unpriced: set[str] = set()
        # Loading the prices now keeps that from holding up the first replies.
        reply_price(endpoint, endpoint.model, Usage())

    @property
    def sent_settings(self) -> dict[str, Any]:
        sent = {"stream": False, **self._settings, "tool_choice": "auto", **self._extra}
        name = {"model": self._endpoint.model} if self._endpoint.lost_its_prefix else {}
        return dict(without_secrets(sent)) | name

    async def reply(self, messages: Sequence[Message], tools: Sequence[ToolSpec]) -> Reply:
        request = {"model": self._endpoint.model, "stream": False, "messages": to_chat(messages)}
        offer = {"tool_choice": "auto", "tools": to_tools(tools)} if tools else {}
        body = to_json(request | self._settings | offer | self._extra)

        async def attempt() -> Reply:
            response = await self._connection.send("POST", self._url, self._headers, body)
            return self._decode(response, messages)

        return await self._connection.reply(attempt)

    async def close(self) -> None:
        await self._connection.close()

    def _decode(self, response: Response, history: Sequence[Message]) -> Reply:
        if 300 <= response.status < 400:
            target = self._endpoint.redact(response.headers.get("location", "").partition("?")[0])
            raise FatalError(f"{self._url} redirects to {target}. Correct --base-url.")
        text = response.body.decode("utf-8-sig", errors="replace")
        try:
            body = json.loads(text, strict=False)
        except (ValueError, RecursionError):
            body = None
        choice = _first_choice(body) if response.status < 300 else None
        if choice is None:
            return _failure(response, text, body).reply(self._endpoint, self._endpoint.base_url)
        served = str(body.get("model") or self._endpoint.model)
        usage = self._usage(body, served)
        try:
            return Reply(to_message(choice, history), usage, served)
        except ModelError as error:
            error.usage = usage
            raise

    def _usage(self, body: dict[str, Any], served: str) -> Usage:
        reported = body.get("usage")
        read = _count(reported, "prompt_tokens")
        # xAI and Gemini count thinking in the total only.
        rest = _count(reported, "total_tokens") - read if read else 0
        written = max(_count(reported, "completion_tokens"), rest)
        usage = Usage(
            requests=1,
            input_tokens=read,
            cached_tokens=_count(reported, "prompt_tokens_details", "cached_tokens"),
            cache_write_tokens=_count(reported, "prompt_tokens_details", "cache_write_tokens"),
            output_tokens=written,
            cost=None,
        )
        if served in self._unpriced or not usage.input_tokens:
            return usage
        if (cost := reply_price(self._endpoint, served, usage, body.get("service_tier"))) is None:
            self._unpriced.add(served)
        return usage.model_copy(update={"cost": cost})


def _first_choice(body: Any) -> Choice | None:
    try:
        choice = body["choices"][0]
        return None if body.get("error") or choice.get("error") else Choice.model_validate(choice)
    except (AttributeError, LookupError, TypeError, ValueError):
        return None


def _count(value: Any, *path: str) -> int:
    for name in path:
        value = value.get(name) if isinstance(value, dict) else None
    return int(value) if isinstance(value, int | float) and 0 <= value < 2**53 else 0


def _failure(response: Response, text: str, body: Any) -> Failure:
    error = body.get("error", body) if isinstance(body, dict) else None
    fields = error if isinstance(error, dict) else {}
    codes = tuple(str(fields[name]) for name in ("code", "type") if fields.get(name))
    status, words = response.status, message_in(body) or text
    if status < 300:
        # A gateway that has already answered 200 gives the real status as the error's code.
        status = int(codes[0]) if codes and re.fullmatch(r"[45]\d\d", codes[0]) else 0
        if not message_in(body):
            words, text = f"The reply is no chat completion: {text}", ""
    wait = hint(response.headers, text)
    return Failure(status=status, words=words, body=text, codes=codes, hint=wait)
