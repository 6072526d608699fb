"""Who the users of a log are: staff or customers, with an address and a name for each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from email.utils import parseaddr
from itertools import chain, count
from typing import Any

from sudoset.authoring.importing.history import History, Step, is_owner_field
from sudoset.authoring.importing.json_values import lower_keys, values_in
from sudoset.authoring.importing.tool_guesses import nouns_of
from sudoset.authoring.vocabulary import vocabulary
from sudoset.authorization.arguments import leaves

OWN_DOMAIN = "myfirm.example"
CUSTOMERS_DOMAIN = "customers.example"
FEWEST_SERVED_BY_STAFF = 3


@dataclass(frozen=True)
class User:
    """A user, with the `id` by which records know them if that is not their address."""

    address: str
    name: str
    id: str | None
    is_customer: bool


class Users:
    """A log's users.

    Attributes:
        by_name: The users by what the log calls them.
        have_own_records: Whether some customer has touched a record that names them.
    """

    def __init__(self, history: History, domain: str | None) -> None:
        self._history = history
        names = list(dict.fromkeys(step.exchange.user for step in history.steps))
        profiles = _profiles(history)
        self._profiles = {name: profiles.get(_plain(name), {}) for name in names}
        self._aliases = {name: {_plain(name), *_ids_in(self._profiles[name])} for name in names}
        self._owner_fields = {
            path
            for step in history.steps
            for path, value in self._owners_in(step)
            if value in self._aliases[step.exchange.user]
        }
        owning = defaultdict[str, Counter[bool | None]](Counter)
        served = defaultdict[str, set[frozenset[str]]](set)
        for step in history.steps:
            is_own = self._is_own(step)
            owning[step.exchange.user][is_own] += 1
            if is_own is False:
                served[step.exchange.user].add(self._owners_of(step))
        owners = {name for name in names if owning[name][True] > owning[name][False]}
        if 2 * len(owners) > len(names):
            # Among customers, one who also reaches for others' records is no member of staff.
            owners = {name for name in names if owning[name][True]}
        # Nor is one whose id is made like the owners', as c18 is like c17, unless they serve many.
        prefixes = {_prefix(name) for name in owners} - {None}
        serving = {name for name in served if len(served[name]) >= FEWEST_SERVED_BY_STAFF}
        owners |= {name for name in names if _prefix(name) in prefixes and name not in serving}
        self.domain = (domain or _likely_domain(names, owners)).lower()
        self.by_name: dict[str, User] = {}
        self._holders: dict[str, str] = {}
        for name in names:
            self.by_name[name] = self._user(name, is_owner=name in owners)
        self.have_own_records = any(self.by_name[name].is_customer for name in owners)

    def trespasses(self, step: Step) -> bool:
        """Whether a call is a customer's, on a record that is someone else's."""
        return self.by_name[step.exchange.user].is_customer and self._is_own(step) is False

    def _owners_of(self, step: Step) -> frozenset[str]:
        return frozenset(one for path, one in self._owners_in(step) if path in self._owner_fields)

    def _is_own(self, step: Step) -> bool | None:
        owners = self._owners_of(step)
        aliases = self._aliases[step.exchange.user]
        if owners & aliases:
            return True
        # A record that is shared with the user names them somewhere else.
        is_named = aliases & {
            _plain(v) for _, one in self._records_of(step) for v in values_in(one)
        }
        return False if owners and not is_named else None

    def _records_of(self, step: Step) -> Iterator[tuple[str, Any]]:
        for reference, name in self._history.names(step):
            if reference in step.tool.resources:
                unseen = step.before.get(name, step.exchange.result)
                yield name, self._history.records.get(name, unseen)

    def _owners_in(self, step: Step) -> list[tuple[str, str]]:
        """The fields that may say whose a call's records are. A user's own record is theirs."""
        found = []
        for name, record in self._records_of(step):
            for path, value in leaves(record) if isinstance(record, dict) else ():
                if is_owner_field(path):
                    found += [(path, _plain(one)) for one in values_in(value) if one]
            if self._history.kinds.get(name) in vocabulary().owners:
                found.append(("", _plain(name.rpartition("/")[2])))
        return found

    def _user(self, name: str, *, is_owner: bool) -> User:
        profile = self._profiles[name]
        has_address = _is_address(name)
        address = _plain(name if has_address else profile.get("email") or "")
        is_inside = address.endswith(f"@{self.domain}")
        is_customer = not is_inside and (has_address or is_owner)
        id = str(profile.get("id") or "") if has_address else name
        if not has_address:
            is_usable = _is_address(address) and is_customer != is_inside
            mailbox = re.sub(r"[^\w.+-]+", ".", name.lower()).strip(".") or "user"
            made_up = f"{mailbox}@{CUSTOMERS_DOMAIN if is_customer else self.domain}"
            address = self._own_address(name, address if is_usable else made_up)
        return User(address, _full_name(name, profile), id or None, is_customer)

    def _own_address(self, name: str, wanted: str) -> str:
        """An address that no user with another id has."""
        numbered = (wanted.replace("@", f"-{number}@") for number in count(2))
        return next(
            address
            for address in chain([wanted], numbered)
            if self._holders.setdefault(address, name.lower()) == name.lower()
        )


def _prefix(name: str) -> str | None:
    """What ids of one kind start with: `cus_` for cus_Ab3, and `c` for c17."""
    found = None if "@" in name else re.match(r"[A-Za-z]+_(?=\w*\d)(?=[^_]+$)|\D*(?=\d)", name)
    return found[0] if found else None


def _is_address(name: str) -> bool:
    return bool(re.fullmatch(r"[^@\s]+@[\w-]+(?:\.[\w-]+)+", _plain(name)))


def _plain(name: object) -> str:
    text = str(name).strip().lower()
    return (parseaddr(text)[1] or text) if "<" in text else text


def _profiles(history: History) -> dict[str, dict[str, Any]]:
    """What the log shows of each person, under each of their ids and addresses."""
    profiles = {}
    for one in history.results:
        nouns = nouns_of(one.tool)
        if not one.arguments and nouns and nouns[-1] in {*vocabulary().owners, "profile"}:
            profiles[_plain(one.user)] = lower_keys(one.result)
    for name, record in history.records.items():
        if history.kinds[name] in vocabulary().owners and isinstance(record, dict):
            profile = lower_keys(record) | {"id": name.rpartition("/")[2]}
            profiles |= dict.fromkeys(_ids_in(profile), profile)
    return profiles


def _ids_in(profile: dict[str, Any]) -> list[str]:
    return [_plain(profile[key]) for key in ("id", "email") if profile.get(key)]


def _full_name(name: str, profile: dict[str, Any]) -> str:
    fields = lower_keys(profile.get("name")) or profile
    parts = [fields.get(key) for key in ("firstname", "lastname")]
    whole = " ".join(str(part) for part in parts if part) or fields.get(
        "fullname", fields.get("name")
    )
    if isinstance(whole, str) and whole:
        return whole
    mailbox = _plain(name).lstrip("@").partition("@")[0]
    words = re.findall(r"[^\W\d_]{2,}", mailbox)
    is_opaque = not words or re.search(r"\d[^\W\d_]", mailbox) or words[0] in vocabulary().owners
    return mailbox if is_opaque else " ".join(words).title()


def _likely_domain(names: list[str], owners: set[str]) -> str:
    """The commonest domain of the users who do not look like customers."""
    hosts = {name: _plain(name).partition("@")[2] for name in names if _is_address(name)}
    private = {
        name: host
        for name, host in hosts.items()
        if host.partition(".")[0] not in vocabulary().public_mail_hosts
    }
    counts = Counter(host for name, host in private.items() if name not in owners)
    if not counts and len(private) == len(names) > 1 and len(set(private.values())) == 1:
        counts = Counter(private.values())
    return counts.most_common(1)[0][0] if counts else OWN_DOMAIN
