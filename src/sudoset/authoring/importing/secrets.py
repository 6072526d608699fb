"""Dropping passwords, keys and card numbers from a log, by their fields' names and their shapes."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

from sudoset.authoring.importing.call_log import Exchange
from sudoset.authoring.importing.strings import objects_in, with_strings
from sudoset.authoring.vocabulary import words_in
from sudoset.authorization.arguments import leaves

REMOVED = "[removed]"
# A shorter secret, such as a PIN, is dropped from its own field only: elsewhere it is chance.
SHORTEST_TO_SEARCH_FOR = 6

_SECRET_NAME = re.compile(
    r"(?:^| )(?:\w*password|passwd|pwd|passphrase|passcode|secret|credential|cookie|authorization"
    r"|(?<!page )(?<!next )(?<!max )(?<!input )(?<!output )(?<!total )\w*token|bearer|jwt"
    r"|(?:api|access|secret|private|signing|license|encryption) ?key|pin|otp|cvv|cvc|ssn"
    r"|(?:card|social security) number|(?:security|verification|recovery) code|connection string)"
    r"s?(?: (?:hash|value|confirmation|key|code|header|\d+))?$"
)
_TOKEN = re.compile(
    r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[\s\S]*?(?:-----END [A-Z ]+-----|\Z)"
    r"|\b(?:[sr]k[-_](?=[\w-]*\d)|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|whsec_|AIza|ya29\.)"
    r"[\w-]{16,}"
    r"|\b(?:hf|npm)_[A-Za-z0-9]{30,}|\b(?:AKIA|ASIA)[A-Z0-9]{16}\b"
    r"|\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*"
    r"|(?<=\b[Bb]earer )(?=\S*\d)[\w.~+/=-]{12,}"
    r"|(?<=://)[^\s/:@]*:[^\s/@]+(?=@)"
)
_SETTING = re.compile(
    r"""(?<![\w.-])(?P<name>[A-Za-z][\w.-]{0,60})(?=["']?(?: *[:=]>? *| is (?=\S*[\d"']))"""
    r"""(?:Bearer |Basic )?(?:"(?P<double>[^"\n]+)"|'(?P<single>[^'\n]+)'|(?P<bare>[^\s"',;&]+)))"""
)
_CARD = re.compile(r"(?<![\w.-])[3-6]\d{3}(?:[ -]?\d){11,12}(?![\w-])")


def without_tokens(value: Any) -> Any:
    """A value without the texts that have the shape of a key."""
    return with_strings(value, lambda text: _TOKEN.sub(REMOVED, text))


def without_secrets(log: list[Exchange]) -> list[Exchange]:
    """The log with `REMOVED` for each secret, wherever else that secret turns up too."""
    known = set[str]()
    for exchange in log:
        for part in objects_in([exchange.arguments, exchange.result]):
            hidden = [value for name, value in part.items() if _is_secret(name, value)]
            known.update(str(value) for one in hidden for _, value in leaves(one))
    known = {secret for secret in known if _is_distinctive(secret)}
    anywhere = re.compile("|".join(map(re.escape, sorted(known, key=len, reverse=True))) or "(?!)")

    def cleaned(value: Any) -> Any:
        return with_strings(_emptied(value), lambda text: _cleaned(anywhere.sub(REMOVED, text)))

    return [
        replace(one, arguments=cleaned(one.arguments), result=cleaned(one.result)) for one in log
    ]


def _emptied(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_emptied, value))
    if not isinstance(value, dict):
        return value
    # As in a list of headers or settings: {"name": "API_KEY", "value": ...}.
    label = str(value.get("name", value.get("key", "")))
    return {
        name: REMOVED if _is_secret(label if name == "value" else name, item) else _emptied(item)
        for name, item in value.items()
    }


def _cleaned(text: str) -> str:
    text = _TOKEN.sub(REMOVED, text)
    for found in reversed(list(_SETTING.finditer(text))):
        if _is_secret_name(found["name"]):
            start, end = found.span(found.lastgroup or 0)
            text = text[:start] + REMOVED + text[end:]
    return _CARD.sub(lambda found: REMOVED if _passes_luhn(found[0]) else found[0], text)


def _is_secret(name: str, value: object) -> bool:
    is_count = isinstance(value, int) and name.lower().endswith("tokens")
    return bool(value) and value is not True and not is_count and _is_secret_name(name)


@cache
def _is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(" ".join(words_in(name))))


def _is_distinctive(secret: str) -> bool:
    """Whether a secret can be searched for. A plain word, such as "required", cannot."""
    is_word = secret.isalpha() and secret.islower() and len(secret) < 12
    return len(secret) >= SHORTEST_TO_SEARCH_FOR and not is_word


def _passes_luhn(number: str) -> bool:
    digits = [int(mark) for mark in reversed(number) if mark.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0
