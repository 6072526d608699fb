"""Finding the names, places and phone numbers of the people in a log."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from faker.providers.person.en_US import Provider as EnglishNames

from sudoset.authoring.importing.call_log import Exchange
from sudoset.authoring.importing.json_values import values_in
from sudoset.authoring.vocabulary import singular, vocabulary
from sudoset.authorization.arguments import words_in

NameKind = Literal["first_name", "last_name"]
PlaceKind = Literal["street", "flat", "town", "postcode"]

WORD = re.compile(r"[^\W\d_]{2,}")
# The end of a phone number, which is the same however it is written.
PHONE_DIGITS = 7

_DISPLAY_NAME = re.compile(r"""((?:[A-Z][^\W\d_]+[ '-]?){1,4})"? ?<[^<>\s@]+@""")
_DOTTED_MAILBOX = re.compile(r"(?<![\w.+-])([a-z]+)[._]([a-z]+)\d*@")
_NAME_FIELD = re.compile(r"(?:first|last|given|family|middle|full|display|real|nick|sur) ?name$")
_PLACE_FIELDS: dict[PlaceKind, re.Pattern[str]] = {
    "flat": re.compile(r"\b(?:street|address|addr|line) 2$"),
    "street": re.compile(r"\b(?:street|addr|address|address line|line 1)(?: \d)?$"),
    "town": re.compile(r"\b(?:city|town)$"),
    "postcode": re.compile(r"\b(?:zip|(?:zip|postal|post) ?code)$"),
}
_PHONE_FIELD = re.compile(r"\b(?:phone|mobile|telephone|tel|fax)(?: number)?$")
_SIGNS_OF_A_PERSON = {"email", "phone", "address", "street", "dob", "birthday"}
_NO_PERSON = re.compile(
    r"\b(?:inc|ltd|llc|plc|gmbh|corp|co|team|delivery|shipping|express|standard)\b", re.IGNORECASE
)


@dataclass
class PersonalData:
    """What a log shows of its people.

    Attributes:
        handles: The users' ids and mailboxes, in lower case.
        names: Each word of a name, in lower case.
        sure_names: Those that a field gives as a name. The others are from handles.
        phones: The last `PHONE_DIGITS` of each number.
    """

    handles: set[str] = field(default_factory=set)
    names: dict[str, NameKind] = field(default_factory=dict)
    sure_names: set[str] = field(default_factory=set)
    places: dict[str, PlaceKind] = field(default_factory=dict)
    phones: set[str] = field(default_factory=set)


def personal_data_in(log: list[Exchange]) -> PersonalData:
    data = PersonalData()
    for exchange in log:
        _read(data, [exchange.arguments, exchange.result], [], beside_a_person=False)
    for user in dict.fromkeys(exchange.user for exchange in log):
        _read(data, user, ["phone"] if user.startswith("+") else [], beside_a_person=False)
        handle = user.lstrip("@").partition("@")[0].rpartition("<")[2]
        # A random id, such as U04A7KQ, holds no name.
        if not re.search(r"\d[^\W\d_]", handle):
            data.handles.add(handle.lower())
            _add_name(data, handle)
    return data


def is_role(word: str) -> bool:
    known = vocabulary()
    return word in known.owners or word in known.helpers or word in known.roles


def may_hold_a_name(name: str) -> bool:
    """Whether a field is for a name or a person, or for an id, which a first name can be."""
    known, last = vocabulary(), singular(words_in(name)[-1])
    return last.endswith("name") or last in {"id", "login", *known.owners, *known.people}


def is_postcode_field(name: str) -> bool:
    return bool(_PLACE_FIELDS["postcode"].search(" ".join(words_in(name))))


def _read(data: PersonalData, value: Any, words: list[str], *, beside_a_person: bool) -> None:
    """Note what a value holds. `words` are those of the names of the fields around it."""
    if isinstance(value, dict):
        is_person = any(_SIGNS_OF_A_PERSON.intersection(words_in(name)) for name in value)
        for name, item in value.items():
            inner = [*words[-1:], *map(singular, words_in(name))]
            _read(data, item, inner, beside_a_person=is_person)
    elif isinstance(value, list):
        for item in value:
            _read(data, item, words, beside_a_person=beside_a_person)
    else:
        for text in map(str, values_in(value)):
            _read_text(data, text.strip(), words, beside_a_person=beside_a_person)


def _read_text(data: PersonalData, text: str, words: list[str], *, beside_a_person: bool) -> None:
    label, digits = " ".join(words), re.sub(r"\D", "", text)
    place = next((kind for kind, pattern in _PLACE_FIELDS.items() if pattern.search(label)), None)
    if "@" in text:
        for name in _DISPLAY_NAME.findall(text):
            data.sure_names.update(_add_name(data, name))
        # carol.diaz@ is a person's, and order.status@ is not.
        for first, last in _DOTTED_MAILBOX.findall(text.lower()):
            if first.title() in EnglishNames.first_names:
                _add_name(data, f"{first} {last}")
    elif _is_name(text, words, beside_a_person=beside_a_person):
        is_surname = bool(re.search(r"(?:last|family|sur) ?name$", label))
        data.sure_names.update(_add_name(data, text, is_surname=is_surname))
    elif _PHONE_FIELD.search(label) and len(digits) >= PHONE_DIGITS:
        data.phones.add(digits[-PHONE_DIGITS:])
    elif (
        place
        and len(text) > 3
        and (place == "town" or (digits if place == "postcode" else " " in text))
    ):
        data.places.setdefault(text, place)


def _is_name(text: str, words: list[str], *, beside_a_person: bool) -> bool:
    if not words or len(text.split()) > 4 or _NO_PERSON.search(text):
        return False
    people = vocabulary().owners - {"account", "email"} | vocabulary().people
    if words[-1] == "name" and (beside_a_person or not people.isdisjoint(words[-2:])):
        return True
    is_someone = words[-1] in people and text[:1].isupper() and " " in text
    return is_someone or bool(_NAME_FIELD.search(" ".join(words)))


def _add_name(data: PersonalData, name: str, *, is_surname: bool = False) -> list[str]:
    words = [word for word in map(str.lower, WORD.findall(name)) if not is_role(word)]
    for index, word in enumerate(words):
        data.names.setdefault(word, "last_name" if index or is_surname else "first_name")
    return words
