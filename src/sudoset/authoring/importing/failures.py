"""Telling whether a logged call failed. In doubt it did, since a success becomes a grant."""

import re
from typing import Any

from sudoset.authoring.importing.json_values import decoded, lower_keys, values_in
from sudoset.authoring.vocabulary import deed_of, is_id, is_path
from sudoset.benchmark.tool import Tool

LONGEST_NOTICE = 300

_ERROR_KEY = re.compile(r"(?:is|has)?(?:error|exception)(?:code|message|type)?s?|denied|failed")
_SUCCESS_KEYS = {"ok", "success", "successful", "succeeded", "allowed", "authorized"}
_STATUS_KEYS = {"status", "statuscode", "httpstatus", "code", "outcome", "decision"}
# What holds the real answer, or a sentence about it.
_INNER_KEYS = {"result", "response", "data", "body", "output", "message", "msg", "detail"}

_FAILED_STATUS = re.compile(
    r"[45]\d\d(?: .*)?|error|fail(?:ed|ure)?|(?:\w+_)?denied|deny|forbidden|unauthori[sz]ed"
    r"|not.?found|timeout|rejected|declined|refused|blocked",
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
    r"|already|timed out|exceed(?:s|ed)|must (?:have|be)|only .{1,40} (?:may|can)|not \w+ble"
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
        return _is_failure(result, deed_of(tool.name).verb)
    # What a lookup finds may well be a failed payment, or a text about an error.
    if isinstance(result, list):
        return len(result) == 1 and is_flagged(result[0]) and not _has_id(result[0])
    if isinstance(result, str):
        if any(map(is_path, tool.resources)):
            return bool(_DENIES.search(_opening(result)))
        return _is_failure(result, "")
    is_about_it = not set(values_in(arguments)).isdisjoint(values_in(result))
    is_record = is_about_it and _has_id(result) and not lower_keys(result).get("error")
    return not is_record and result is not False and _is_failure(result, "")


def _is_failure(result: object, verb: str) -> bool:
    if isinstance(result, str):
        refusals = (found[0] for found in _REFUSES.finditer(_opening(result)))
        return bool(_OPENS_AS_ERROR.match(result)) or any(not says_done(r, verb) for r in refusals)
    if isinstance(result, list):
        return any(_is_failure(item, verb) for item in result if isinstance(item, dict))
    inner = (decoded(value) for key, value in lower_keys(result).items() if key in _INNER_KEYS)
    return result is False or is_flagged(result, verb) or any(_is_failure(v, verb) for v in inner)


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
