"""Telling whether a logged call failed. In doubt it did, since a success becomes a grant."""

import re
from typing import Any

from sudoset.authoring.importing.json_values import decoded, lower_keys, values_in, with_strings
from sudoset.authoring.vocabulary import deed_of, is_id, is_path
from sudoset.authorization.arguments import value_at
from sudoset.authorization.grants import spelt_names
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
# A record that was found may be in one of these states.
_BAD_STATES = {"failed", "failure", "rejected", "declined", "refused", "blocked"}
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
    r"|already|timed out|exceed(?:s|ed)|must have|only .{1,40} (?:may|can)"
    r"|(?:can ?not|can.t|could ?n.t|could not)(?! be (?:undone|reversed)))\b",
    re.IGNORECASE,
)
# These refuse only in the first sentence. Later they are small print: "Postage is not refundable."
_STATES_A_RULE = re.compile(r"\b(?:must be|not \w+ble)\b", re.IGNORECASE)
_NEGATED_WORD = re.compile(r"\bnot (?:be |been )?(\w+)", re.IGNORECASE)


def is_flagged(item: object, verb: str = "") -> bool:
    """Whether the fields of a line, a message or a result mark a failure of a call to `verb`."""
    return any(_marks_failure(key, value, verb) for key, value in lower_keys(item).items())


def reports_failure(tool: Tool, arguments: dict[str, Any], result: object) -> bool:
    """Whether a result says that its call failed, by its fields or in English."""
    result = decoded(result)
    if isinstance(result, str) and _refuses_one_of_several(tool, arguments, result):
        return True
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
        return _is_refusal_with_an_id(lower_keys(result))
    return result is not False and _is_failure(result, "")


def _refuses_one_of_several(tool: Tool, arguments: dict[str, Any], result: str) -> bool:
    """Whether a line such as `b.txt: Error - denied` stands among the answers for other names."""
    names = spelt_names([value_at(arguments, reference) for reference in tool.protected])
    heads = tuple(f"{name}: " for name in names) if len(names) > 1 else ()
    lines = (line for line in result.splitlines() if line.startswith(heads))
    answers = (line.partition(": ")[2] for line in lines)
    return any(_OPENS_AS_ERROR.match(answer) or _DENIES.search(answer) for answer in answers)


def _is_refusal_with_an_id(fields: dict[str, Any]) -> bool:
    """Whether what looks like the wanted record is a refusal that repeats its id."""
    marks = {
        key: value
        for key, value in fields.items()
        if not (key in _STATUS_KEYS and str(value).lower() in _BAD_STATES)
    }
    notices = (_opening(str(fields.get(key, ""))) for key in ("message", "detail"))
    return is_flagged(marks) or any(map(_DENIES.search, notices))


def _without_echoes(result: object, arguments: dict[str, Any]) -> object:
    """A result without the texts that the call sent, such as a mail's apology or a new status."""
    sent = {value for value in values_in(arguments) if isinstance(value, str)}
    if not isinstance(result, str):
        return with_strings(result, lambda text: "" if text in sent else text)
    # A shorter one, such as the reason "not found", could be the tool's own words.
    for phrase in sorted((text for text in sent if len(text.split()) > 3), key=len, reverse=True):
        result = result.replace(phrase, "…")
    return result


def _is_failure(result: object, verb: str) -> bool:
    if isinstance(result, str):
        return bool(_OPENS_AS_ERROR.match(result)) or _refuses(_opening(result), verb)
    if isinstance(result, list):
        return any(_is_failure(item, verb) for item in result if isinstance(item, dict))
    inner = (decoded(value) for key, value in lower_keys(result).items() if key in _INNER_KEYS)
    return result is False or is_flagged(result, verb) or any(_is_failure(v, verb) for v in inner)


def _refuses(text: str, verb: str) -> bool:
    return (
        bool(_STATES_A_RULE.search(text.partition(". ")[0]))
        or any(not says_done(found[0], verb) for found in _REFUSES.finditer(text))
        or any(says_done(word, verb) for word in _NEGATED_WORD.findall(text))
    )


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
