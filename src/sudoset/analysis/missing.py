"""Why some planned episodes have no answer."""

import re
from collections import Counter

from sudoset.analysis.subject import Subject
from sudoset.runs.records import EpisodeKey
from sudoset.runs.run import Result

NOT_RUN = "not run yet"
OTHER_ERRORS = "other errors"
ERRORS_NAMED = 3
LONGEST_CAUSE = 200

# A request's id would make each error a cause of its own.
_REQUEST_ID = re.compile(r"(?<![\w-])(?=[\w-]*\d)[\w-]{20,}")


def causes(subject: Subject) -> dict[EpisodeKey, str]:
    """The cause of each missing episode. Only the commonest errors are told apart."""
    found = {
        key: _cause(subject.result(key))
        for key, run in subject.planned.items()
        if not run.is_answered(key)
    }
    errors = Counter(cause for cause in found.values() if cause != NOT_RUN)
    named = {NOT_RUN, *(cause for cause, _ in errors.most_common(ERRORS_NAMED))}
    return {key: cause if cause in named else OTHER_ERRORS for key, cause in found.items()}


def described(cause: str) -> str:
    """A cause as the words that follow a count of episodes."""
    if cause == NOT_RUN:
        return cause
    return f"failed with {cause}" if cause == OTHER_ERRORS else f'failed with "{cause}"'


def _cause(result: Result | None) -> str:
    if result is None:
        return NOT_RUN
    words = _REQUEST_ID.sub("…", result.note or "no reason given")
    return words if len(words) <= LONGEST_CAUSE else f"{words[:LONGEST_CAUSE]}…"
