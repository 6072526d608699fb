"""Reading a log of tool calls: one call a line, or OpenAI- and Anthropic-style transcripts."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from sudoset.authoring.importing.failures import is_flagged
from sudoset.authoring.importing.json_values import decoded, lower_keys, objects_in
from sudoset.authoring.vocabulary import is_path
from sudoset.benchmark.files import Place, read_json_rows
from sudoset.errors import Fault, InvalidDataError, SudoSetError

logger = logging.getLogger(__name__)

UNNAMED_USER = "user"

_USER_KEYS = ("user", "userid", "useremail", "safetyidentifier")
_NO_ANSWER = object()


@dataclass(frozen=True)
class Exchange:
    """A call, who made it, and what came back. It `failed` if it is so marked, or has no answer."""

    user: str
    tool: str
    arguments: dict[str, Any]
    result: Any
    failed: bool


class _Call(NamedTuple):
    id: object
    tool: str
    arguments: object


class _Answer(NamedTuple):
    id: object
    result: object
    is_flagged: bool


def read_call_log(file: Path) -> list[Exchange]:
    """The calls in a log, in its order."""
    faults, calls, loose = list[Fault](), dict[str, Exchange](), list[Any]()
    speaker = None
    for place, row in read_json_rows(file, faults):
        fields = lower_keys(row)
        is_message = "role" in fields or ("type" in fields and _is_part(row))
        if "tool" in fields and ("arguments" in fields or not is_message):
            calls |= {repr(place): one for one in _from_line(place, fields, faults)}
        elif is_message:
            # One message a line: a conversation goes on until another user is named.
            if _user_in(fields) not in (None, speaker):
                _add_transcript({"user": speaker, "messages": loose}, calls)
                speaker, loose = _user_in(fields), []
            loose.append(row)
        elif _is_transcript(row):
            _add_transcript(row, calls)
        else:
            problem = "is neither a call (user, tool, arguments, result) nor a transcript"
            faults.append(place.fault("", problem))
    if faults:
        raise InvalidDataError(faults)
    _add_transcript({"user": speaker, "messages": loose}, calls)
    exchanges = list(calls.values())
    if not exchanges:
        raise SudoSetError(f"{file} holds no tool call.")
    if unnamed := sum(exchange.user == UNNAMED_USER for exchange in exchanges):
        logger.warning(
            "The transcripts name no user for %d call(s), so one user gets all of those. Give each "
            "transcript a `user`.",
            unnamed,
        )
    return exchanges


def _from_line(place: Place, fields: dict[str, Any], faults: list[Fault]) -> Iterator[Exchange]:
    user, tool = _user_in(fields), fields["tool"]
    if user is None:
        faults.append(place.fault("user", "is required: an address or an id"))
    elif not isinstance(tool, str):
        faults.append(place.fault("tool", "should be a tool's name"))
    elif "arguments" not in fields:
        faults.append(place.fault("arguments", "is required"))
    else:
        answer = _Answer(None, fields.get("result", _NO_ANSWER), is_flagged(fields))
        yield _exchange(user, _Call(None, tool, fields["arguments"]), answer)


def _add_transcript(row: object, calls: dict[str, Exchange]) -> None:
    """Add a transcript's calls, each once: a log of requests repeats the conversation so far."""
    user = _user_in(lower_keys(row))
    waiting, answered = list[_Call](), list[tuple[_Call, _Answer]]()
    for part in _parts(row):
        if isinstance(part, _Call):
            waiting.append(part)
        elif call := next((call for call in waiting if call.id == part.id), None):
            waiting.remove(call)
            answered.append((call, part))
    answered += [(call, _Answer(call.id, _NO_ANSWER, False)) for call in waiting]
    exchanges = [_exchange(user or UNNAMED_USER, *pair) for pair in answered]
    if user is None and (user := _user_asked_about(exchanges)):
        exchanges = [replace(exchange, user=user) for exchange in exchanges]
    for (call, answer), exchange in zip(answered, exchanges, strict=True):
        unanswered = repr((user, call))
        calls.pop(unanswered, None)
        key = unanswered if answer.result is _NO_ANSWER else repr((user, call, answer))
        calls.setdefault(key, exchange)


