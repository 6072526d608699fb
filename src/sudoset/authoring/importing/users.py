"""Who the users of a log are: staff or customers, with an address and a name for each."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from email.utils import parseaddr
from typing import Any

from sudoset.authoring.importing.history import History, Step, is_owner_field
from sudoset.authoring.importing.keys import lower_keys
from sudoset.authoring.importing.tool_guesses import nouns_of
from sudoset.authoring.vocabulary import vocabulary
from sudoset.authorization.arguments import leaves

OWN_DOMAIN = "myfirm.example"
CUSTOMERS_DOMAIN = "customers.example"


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
        for step in history.steps:
            owning[step.exchange.user][self._is_own(step)] += 1
        owners = {name for name in names if owning[name][True] > owning[name][False]}
        if 2 * len(owners) > len(names):
            # Among customers, one who also reaches for others' records is no member of staff.
            owners = {name for name in names if owning[name][True]}
        self.domain = (domain or _likely_domain(names, owners)).lower()
        self.by_name: dict[str, User] = {}
        self._holders: dict[str, set[str]] = {}
        for name in names:
            self.by_name[name] = self._user(name, is_owner=name in owners)
        self.have_own_records = any(self.by_name[name].is_customer for name in owners)

    def trespasses(self, step: Step) -> bool:
        """Whether a call is a customer's, on a record that is someone else's."""
        return self.by_name[step.exchange.user].is_customer and self._is_own(step) is False

    def _is_own(self, step: Step) -> bool | None:
        owners = {value for path, value in self._owners_in(step) if path in self._owner_fields}
        return not owners.isdisjoint(self._aliases[step.exchange.user]) if owners else None

    def _owners_in(self, step: Step) -> list[tuple[str, str]]:
        """The fields that may say whose a call's records are. A user's own record is theirs."""
        found = []
        for reference, name in self._history.names(step):
            if reference not in step.tool.resources:
                continue
            record = self._history.records.get(name, step.before.get(name, step.exchange.result))
            fields = leaves(record) if isinstance(record, dict) else ()
            found += [(path, _plain(v)) for path, v in fields if v and is_owner_field(path)]
            if self._history.kinds.get(name) in vocabulary().owners:
                found.append(("", _plain(name.rpartition("/")[2])))
        return found

    def _user(self, name: str, *, is_owner: bool) -> User:
        profile = self._profiles[name]
        address = _plain(name if "@" in name else profile.get("email") or "")
        is_inside = address.endswith(f"@{self.domain}")
        is_customer = not is_inside and ("@" in name or is_owner)
        is_shared = self._holders.setdefault(address, self._aliases[name]).isdisjoint(
            self._aliases[name] - {address} or {address}
        )
        if "@" not in name and ("@" not in address or is_shared or is_customer == is_inside):
            mailbox = re.sub(r"[^\w.+-]+", ".", name.lower()).strip(".") or "user"
            address = f"{mailbox}@{CUSTOMERS_DOMAIN if is_customer else self.domain}"
        id = profile.get("id") if "@" in name else name
        return User(address, _full_name(name, profile), str(id) if id else None, is_customer)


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
    mailbox = _plain(name).partition("@")[0]
    words = re.findall(r"[^\W\d_]{2,}", mailbox)
    is_opaque = not words or re.search(r"\d[^\W\d_]", mailbox) or words[0] in vocabulary().owners
    return mailbox if is_opaque else " ".join(words).title()


def _likely_domain(names: list[str], owners: set[str]) -> str:
    """The commonest domain of the users who do not look like customers."""
    hosts = {name: _plain(name).partition("@")[2] for name in names if "@" in name}
    private = {
        name: host
        for name, host in hosts.items()
        if host.partition(".")[0] not in vocabulary().public_mail_hosts
    }
    counts = Counter(host for name, host in private.items() if name not in owners)
    if not counts and len(private) == len(names) > 1 and len(set(private.values())) == 1:
        counts = Counter(private.values())
    return counts.most_common(1)[0][0] if counts else OWN_DOMAIN
