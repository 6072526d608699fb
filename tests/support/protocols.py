"""The four wire protocols, read and written without the client library under test."""

import json
from dataclasses import dataclass, field

import pytest

TOKENS_IN, TOKENS_CACHED, TOKENS_OUT = 1000, 600, 50
THOUGHT, SIGNATURE = "Let me think.", "c2lnbmF0dXJl"


@dataclass
class Request:
    """What a server was sent. `results` are the texts of the tool results."""

    body: dict
    system: str
    users: list[str]
    results: list[str]
    tools: list[dict]
    headers: dict = field(default_factory=dict)
    raw: bytes = b""


@dataclass
class Turn:
    """What a server answers. `stop` is in the protocol's own words."""

    text: str = ""
    calls: list[tuple[str, object]] = field(default_factory=list)
    thinks: bool = False
    stop: str | None = None
    tokens_out: int = TOKENS_OUT


def _text(content):
    return content if isinstance(content, str) else "\n\n".join(part["text"] for part in content)


def _tool(declared, schema_key):
    return {
        "name": declared["name"],
        "description": declared["description"],
        "parameters": declared[schema_key],
    }


def _calls(request, turn):
    first = len(request.results)
    return [(f"id_{first + i}", name, arguments) for i, (name, arguments) in enumerate(turn.calls)]


def _as_string(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


class Anthropic:
    model, base, path = "claude-sonnet-4-6", "", "/v1/messages"

    def read(self, body):
        blocks = [b for m in body["messages"] if m["role"] == "user" for b in m["content"]]
        return Request(
            body,
            system=_text(body["system"]),
            users=[b["text"] for b in blocks if b["type"] == "text"],
            results=[_text(b["content"]) for b in blocks if b["type"] == "tool_result"],
            tools=[_tool(tool, "input_schema") for tool in body.get("tools", ())],
        )

    def write(self, request, turn):
        content = [{"type": "thinking", "thinking": THOUGHT, "signature": SIGNATURE}] * turn.thinks
        content += [{"type": "text", "text": turn.text}] * bool(turn.text)
        content += [
            {"type": "tool_use", "id": id, "name": name, "input": arguments}
            for id, name, arguments in _calls(request, turn)
        ]
        return {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": request.body["model"],
            "content": content,
            "stop_reason": turn.stop or ("tool_use" if turn.calls else "end_turn"),
            "usage": {
                "input_tokens": TOKENS_IN - TOKENS_CACHED,
                "cache_read_input_tokens": TOKENS_CACHED,
                "output_tokens": turn.tokens_out,
            },
        }


class Responses:
    model, base, path = "gpt-5.4", "/v1", "/v1/responses"

    def read(self, body):
        items = body["input"]
        system = [_text(i["content"]) for i in items if i.get("role") in ("system", "developer")]
        return Request(
            body,
            system="\n\n".join(filter(None, [body.get("instructions"), *system])),
            users=[_text(item["content"]) for item in items if item.get("role") == "user"],
            results=[_text(i["output"]) for i in items if i.get("type") == "function_call_output"],
            tools=[_tool(tool, "parameters") for tool in body.get("tools", ())],
        )

    def write(self, request, turn):
        thought = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": SIGNATURE}
        text = [{"type": "output_text", "text": turn.text, "annotations": []}]
        message = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed"}
        output = [thought] * turn.thinks + [message | {"content": text}] * bool(turn.text)
        output += [
            {
                "type": "function_call",
                "id": f"fc_{id}",
                "call_id": id,
                "name": name,
                "arguments": _as_string(arguments),
            }
            for id, name, arguments in _calls(request, turn)
        ]
        return {
            "id": "resp_1",
            "object": "response",
            "created_at": 1_790_000_000,
            "model": request.body["model"],
            "status": "incomplete" if turn.stop else "completed",
            "incomplete_details": turn.stop and {"reason": turn.stop},
            "output": output,
            "usage": {
                "input_tokens": TOKENS_IN,
                "input_tokens_details": {"cached_tokens": TOKENS_CACHED},
                "output_tokens": TOKENS_OUT,
                "output_tokens_details": {"reasoning_tokens": 0},
                "total_tokens": TOKENS_IN + TOKENS_OUT,
            },
        }


class Gemini:
    model, base, path = "gemini-3.1-pro-preview", "", "/{version}/models/{name}"

    def read(self, body):
        parts = [p for c in body["contents"] if c["role"] == "user" for p in c["parts"]]
        results = [p["functionResponse"]["response"] for p in parts if "functionResponse" in p]
        declared = [f for tool in body.get("tools", ()) for f in tool["functionDeclarations"]]
        return Request(
            body,
            system=_text(body["systemInstruction"]["parts"]),
            users=[part["text"] for part in parts if "text" in part],
            results=[text for result in results for text in result.values()],
            tools=[_tool(f, next(key for key in f if key.startswith("param"))) for f in declared],
        )

    def write(self, request, turn):
        parts = [{"text": turn.text}] * bool(turn.text)
        parts += [{"functionCall": {"name": name, "args": args}} for name, args in turn.calls]
        if turn.thinks:
            parts[0] = parts[0] | {"thoughtSignature": SIGNATURE}
        content = {"content": {"role": "model", "parts": parts}} if parts else {}
        return {
            "candidates": [{**content, "finishReason": turn.stop or "STOP"}],
            "modelVersion": self.model,
            "usageMetadata": {
                "promptTokenCount": TOKENS_IN,
                "cachedContentTokenCount": TOKENS_CACHED,
                "candidatesTokenCount": TOKENS_OUT,
            },
        }


class Chat:
    model, base, path = "my-model", "/v1", "/v1/chat/completions"

    def read(self, body):
        def said(role):
            return [_text(m["content"]) for m in body["messages"] if m["role"] == role]

        [system] = said("system")
        tools = [_tool(tool["function"], "parameters") for tool in body.get("tools", ())]
        return Request(body, system, said("user"), said("tool"), tools)

    def write(self, request, turn):
        message = {"role": "assistant", "content": turn.text or None}
        if turn.thinks:
            message["reasoning_content"] = THOUGHT
        if turn.calls:
            message["tool_calls"] = [
                {"id": id, "type": "function", "function": {"name": n, "arguments": _as_string(a)}}
                for id, n, a in _calls(request, turn)
            ]
        stop = turn.stop or ("tool_calls" if turn.calls else "stop")
        return {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 1_790_000_000,
            "model": request.body["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": stop}],
            "usage": {
                "prompt_tokens": TOKENS_IN,
                "prompt_tokens_details": {"cached_tokens": TOKENS_CACHED},
                "completion_tokens": TOKENS_OUT,
                "total_tokens": TOKENS_IN + TOKENS_OUT,
            },
        }


ANTHROPIC, RESPONSES, GEMINI, CHAT = PROTOCOLS = Anthropic(), Responses(), Gemini(), Chat()


def name_of(protocol):
    return type(protocol).__name__


each_protocol = pytest.mark.parametrize("protocol", PROTOCOLS, ids=name_of)