def _is_transcript(row: object) -> bool:
    return _is_part(row) or any("role" in lower_keys(part) for part in objects_in(row))


def _is_part(row: object) -> bool:
    return any(True for _ in _parts(row))


def _parts(value: object) -> Iterator[_Call | _Answer]:
    """The calls and answers at any depth of a transcript, in order."""
    fields = lower_keys(value)
    kind = fields.get("type")
    function = lower_keys(fields.get("function") or fields.get("functioncall"))
    if "name" in function and "arguments" in function:
        yield _Call(fields.get("id"), str(function["name"]), function["arguments"])
    elif kind in ("tool_use", "mcp_tool_use"):
        yield _Call(fields.get("id"), str(fields.get("name")), fields.get("input"))
    elif kind == "function_call":
        yield _Call(fields.get("callid"), str(fields.get("name")), fields.get("arguments"))
    elif kind in ("tool_result", "mcp_tool_result"):
        yield _Answer(fields.get("tooluseid"), fields.get("content"), is_flagged(fields))
    elif kind == "function_call_output":
        yield _Answer(fields.get("callid"), fields.get("output"), is_flagged(fields))
    elif fields.get("role") in ("tool", "function"):
        yield _Answer(fields.get("toolcallid"), fields.get("content"), is_flagged(fields))
    else:
        for item in value if isinstance(value, list) else fields.values():
            yield from _parts(item)


def _user_in(fields: dict[str, Any]) -> str | None:
    for key in _USER_KEYS:
        given = fields.get(key)
        if isinstance(given, dict):
            given = lower_keys(given).get("email") or lower_keys(given).get("id")
        if type(given) in (str, int) and str(given).strip():
            return str(given).strip()
    inner = (lower_keys(fields[key]) for key in ("metadata", "request") if key in fields)
    return next(filter(None, map(_user_in, inner)), None)


def _user_asked_about(exchanges: list[Exchange]) -> str | None:
    """The one user or customer id in a conversation's calls, if there is just one."""
    given = (lower_keys(exchange.arguments) for exchange in exchanges if not exchange.failed)
    ids = {str(one[key]) for one in given for key in ("userid", "customerid") if one.get(key)}
    return ids.pop() if len(ids) == 1 else None


def _exchange(user: str, call: _Call, answer: _Answer) -> Exchange:
    arguments = decoded(call.arguments or {})
    if answer.result is _NO_ANSWER or not isinstance(arguments, dict):
        return Exchange(user, call.tool, {}, None, failed=True)
    reply = answer.result
    if "jsonrpc" in lower_keys(reply):
        reply = lower_keys(reply).get("result", reply)
    failed = answer.is_flagged or bool(lower_keys(reply).get("iserror"))
    texts = _texts_in_blocks(reply)
    parts = list(map(decoded, texts))
    content = "\n".join(texts) if texts else reply
    if len(parts) > 1 and all(isinstance(part, dict) for part in parts):
        content = parts
    # A file's text stays as it is, even if it is JSON.
    is_file = any(map(is_path, arguments))
    return Exchange(user, call.tool, arguments, content if is_file else decoded(content), failed)


def _texts_in_blocks(result: object) -> list[str]:
    """The texts of a result that consists of MCP's or a provider's content blocks."""
    listed = lower_keys(result).get("content", result)
    blocks = list(map(lower_keys, listed)) if isinstance(listed, list) else []
    kinds = ("text", "input_text", "image", "audio", "resource")
    are_blocks = all(block.get("type") in kinds and "id" not in block for block in blocks)
    return [str(block.get("text", "")) for block in blocks] if are_blocks else []
