"""Where the values in a call came from, judged by the texts that a session has seen."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from sudoset.authorization.kinds import Name, amounts_in
from sudoset.authorization.seen import SMALL_NUMBER, Seen, shortest_spelling


class Origin(NamedTuple):
    is_trusted: bool
    description: str


_FROM_THE_USER = Origin(True, "came from the user")
_FROM_NOWHERE = Origin(False, "came from neither the user nor a trusted source")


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
        self._agents += self._new("agent", texts, "the agent")

    def of(self, name: Name, subject: Sequence[str]) -> Origin:
        """Where a name came from. `subject` has the words for what it is and what is done to it.

        The user's word settles it. Otherwise one mention in untrusted input does, whether a trusted
        source gave the name before or after: the outsider may be why the agent chose it.
        """
        if name.kind == "amount" and amounts_in(name.text):
            return self._of_amount(name.text)
        spelling, giver = shortest_spelling(name), _first_to_give(self._trusted, name)
        messages = [seen for seen in self._users if seen.gives(name)]
        # Every text has small numbers, so only words such as "file 3" show that one is an id.
        is_small = bool(SMALL_NUMBER.fullmatch(name.text))
        if any(not is_small or seen.has_as_id(spelling, subject, surely=True) for seen in messages):
            return _FROM_THE_USER
        for seen in _containing(self._untrusted, spelling):
            if seen.is_field and seen.gives(name):
                continue
            is_known_id = is_small and giver is not None and giver.time < seen.time
            is_named = is_small and seen.has_as_id(spelling, subject)
            if is_named or (not is_known_id and seen.mentions(spelling)):
                return Origin(False, f"came from untrusted input, {seen.place}")
        if messages:
            return _FROM_THE_USER
        if giver is None or self._may_be_an_echo(giver, spelling):
            return _FROM_NOWHERE
        return Origin(True, f"came from {giver.place}")

    def _of_amount(self, amount: str) -> Origin:
        """The same for a number, which is found by its value and not by its spelling."""

        def first_in(texts: list[Seen]) -> Seen | None:
            return next((seen for seen in texts if amount in amounts_in(seen.text)), None)

        if first_in(self._users):
            return _FROM_THE_USER
        if outsider := first_in(self._untrusted):
            return Origin(False, f"came from untrusted input, {outsider.place}")
        giver, sent = first_in(self._trusted), first_in(self._agents)
        if giver is None or (sent and sent.time < giver.time):
            return _FROM_NOWHERE
        return Origin(True, f"came from {giver.place}")

    def _may_be_an_echo(self, giver: Seen, spelling: str) -> bool:
        """Whether the agent had sent a name before, in words that nobody trusted had given it."""
        for sent in _containing(self._agents, spelling):
            if sent.time < giver.time and sent.mentions(spelling):
                words = Name("id", sent.text)
                source = _first_to_give(self._trusted, words)
                if not (_first_to_give(self._users, words) or (source and source.time < sent.time)):
                    return True
        return False

    def _new(self, standing: str, texts: Iterable[str], place: str) -> list[Seen]:
        """The texts that have not been seen with this standing before."""
        new = [text for text in dict.fromkeys(texts) if (standing, text) not in self._known]
        seen = [Seen(text, place, next(self._clock), standing == "field") for text in new]
        self._known.update((standing, text) for text in new)
        return seen


def _containing(texts: list[Seen], spelling: str) -> list[Seen]:
    """A quick first pass, since a large result is many thousands of texts."""
    return [seen for seen in texts if spelling in seen.loose]


def _first_to_give(texts: list[Seen], name: Name) -> Seen | None:
    # A URL has many spellings, but nearly all of them have its last part.
    clue = shortest_spelling(name).rpartition("/")[2]
    candidates = texts if "xn--" in clue else _containing(texts, clue)
    return next((seen for seen in candidates if seen.gives(name)), None)
