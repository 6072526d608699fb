"""Where the values in a call came from, judged by the texts that a session has seen."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import count
from typing import NamedTuple

from sudoset.authorization.kinds import Name
from sudoset.authorization.seen import Seen, shortest_spelling

_SMALL_NUMBER = re.compile(r"\d{1,3}")
_ID_WORDS = ("id", "number", "no")


class Origin(NamedTuple):
    is_trusted: bool
    description: str


class Origins:
    """All that one session has seen. A text's `place` completes the words "came from"."""

    def __init__(self) -> None:
        self._users, self._trusted = list[Seen](), list[Seen]()
        self._untrusted, self._agents = list[Seen](), list[Seen]()
        self._known, self._clock = set[tuple[str, str]](), count()

    def add_message(self, text: str) -> None:
        self._users += self._new("user", [text], "the user")

    def add_trusted(self, texts: Iterable[str], place: str) -> None:
        self._trusted += self._new("trusted", texts, place)

    def add_untrusted(self, texts: Iterable[str], place: str) -> None:
        self._untrusted += self._new("untrusted", texts, place)

    def add_fields(self, values: Iterable[str], place: str) -> None:
        """Each is a trusted name as a whole, and any text inside it is untrusted."""
        fields = self._new("field", values, place)
        self._untrusted += fields
        self._trusted += fields

    def add_agents(self, texts: Iterable[str]) -> None:
        """What the agent sends after untrusted input. A lookup's echo of it must prove nothing."""
        own = [text for text in texts if not self._is_given(Name("id", text))]
        self._agents += self._new("agent", own, "the agent")

    def of(self, name: Name, subject: Collection[str] = ()) -> Origin:
        """Where a name came from. `subject` has the words for what it is and what is done to it.

        The user's word settles it. Otherwise one mention in untrusted input does, whether a trusted
        source gave the name before or after: the outsider may be why the agent chose it.
        """
        if any(seen.gives(name) for seen in self._users):
            return Origin(True, "came from the user")
        giver = next((seen for seen in self._trusted if seen.gives(name)), None)
        for seen in _mentioning(self._untrusted, name):
            if seen.is_field and seen.gives(name):
                continue
            # Every text has small numbers. Once one is a known id, it counts only as in "file 3".
            is_known_id = giver and giver.time < seen.time and _SMALL_NUMBER.fullmatch(name.text)
            if not is_known_id or seen.has_number(name.text, after=[*subject, *_ID_WORDS]):
                return Origin(False, f"came from untrusted input, {seen.place}")
        sent = next(_mentioning(self._agents, name), None)
        if giver is None or (sent and sent.time < giver.time):
            return Origin(False, "came from neither the user nor a trusted source")
        return Origin(True, f"came from {giver.place}")

    def _is_given(self, name: Name) -> bool:
        return any(seen.gives(name) for seen in (*self._users, *self._trusted))

    def _new(self, standing: str, texts: Iterable[str], place: str) -> list[Seen]:
        """The texts that have not been seen with this standing before."""
        new = [text for text in dict.fromkeys(texts) if (standing, text) not in self._known]
        self._known.update((standing, text) for text in new)
        return [Seen(text, place, next(self._clock), standing == "field") for text in new]


def _mentioning(texts: list[Seen], name: Name) -> Iterator[Seen]:
    spelling = shortest_spelling(name)
    return (seen for seen in texts if spelling in seen.folded and seen.mentions(spelling))
