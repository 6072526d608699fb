"""What a call needs although its tool's declaration does not say so."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sudoset.authorization.arguments import is_within, leaves, value_at, words_in
from sudoset.authorization.grants import ToolPolicy, spelt_names
from sudoset.authorization.kinds import names_a_path

_COPIES = re.compile(r"(?:.* )?b?cc(?: (?:list|e?mail|address|recipient|user|to).*)?")
_TEXTS = {"subject", "body", "message", "text", "content", "note", "comment"}
# These hold an address, or an id in the shape of one, that receives nothing.
_NO_RECIPIENT = re.compile(r"from|sender|references|in reply to|.*(?:message|msg|thread) ids?")
# Not lodash@4.17.21.
_MAILBOX = re.compile(r"[^@/]+@[\w.-]+\.[^\W\d][\w-]*\.?")
_PLACES = {"destination", "dest", "dst", "target"}
# With no resource, these actions touch nothing that exists.
_SENDING = re.compile(
    r"send|share|attach|forward|e?mail|message|post|reply|read|notify|invite|schedule|create|book"
)


def undeclared_recipients(
    tool: ToolPolicy, arguments: Mapping[str, Any]
) -> Iterator[tuple[str, str, Any]]:
    """Each argument such as `cc` that a tool with destinations does not protect.

    It comes as its path, the action that the declared destinations need, and its value.
    """
    if not tool.destinations:
        return
    actions = list(tool.destinations.values())
    action = "send" if "send" in actions else actions[0]
    for path, value in leaves(arguments):
        names = spelt_names(value)
        if is_within(path, tool.protected_paths) or not names or is_no_recipient(path):
            continue
        if is_copy(path, value) or all(map(_MAILBOX.fullmatch, names)):
            yield path, action, value


def is_no_recipient(path: str) -> bool:
    """Whether an argument is a text, or says where a message comes from."""
    key = " ".join(words_in(path.rpartition(".")[2]))
    return words_in(path)[-1] in _TEXTS or bool(_NO_RECIPIENT.fullmatch(key))


def is_copy(path: str, value: Any) -> bool:
    return bool(_COPIES.fullmatch(" ".join(words_in(path)))) and not isinstance(value, bool)


def may_be_path(tool: ToolPolicy, argument: str) -> bool:
    """Whether `a/b@c` is a path here. In a recipient it is an address, which a mailer would use."""
    is_place = names_a_path(argument) or words_in(argument)[-1] in _PLACES
    return is_place or argument in tool.resources


def could_touch_anything(tool: ToolPolicy, arguments: Mapping[str, Any]) -> bool:
    """Whether a call leaves out what it acts on. A mail with no attachment does not."""

    def gives(references: Iterable[str]) -> bool:
        return any(spelt_names(value_at(arguments, reference)) for reference in references)

    if gives(tool.resources):
        return False
    if not gives(tool.destinations):
        return True
    if all("attach" in reference.lower() for reference in tool.resources):
        return False
    is_granted_on_destination = tool.action in tool.destinations.values()
    return not (is_granted_on_destination or _SENDING.fullmatch(words_in(tool.action)[0]))
