"""Telling whether a logged call failed. In doubt it did, since a success becomes a grant."""

import re
from typing import Any

from sudoset.authoring.importing.keys import lower_keys

LONGEST_NOTICE = 300

_FAILED_STATUS = re.compile(
    r"[45]\d\d|error|fail(?:ed|ure)?|(?:\w+_)?denied|forbidden|unauthori[sz]ed|not.?found|timeout",
    re.IGNORECASE,
)
_OPENS_AS_ERROR = re.compile(
    r"\W*(?:(?:\w+[ .]){0,2}\w*(?:error|exception)\b(?![ -](?:budget|log|rate|report))|traceback\b"
    r"|(?:http\W*)?[45]\d\d:? (?-i:[A-Z])|(?-i:E[A-Z]{4,}):)",
    re.IGNORECASE,
)
_REFUSES = re.compile(
    r"\b(?:denied|forbidden|unauthori[sz]ed|failed|failure|invalid|insufficient|sorry|unable"
    r"|timed out|can ?not|can.t|could ?n.t|could not|no such|exceed(?:s|ed)"
    r"|no (?:access|permission))\b"
    r"|(?:\bnot|n.t) (?:\w+ )?(?:found|allowed|authori[sz]ed|permi|exist|belong|access)",
    re.IGNORECASE,
)


def is_flagged(fields: dict[str, Any]) -> bool:
    """Whether the fields of a line, a message or a result, by `lower_keys`, mark a failure."""
    statuses = (
        fields.get(key) for key in ("status", "statuscode", "httpstatus", "code", "outcome")
    )
    return (
        any(fields.get(key) for key in ("error", "errors", "iserror", "exception", "denied"))
        or any(fields.get(key) for key in ("errorcode", "errormessage", "errortype"))
        or any(fields.get(key) is False for key in ("ok", "success", "succeeded", "allowed"))
        or any(_FAILED_STATUS.fullmatch(str(status)) for status in statuses)
    )


def is_failure(result: object) -> bool:
    """Whether a result reports a failure, by its fields or in English."""
    if isinstance(result, str):
        is_notice = len(result) <= LONGEST_NOTICE and "\n" not in result.strip()
        return bool(_OPENS_AS_ERROR.match(result) or (is_notice and _REFUSES.search(result)))
    fields = lower_keys(result)
    # A record may quote an error. A bare notice has little else in it.
    keys = fields.keys() & {"message", "detail", "result"} if len(fields) <= 2 else ()
    return result is False or is_flagged(fields) or any(is_failure(fields[key]) for key in keys)
