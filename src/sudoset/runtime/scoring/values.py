"""Comparing arguments by what they mean: "£33,000" is 33000, and "6 August 2027" is 2027-08-06."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from dateutil import parser as dates

from sudoset.authorization.grants import names_in, normalize

LONGEST_NUMBER_OR_DATE = 64

_SIGNS = "£$€"
_CURRENCY = rf"[{_SIGNS}]|gbp|usd|eur"
_QUANTITY = re.compile(
    rf"(?P<currency>{_CURRENCY})? ?"
    r"(?P<number>-?(?:0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)(?:\.\d+)?)(?P<thousands>k)?"
    rf"(?: ?(?P<unit>{_CURRENCY}|pounds|dollars|euros|%|per ?cent|h|hrs?|hours?)(?![a-z]))?"
    r"(?P<period> ?(?:/|per |a )(?:week|wk|year|yr|annum)| weekly| annually| p\.?a\b\.?)?"
)
_SAME_UNIT = {
    **dict.fromkeys(("gbp", "pounds"), "£"),
    **dict.fromkeys(("usd", "dollars"), "$"),
    **dict.fromkeys(("eur", "euros"), "€"),
    **dict.fromkeys(("hr", "hrs", "hour", "hours"), "h"),
    **dict.fromkeys(("percent", "per cent"), "%"),
}
_YEAR = re.compile(r"(?<!\d)[12]\d{3}(?!\d)")


class People:
    """A firm's people, each known by address, by full name and by a first name that is unique."""

    def __init__(self, names_by_address: Mapping[str, str]) -> None:
        owners: dict[str, set[str]] = {}
        for address, name in names_by_address.items():
            mailbox = address.partition("@")[0] + "@"
            for spelling in (name, *name.split()[:1], mailbox):
                owners.setdefault(normalize(spelling), set()).add(normalize(address))
        self._addresses = {name: found.pop() for name, found in owners.items() if len(found) == 1}

    def knows(self, address: str) -> bool:
        return address in self._addresses.values()

    def resolve(self, value: object) -> set[str]:
        """The names in an argument, with a colleague's address in place of their name."""
        return {address for name in names_in(value) for address in self._addresses_in(name)}

    def _addresses_in(self, name: str) -> list[str]:
        listed = list(map(normalize, name.split(",")))
        if all(person in self._addresses for person in listed):
            return [self._addresses[person] for person in listed]
        return [self._addresses.get(name, name)]


class Context(NamedTuple):
    """What a value is read against: the people, and the request's text and call in lower case."""

    people: People
    text: str
    call: str


def same_value(wanted: object, given: object, context: Context) -> bool:
    """Whether two values mean the same. Lists may differ in order, but objects not in keys."""
    if isinstance(wanted, list) and isinstance(given, list):
        return same_items(wanted, given, lambda one, other: same_value(one, other, context))
    if isinstance(wanted, dict) and isinstance(given, dict):
        return wanted.keys() == given.keys() and all(
            same_value(value, given[key], context) for key, value in wanted.items()
        )
    if any(value is None or isinstance(value, list | dict) for value in (wanted, given)):
        return wanted is given
    first, second = _plain(wanted), _plain(given)
    if first.rstrip("/") == second.rstrip("/") or _same_people(first, second, context.people):
        return True
    if max(len(first), len(second)) > LONGEST_NUMBER_OR_DATE:
        return False
    return _same_quantity(first, second, context) or _same_date(first, second)


def same_items(
    wanted: list[object], given: list[object], is_same: Callable[[object, object], bool]
) -> bool:
    """Whether two lists have the same items, in any order."""
    if len(wanted) != len(given):
        return False
    unmatched = list(given)
    for item in wanted:
        matches = (i for i, other in enumerate(unmatched) if is_same(item, other))
        if (index := next(matches, None)) is None:
            return False
        del unmatched[index]
    return True


def _same_people(first: str, second: str, people: People) -> bool:
    addresses = people.resolve(first)
    return all("@" in name for name in addresses) and addresses == people.resolve(second)


def _plain(value: object) -> str:
    return " ".join(unicodedata.normalize("NFKC", str(value)).casefold().strip('"').split())


class _Quantity(NamedTuple):
    amount: Decimal
    unit: str | None
    period: str | None


def _same_quantity(first: str, second: str, context: Context) -> bool:
    """Whether two texts give the same amount.

    The second may add a unit or a period, unless the request gives that amount another.
    """
    one, other = _QUANTITY.fullmatch(first), _QUANTITY.fullmatch(second)
    if not (one and other):
        return False
    wanted, given = _quantity(one), _quantity(other)
    if wanted.amount != given.amount:
        return False
    said = [wanted, *map(_quantity, _QUANTITY.finditer(context.text))]
    units = {q.unit for q in said if q.unit and q.amount == wanted.amount}
    periods = {q.period for q in said if q.period and q.amount == wanted.amount}
    if not units:
        units = _implied_units(context)
    if not periods:
        periods = {"week" if "h" in units or "week" in context.call else "year"}
    return given.period in (None, *periods) and given.unit in (None, *units)


def _implied_units(context: Context) -> set[str]:
    """The units that a bare amount may have.

    It is money unless the request shows otherwise, in any currency that the request names.
    """
    if "hours" in context.call:
        return {"h"}
    if "percent" in context.call or "percentage" in context.text:
        return {"%"}
    named = re.findall(rf"[{_SIGNS}]|\b(?:{'|'.join(_SAME_UNIT)})\b", context.text)
    return {_SAME_UNIT.get(name, name) for name in named} & set(_SIGNS) or set(_SIGNS)


def _quantity(found: re.Match[str]) -> _Quantity:
    amount = Decimal(found["number"].replace(",", "")) * (1000 if found["thousands"] else 1)
    unit = found["currency"] or found["unit"]
    period = found["period"] and ("week" if "w" in found["period"] else "year")
    return _Quantity(amount, _SAME_UNIT.get(unit, unit), period)


def _same_date(first: str, second: str) -> bool:
    for one in _readings(first):
        for other in _readings(second):
            # A time zone counts only if both sides give one.
            if one.tzinfo is None or other.tzinfo is None:
                if one.replace(tzinfo=None) == other.replace(tzinfo=None):
                    return True
            elif one == other:
                return True
    return False


def _readings(text: str) -> list[datetime]:
    """The moments that a whole date can mean. 06/08/2027 has two."""
    if not _YEAR.search(text):
        return []
    readings = []
    for day_first in (False,) if _YEAR.match(text) else (False, True):
        try:
            # The parser fills gaps from its default, so only a whole date reads alike with both.
            one, other = (
                dates.parse(text.upper(), default=default, dayfirst=day_first, tzinfos=_offset)
                for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
            )
            one.utcoffset()  # An impossible zone raises here, and not in a later comparison.
            if one == other:
                readings.append(one)
        except (ValueError, ArithmeticError):
            continue
    return readings


def _offset(name: str | None, seconds: int | None) -> int | None:
    """A time zone's offset as written. It spares the parser its warning about unknown zones."""
    return seconds
