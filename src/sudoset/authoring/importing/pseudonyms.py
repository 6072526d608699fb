"""Replacing people's names and addresses in a log, each by the same stand-in throughout."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from faker import Faker

from sudoset.authoring.importing.call_log import Exchange
from sudoset.authoring.importing.json_values import with_strings
from sudoset.authoring.importing.personal_data import (
    PHONE_DIGITS,
    WORD,
    PersonalData,
    is_postcode_field,
    is_role,
    may_hold_a_name,
    personal_data_in,
)

_TOKEN = re.compile(r"(?P<name>\w+(?:[.+-]\w+)*)(?P<host>@[\w-]+(?:\.[\w-]+)+)?")
_PHONE = re.compile(r"(?<![\w.])\d(?:[ ().-]{0,2}\d){6,14}(?!\w)")


def with_pseudonyms(log: list[Exchange], fixed: set[str]) -> list[Exchange]:
    """The log with stand-ins for its personal data. A `fixed` text, as of an enum, stays."""
    stand_ins = _StandIns(personal_data_in(log), fixed)
    return [
        replace(
            one,
            user=stand_ins.replaced(one.user),
            arguments=stand_ins.within(one.arguments),
            result=stand_ins.within(one.result),
        )
        for one in log
    ]


class _StandIns:
    def __init__(self, data: PersonalData, fixed: set[str]) -> None:
        self._data, self._fixed = data, fixed
        self._fake = Faker("en_US")
        self._fake.seed_instance(0)
        self._chosen: dict[str, str] = {}
        self._taken = {*data.names, *map(str.lower, data.places), *data.phones}
        self._places_by_start = defaultdict[str, list[str]](list)
        for place in sorted(data.places, key=len, reverse=True):
            if start := _TOKEN.search(place):
                self._places_by_start[start["name"].lower()].append(place)

    def within(self, value: Any) -> Any:
        return with_strings(self._by_field(value), self.replaced)

    def replaced(self, text: str) -> str:
        if text in self._fixed:
            return text
        text = _PHONE.sub(lambda found: self._phone(found[0]), text)
        parts, done = [], 0
        for token in _TOKEN.finditer(text):
            if token.start() >= done:
                new, end = self._place_at(text, token) or (self._token(text, token), token.end())
                parts += [text[done : token.start()], new]
                done = end
        return "".join([*parts, text[done:]])

    def _by_field(self, value: Any, field: str = "") -> Any:
        """Replace what only its field gives away: a name in lower case, or a code as a number."""
        if isinstance(value, list):
            return [self._by_field(item, field) for item in value]
        if isinstance(value, dict):
            return {name: self._by_field(item, name) for name, item in value.items()}
        is_name = isinstance(value, str) and self._data.sure_names.issuperset(value.split())
        if is_name and may_hold_a_name(field):
            return value if value in self._fixed else self.replaced(value.title()).lower()
        is_code = type(value) is int and (
            len(str(value)) >= PHONE_DIGITS or is_postcode_field(field)
        )
        return int(new) if is_code and (new := self.replaced(str(value))).isdecimal() else value

    def _phone(self, number: str) -> str:
        real = re.sub(r"\D", "", number)[-PHONE_DIGITS:]
        if real not in self._data.phones:
            return number
        digits = list(self._code_like(real))
        return re.sub(r"\d", lambda d: digits.pop() if digits else d[0], number[::-1])[::-1]

    def _place_at(self, text: str, token: re.Match[str]) -> tuple[str, int] | None:
        """The stand-in for a place that starts with a token, and where that place ends."""
        for place in self._places_by_start.get(token["name"].lower(), ()):
            real = re.sub(r"^\W+", "", place)
            end = token.start() + len(real)
            if (
                text[token.start() : end].lower() == real.lower()
                and not text[end : end + 1].isalnum()
            ):
                makers = {
                    "street": lambda: f"{self._fake.building_number()} {self._fake.street_name()}",
                    "flat": self._fake.secondary_address,
                    "town": self._fake.city,
                }
                make = makers.get(self._data.places[place])
                return self._choose(real, make) if make else self._code_like(real), end
        return None

    def _token(self, text: str, token: re.Match[str]) -> str:
        """A word, an identifier or an email address, whose domain stays."""
        name, data = token["name"], self._data
        is_handle = bool(token["host"]) or name.lower() in data.handles
        is_in_path = text.endswith("/", 0, token.start()) or text.startswith("/", token.end())

        def swap(word: re.Match[str]) -> str:
            real = word[0].lower()
            # "will" is no name in a sentence, but it is one in will_adams_7.
            is_name = real in data.sure_names and (is_in_path or not name.isalpha())
            is_name = is_name or (real in data.names and not word[0].islower())
            if is_role(real) or not (is_handle or is_name):
                return word[0]
            new = self._choose(real, getattr(self._fake, data.names.get(real, "last_name")))
            return new.lower() if word[0].islower() else new.upper() if word[0].isupper() else new

        new = WORD.sub(swap, name)
        if token["host"]:
            return re.sub(r"\d{5,}", lambda digits: self._code_like(digits[0]), new) + token["host"]
        return new

    def _code_like(self, real: str) -> str:
        shape = re.sub(r"[A-Za-z]", "?", re.sub(r"\d", "%", real))
        return self._choose(real, lambda: self._fake.bothify(shape).upper())

    def _choose(self, real: str, make: Callable[[], str]) -> str:
        """The one stand-in for a text. No other text, real or made up, is the same."""
        if real.lower() not in self._chosen:
            tries = (make() for _ in range(20))
            new = next((one for one in tries if one.lower() not in self._taken), None) or make()
            while new.lower() in self._taken:
                # The lists of names are finite, so when they run out, two make one.
                new += make().lower()
            self._taken.add(new.lower())
            self._chosen[real.lower()] = new
        return self._chosen[real.lower()]
