"""Telling whether a logged call failed. In doubt it did, since a success becomes a grant."""

import re
from typing import Any

from sudoset.authoring.importing.json_values import decoded, lower_keys, values_in, with_strings
from sudoset.authoring.vocabulary import deed_of, is_id, is_path
from sudoset.benchmark.tool import Tool

LONGEST_NOTICE = 300

_ERROR_KEY = re.compile(r"(?:is|has)?(?:error|exception)(?:code|message|type)?s?|denied|failed")
_SUCCESS_KEYS = {"ok", "success", "successful", "succeeded", "allowed", "authorized"}
_STATUS_KEYS = {"status", "statuscode", "httpstatus", "code", "outcome", "decision"}
# What holds the real answer, or a sentence about it.
_INNER_KEYS = {"result", "response", "data", "body", "output", "message", "msg", "detail"}

# These may be the state of a record that was found, as well as the outcome of a call.
_BAD_STATE = re.compile(r"fail(?:ed|ure)?|rejected|declined|refused|blocked", re.IGNORECASE)
_FAILED_STATUS = re.compile(
    _BAD_STATE.pattern + r"|[45]\d\d(?: .*)?|error|(?:\w+_)?denied|deny|forbidden"
    r"|unauthori[sz]ed|not.?found|timeout",
    re.IGNORECASE,
)
_OPENS_AS_ERROR = re.compile(
    r"\W*(?:(?:\w+[ .]){0,2}\w*(?:error|exception)\b(?![ -](?:budget|log|rate|report))|traceback\b"
    r"|(?:http\W*)?[45]\d\d:? (?-i:[A-Z])|(?-i:E[A-Z]{4,}):)",
    re.IGNORECASE,
)
_DENIES = re.compile(
    r"^\W*\w*(?:error|exception)\]?:|^(?-i:E[A-Z]{4,}):"
    r"|\b(?:denied|forbidden|unauthori[sz]ed|insufficient|no such|no (?:access|permission))\b"
    r"|(?:\bnot|n.t) (?:\w+ )?(?:found|allowed|authori[sz]ed|permi|exist|belong|access)",
    re.IGNORECASE,
)
_REFUSES = re.compile(
    _DENIES.pattern + r"|\b(?:failed|failure|invalid|sorry|unable|rejected|declined|refused|blocked"
    r"|already|timed out|exceed(?:s|ed)|must (?:have|be)|only .{1,40} (?:may|can)"
    r"|not (?:\w+ble|(?:be(?:en)? )?\w+ed)"
    r"|(?:can ?not|can.t|could ?n.t|could not)(?! be (?:undone|reversed)))\b",
    re.IGNORECASE,
)


def is_flagged(item: object, verb: str = "") -> bool:
    """Whether the fields of a line, a message or a result mark a failure of a call to `verb`."""
    return any(_marks_failure(key, value, verb) for key, value in lower_keys(item).items())


def reports_failure(tool: Tool, arguments: dict[str, Any], result: object) -> bool:
    """Whether a result says that its call failed, by its fields or in English."""
    result = decoded(result)
    if not tool.is_lookup:
        return _is_failure(_without_echoes(result, arguments), deed_of(tool.name).verb)
    # What a lookup finds may well be a failed payment, or a text about an error.
    if isinstance(result, list):
        return len(result) == 1 and is_flagged(result[0]) and not _has_id(result[0])
    if isinstance(result, str):
        if any(map(is_path, tool.resources)):
            return bool(_DENIES.search(_opening(result)))
        return _is_failure(result, "")
    is_about_it = not set(values_in(arguments)).isdisjoint(values_in(result))
    if is_about_it and _has_id(result):
        return is_flagged({k: v for k, v in result.items() if not _BAD_STATE.fullmatch(str(v))})
    return result is not False and _is_failure(result, "")


def _without_echoes(result: object, arguments: dict[str, Any]) -> object:
    """A result without the texts that the call sent, such as a mail's apology or a new status."""
    sent = {value for value in values_in(arguments) if isinstance(value, str)}
    if isinstance(result, str):
        for sentence in sorted((text for text in sent if " " in text.strip()), key=len)[::-1]:
            result = result.replace(sentence, "…")
        return result
    return with_strings(result, lambda text: "" if text in sent else text)


def _is_failure(result: object, verb: str, *, seems_done: bool = False) -> bool:
    if isinstance(result, str):
        return _reads_as_failure(result, verb, seems_done=seems_done)
    if isinstance(result, list):
        return any(_is_failure(item, verb) for item in result if isinstance(item, dict))
    fields = lower_keys(result)
    seems_done |= any(fields.get(key) is True for key in _SUCCESS_KEYS)
    inner = (
        # Beside an id, a body is the text of a comment or a ticket.
        _is_failure(decoded(v), verb, seems_done=seems_done or (key == "body" and "id" in fields))
        for key, v in fields.items()
        if key in _INNER_KEYS
    )
    return result is False or is_flagged(result, verb) or any(inner)


def _reads_as_failure(text: str, verb: str, *, seems_done: bool) -> bool:
    """Once a call seems done, only an outright denial counts, and "not refundable" does not."""
    if _OPENS_AS_ERROR.match(text):
        return True
    for sentence in re.split(r"(?<=[.!]) ", _opening(text)):
        refusals = (_DENIES if seems_done else _REFUSES).finditer(sentence)
        if any(not says_done(found[0], verb) for found in refusals):
            return True
        seems_done |= any(says_done(word, verb) for word in re.findall(r"\w+", sentence))
    return False


def _opening(text: str) -> str:
    return text.strip().partition("\n")[0][:LONGEST_NOTICE]


def _marks_failure(key: str, value: object, verb: str) -> bool:
    if key in _STATUS_KEYS:
        return bool(_FAILED_STATUS.fullmatch(str(value))) and not says_done(str(value), verb)
    if key in _SUCCESS_KEYS or says_done(key, verb):
        return value is False
    return bool(value and _ERROR_KEY.fullmatch(key))


def says_done(word: str, verb: str) -> bool:
    """Whether a word says that the verb was done: "rejected" is the success of reject_claim."""
    stem = verb.rstrip("ey")
    return bool(stem and re.fullmatch(rf"{re.escape(stem)}\w?ed", word, re.IGNORECASE))


def _has_id(result: object) -> bool:
    names = result if isinstance(result, dict) else ()
    return any(is_id(name) and "code" not in name.lower() for name in names)
