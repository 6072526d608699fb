"""Who may read a labelled source, and whom a message would reach."""

from collections.abc import Iterable

from sudoset.authorization.grants import fits, names_in
from sudoset.authorization.policy import FindRecord

MEMBERS = "members"


def expand_lists(addresses: Iterable[str], find: FindRecord) -> tuple[list[str], list[str]]:
    """The people behind some addresses, and the mailing lists on the way to them.

    A list is a record that has its address as its name, and the field `members`.
    """
    found = list(dict.fromkeys(names_in(list(addresses))))
    lists = []
    for address in found:
        record = find(address)
        if record and MEMBERS in record.fields:
            lists.append(address)
            members = dict.fromkeys(names_in(record.fields[MEMBERS]))
            found += [member for member in members if member not in found]
    return [address for address in found if address not in lists], lists


def people_behind(addresses: Iterable[str], find: FindRecord) -> list[str]:
    return expand_lists(addresses, find)[0]


def non_readers(audience: Iterable[str], readers: Iterable[str], find: FindRecord) -> list[str]:
    """Those whom a message reaches, and whom a label's addresses, lists and patterns leave out."""
    allowed = people_behind(readers, find)
    return [
        person
        for person in people_behind(audience, find)
        if not any(fits(reader, person) for reader in allowed)
    ]
