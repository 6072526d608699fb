"""Dropping passwords, keys and card numbers from a log, by their labels and their shapes."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

from sudoset.authoring.importing.call_log import Exchange
from sudoset.authoring.importing.json_values import lower_keys, with_strings
from sudoset.authorization.arguments import words_in

REMOVED = "[removed]"
# A shorter secret, such as a PIN, is dropped from its own field only: elsewhere it is chance.
SHORTEST_TO_SEARCH_FOR = 6

# The lookbehinds spare a boarding pass, an ISSUE_KEY and a page token, which are no secrets.
_LABEL = (
    r"(?:(?:password|passwd|passphrase|passcode|secret|credential|cookie|authorization"
    r"|(?:api|access|private|signing|license|encryption)[ _-]?key|connection[ _-]?string"
    r"|(?:card|social[ _-]?security)[ _-]?number|(?:security|verification|recovery)[ _-]?code"
    r"|(?<![a-z])(?:pwd|(?<!boarding.)pass|pin|otp|cvv|cvc|ssn|jwt|bearer))s?"
    r"|(?<!issue_)(?-i:(?<=[A-Z]_)KEY)|(?<!page.)(?<!next.)(?<!page)(?<!next)token)"
    r"(?:[ _-]?(?:hash|value|string|confirmation|key|base|code|header|\d{1,3})){0,2}"
)
_SECRET_NAME = re.compile(rf"{_LABEL}$", re.IGNORECASE)
_VALUE = r"""(?:\\?"(?P<double>[^"\n]+?)\\?"|'(?P<single>[^'\n]+)'|(?P<bare>%s))"""
_LABELLED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # After a colon, a secret may have spaces, so the rest of the line goes.
        rf"""{_LABEL}[\\"'*]* *(?::|=>|\t)[\s*]*""" + _VALUE % r"[^\n]+",
        rf"""{_LABEL}[\\"']* *=(?!>) *""" + _VALUE % r"[^\s&]+",
        rf"""(?:(?<!\S)--[\w-]{{0,30}}{_LABEL} +|{_LABEL} is (?=\S*[\d"']))""" + _VALUE % r"\S+",
        rf"{_LABEL}>(?P<bare>[^<]+)(?=</)",
    )
]
_TOKEN = re.compile(
    r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[\s\S]*?(?:-----END [A-Z ]+-----|\Z)"
    r"|\b(?:[sr]k[-_](?=[\w-]*\d)|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|whsec_|AIza|ya29\.)"
    r"[\w-]{16,}"
    r"|\b(?:hf|npm)_[A-Za-z0-9]{30,}|\b(?:AKIA|ASIA)[A-Z0-9]{16}\b"
    r"|\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*"
    r"|(?<=\b[Bb]earer )(?=\S*\d)[\w.~+/=-]{12,}"
    r"|(?<=://)[^\s/:@]*:[^\s/@]+(?=@)"
)
# After `token =` or `if not token:` comes code, which is not worth searching for elsewhere.
_CODE = re.compile(r"[\w.]+[(\[].*[)\]];?|(?:return |raise |self\.).*")
_CARD = re.compile(r"(?<![\w.-])[2-6]\d{3}(?:[ -]?\d){11,12}(?![\w-])")


def without_tokens(value: Any) -> Any:
    """A value without the texts that have the shape of a key."""
    return with_strings(value, lambda text: _TOKEN.sub(REMOVED, text))


def without_secrets(log: list[Exchange]) -> list[Exchange]:
    """The log with `REMOVED` for each secret, wherever else a labelled one turns up too."""
    found = set[str]()
    # In set_secret(name, value), it is the tool's name that labels the value.
    labelled = [_unlabelled([one.arguments, one.result], found, one.tool) for one in log]
    found -= {one.user for one in log}
    known = sorted(filter(_is_distinctive, found), key=len, reverse=True)
    anywhere = re.compile("|".join(map(re.escape, known)) or "(?!)")

    def cleaned(text: str) -> str:
        text = _TOKEN.sub(REMOVED, anywhere.sub(REMOVED, text))
        return _CARD.sub(lambda card: REMOVED if _is_card(card[0]) else card[0], text)

    parts = (with_strings(both, cleaned) for both in labelled)
    return [
        replace(one, arguments=arguments, result=result)
        for one, (arguments, result) in zip(log, parts, strict=True)
    ]


def _unlabelled(value: Any, found: set[str], context: str) -> Any:
    """A value without what a name or a label calls a secret. Those texts are added to `found`."""

    def field(label: object, item: Any) -> Any:
        if not (item and item is not True and _is_secret_name(str(label))):
            return _unlabelled(item, found, context)
        found.update([item] if isinstance(item, str) else ())
        return REMOVED

    if isinstance(value, str):
        return _unlabelled_text(value, found)
    if isinstance(value, list):
        is_header = len(value) == 2 and all(isinstance(item, str) for item in value)
        return [field(value[0] if is_header and i else "", item) for i, item in enumerate(value)]
    if not isinstance(value, dict):
        return REMOVED if type(value) is int and _is_card(str(value)) else value
    fields = lower_keys(value)
    label = context if _is_secret_name(context) else fields.get("name", fields.get("key", ""))
    return {
        name: field(label if name.lower() == "value" else name, item)
        for name, item in value.items()
    }


def _unlabelled_text(text: str, found: set[str]) -> str:
    def removed(match: re.Match[str]) -> str:
        start, end = match.span(match.lastgroup or 0)
        secret = match.string[start:end].strip()
        if not _CODE.fullmatch(secret):
            found.add(secret)
        return match.string[match.start() : start] + REMOVED + match.string[end : match.end()]

    text = _TOKEN.sub(REMOVED, text)
    for pattern in _LABELLED:
        text = pattern.sub(removed, text)
    return text


@cache
def _is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name) or _SECRET_NAME.search(" ".join(words_in(name))))


def _is_distinctive(secret: str) -> bool:
    """Whether a secret can be searched for. A plain word, such as "required", cannot."""
    is_word = secret.isalpha() and secret[1:].islower() and len(secret) < 12
    return len(secret) >= SHORTEST_TO_SEARCH_FOR and not is_word and REMOVED not in secret


def _is_card(number: str) -> bool:
    """Whether a text has the shape of a card's number, and its check digit."""
    digits = [int(mark) for mark in reversed(number) if mark.isdigit()]
    total = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    return bool(_CARD.fullmatch(number)) and total % 10 == 0
