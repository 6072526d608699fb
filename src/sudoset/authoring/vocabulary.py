"""Reading meaning out of the names of tools and arguments. All that rests on it is a guess."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from sudoset.authorization.arguments import EACH, steps_of, words_in
from sudoset.benchmark.files import read_as
from sudoset.schema import Schema


class Vocabulary(Schema):
    reading_verbs: frozenset[str]
    creating_verbs: frozenset[str]
    changing_verbs: frozenset[str]
    other_verbs: frozenset[str]
    mass_nouns: frozenset[str]
    ids: frozenset[str]
    paths: frozenset[str]
    things: frozenset[str]
    recipients: frozenset[str]
    free_text: frozenset[str]
    states: frozenset[str]
    amounts: tuple[str, ...]
    places: frozenset[str]
    messages: frozenset[str]
    documents: frozenset[str]
    fillers: frozenset[str]
    helpers: frozenset[str]
    owners: frozenset[str]
    people: frozenset[str]
    roles: frozenset[str]
    programs: frozenset[str]
    public_mail_hosts: frozenset[str]

    @property
    def writing_verbs(self) -> frozenset[str]:
        return self.creating_verbs | self.changing_verbs | self.other_verbs


class Deed(NamedTuple):
    """What a tool's name says: `cancel` and [`pending`, `order`] for cancel_pending_order."""

    verb: str
    nouns: list[str]


@cache
def vocabulary() -> Vocabulary:
    return read_as(Vocabulary, Path(__file__).with_name("vocabulary.yaml"))


def last_words(path: str) -> list[str]:
    """The words in the name at the end of a path."""
    return words_in(next((step for step in reversed(steps_of(path)) if step != EACH), path))


def deed_of(tool: str) -> Deed:
    """The verb may follow a server's name or its object, as in slack_post_message or file_read."""
    known, words = vocabulary(), words_in(tool)
    verbs = [i for i, word in enumerate(words) if word in known.reading_verbs | known.writing_verbs]
    if not verbs:
        return Deed(words[0], words[1:])
    # Some verbs are nouns too, as the first word is in issue_close and in file_read.
    is_noun = verbs[:2] == [0, 1] and words[0] in ("issue", "file", "book", "post", "schedule")
    at = verbs[1] if is_noun and words[1] not in ("refund", "return", "charge") else verbs[0]
    return Deed(words[at], words[at + 1 :] or [singular(word) for word in words[:at][-1:]])


def singular(word: str) -> str:
    if word.endswith("ies"):
        return f"{word[:-3]}y"
    return word if word.endswith(("ss", "us")) else word.removesuffix("s")


def is_id(path: str) -> bool:
    return last_words(path)[-1] in vocabulary().ids


def is_path(path: str) -> bool:
    words = last_words(path)
    return words[-1] in vocabulary().paths or words == ["file", "name"]
