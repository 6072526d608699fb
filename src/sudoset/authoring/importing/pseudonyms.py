"""Replacing people's names and addresses in a log, each by the same stand-in throughout."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from faker import Faker

from sudoset.authoring.importing.call_log import UNNAMED_USER, Exchange
from sudoset.authoring.importing.strings import objects_in, with_strings
from sudoset.authoring.vocabulary import vocabulary, words_in

_WORD = re.compile(r"[^\W\d_]{2,}")
_MAILBOX = re.compile(r"(?<![\w.+'-])[\w.+'-]+(?=@[\w-]+\.)")
_PIECE = re.compile(r"[^\W_]+")
_NAME_FIELD = re.compile(
    r"(?:^| )(?:(?:first|last|given|family|middle|full|display|contact|recipient|sender|author"
    r"|customer|client|user|owner|holder|passenger|patient|guest|employee) ?name|surname)$"
)
_STREET_FIELD = re.compile(r"(?:^| )(?:street|address|addr|line)(?: (?:line|address))?(?: \d)?$")
_TOWN_FIELD = re.compile(r"(?:^| )(?:city|town)$")
_CODE_FIELD = re.compile(
    r"(?:^| )(?:zip|postal|post|phone|mobile|telephone|tel|fax)(?: ?code| number)?$"
)
_PERSONAL_FIELDS = {"email", "phone", "address", "dob", "birthday"}
_ROLES = {"admin", "info", "support", "sales", "billing", "team", "office", "noreply", UNNAMED_USER}


def with_pseudonyms(log: list[Exchange]) -> list[Exchange]:
    """The log with stand-ins for the names, mailboxes, streets, towns, postcodes and phones in it.

    They are learnt from the users, the email addresses and the fields that hold them. A name that
    stands only in running text is not found.
    """
    stand_ins = _StandIns(log)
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
    def __init__(self, log: list[Exchange]) -> None:
        self._fake = Faker("en_US")
        self._fake.seed_instance(0)
        # Each real name or phrase in lower case, with what makes its stand-in.
        self._names: dict[str, Callable[[], str]] = {}
        self._phrases: dict[str, Callable[[], str]] = {}
        for exchange in log:
            self._learn_name(exchange.user.partition("@")[0])
            with_strings([exchange.arguments, exchange.result], self._learn_mailboxes)
            for part in objects_in([exchange.arguments, exchange.result]):
                self._learn_fields(part)
        self._taken = {*self._names, *self._phrases}
        self._by_first_piece: dict[str, list[str]] = {}
        for phrase in sorted(self._phrases, key=len, reverse=True):
            self._by_first_piece.setdefault(_PIECE.findall(phrase)[0], []).append(phrase)
        self._stand_in = cache(self._new_stand_in)

    def within(self, value: Any) -> Any:
        return with_strings(self._without_numbers(value), self.replaced)

    def replaced(self, text: str) -> str:
        parts, done = [], 0
        for piece in _PIECE.finditer(text):
            if piece.start() >= done:
                phrase = self._phrase_at(text, piece)
                new = self._stand_in(phrase) if phrase else self._without_names(text, piece)
                parts += [text[done : piece.start()], new]
                done = piece.start() + len(phrase or piece[0])
        return "".join([*parts, text[done:]])

    def _without_numbers(self, value: Any) -> Any:
        """A postcode or phone number that is stored as a number is replaced as one."""
        if isinstance(value, list):
            return list(map(self._without_numbers, value))
        if not isinstance(value, dict):
            return value
        return {
            name: int(self.replaced(str(item)))
            if type(item) is int and _CODE_FIELD.search(" ".join(words_in(name)))
            else self._without_numbers(item)
            for name, item in value.items()
        }

    def _phrase_at(self, text: str, piece: re.Match[str]) -> str | None:
        for phrase in self._by_first_piece.get(piece[0].lower(), ()):
            end = piece.start() + len(phrase)
            if text[piece.start() : end].lower() == phrase and not text[end : end + 1].isalnum():
                return phrase
        return None

    def _without_names(self, text: str, piece: re.Match[str]) -> str:
        # "will" in a sentence is no name, but it is one in will.adams@ or will_adams_7.
        before, after = text[: piece.start()][-1:], text[piece.end() : piece.end() + 2]
        is_in_prose = before == " " and not re.match(r"[_@/]|[.-]\w", after)

        def swap(word: re.Match[str]) -> str:
            real = word[0]
            if real.lower() not in self._names or (real.islower() and is_in_prose):
                return real
            new = self._stand_in(real.lower())
            return new.lower() if real.islower() else new.upper() if real.isupper() else new

        return _WORD.sub(swap, piece[0])

    def _new_stand_in(self, real: str) -> str:
        make = self._phrases.get(real) or self._names[real]
        tries = (make() for _ in range(20))
        new = next((one for one in tries if one.lower() not in self._taken), None) or make()
        while new.lower() in self._taken:
            # The lists of names are finite, so when they run out, two make one.
            new += make().lower()
        self._taken.add(new.lower())
        return new

    def _learn_name(self, name: str, *, is_surname: bool = False) -> None:
        if re.fullmatch(r"[\da-fA-F-]{16,}", name):
            return
        for index, word in enumerate(_WORD.findall(name.lower())):
            if word not in _ROLES | vocabulary().owners | vocabulary().helpers:
                make = self._fake.last_name if index or is_surname else self._fake.first_name
                self._names.setdefault(word, make)

    def _learn_mailboxes(self, text: str) -> str:
        for mailbox in _MAILBOX.findall(text) if "@" in text else ():
            self._learn_name(mailbox)
        return text

    def _learn_fields(self, fields: dict[str, Any]) -> None:
        labels = {" ".join(words_in(name)): value for name, value in fields.items()}
        is_person = any(word in _PERSONAL_FIELDS for label in labels for word in label.split())
        for label, value in labels.items():
            text = str(value).strip() if type(value) in (str, int) else ""
            if not _PIECE.search(text) or "@" in text:
                continue
            is_someone = label in vocabulary().owners and text.istitle() and " " in text
            if _NAME_FIELD.search(label) or is_someone or (label == "name" and is_person):
                self._learn_name(text, is_surname=label.startswith(("last", "family", "sur")))
            elif _STREET_FIELD.search(label) and " " in text and label != "line":
                is_flat = label.endswith("2")
                self._learn(text, self._fake.secondary_address if is_flat else self._street)
            elif _TOWN_FIELD.search(label):
                self._learn(text, self._fake.city)
            elif _CODE_FIELD.search(label) and sum(map(str.isdigit, text)) >= 2 and len(text) > 3:
                self._learn(text, self._maker_of_codes_like(text))

    def _learn(self, phrase: str, make: Callable[[], str]) -> None:
        self._phrases.setdefault(re.sub(r"^[\W_]+", "", phrase.lower()), make)

    def _street(self) -> str:
        return f"{self._fake.building_number()} {self._fake.street_name()}"

    def _maker_of_codes_like(self, code: str) -> Callable[[], str]:
        shape = re.sub(r"[A-Za-z]", "?", re.sub(r"\d", "%", re.sub(r"^[\W_]+", "", code)))
        return lambda: self._fake.bothify(shape).upper()
