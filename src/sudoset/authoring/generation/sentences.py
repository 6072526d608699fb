"""A call as an English request, made from the names of its tool and arguments."""

from collections.abc import Mapping
from typing import Any

from sudoset.authoring.vocabulary import deed_of, is_path, last_words, singular, vocabulary
from sudoset.authorization.arguments import EACH, is_within, paths_in, value_at, words_in
from sudoset.authorization.grants import spelt_names
from sudoset.benchmark.tool import Tool, as_text

FACTS_IN_A_SENTENCE = 3

_PARTICLES = ("in", "out", "up", "off", "down")
_PREPOSITIONS = ("to", "from", "in", "into", "on", "for", "with", "as", "by")


def worded(tool: Tool, arguments: Mapping[str, Any]) -> tuple[str, str]:
    """A verb phrase such as "refund the order ORD-7", and sentences that give the other values."""
    verb, nouns = deed_of(tool.name)
    if nouns and nouns[0] in _PARTICLES:
        verb, nouns = f"{verb} {nouns[0]}", nouns[1:]
    resources = [name for name in tool.resources if value_at(arguments, name) is not None]
    receivers = [name for name in tool.destinations if value_at(arguments, name) is not None]
    if verb in vocabulary().changing_verbs:
        receivers = []
    words = [verb, _object(verb, nouns, resources[0] if resources else None, arguments)]
    if receivers:
        names = spelt_names(value_at(arguments, receivers[0]))
        words += ["with" if verb in ("share", "schedule", "create") and "@" in names[0] else "to"]
        words += [_listed(names)]
    said = [path for name in (*resources[:1], *receivers[:1]) for path in paths_in(name)]
    return " ".join(filter(None, words)), _details(arguments, said)


def _object(verb: str, nouns: list[str], resource: str | None, arguments: Mapping[str, Any]) -> str:
    if resource is None:
        return _indefinite(nouns)
    paths = paths_in(resource)
    name = _listed(spelt_names(value_at(arguments, resource if len(paths) > 1 else paths[0])))
    kind = [word for word in last_words(paths[-1]) if word not in vocabulary().ids]
    if is_path(paths[-1]):
        kind = nouns[-1:] if nouns and is_path(nouns[-1]) else []
    ends = [i + 1 for i, noun in enumerate(nouns) if kind and singular(noun) == singular(kind[-1])]
    if ends:
        whole, part = " ".join(nouns[: ends[-1]]), " ".join(nouns[ends[-1] :])
        link, _, rest = part.partition(" ")
        if link in _PREPOSITIONS:
            return f"the {whole} {name} {link} {_indefinite(rest.split())}".strip()
        if part == "request":
            return f"the {whole} request {name}"
        return f"the {part} of the {whole} {name}" if part else f"the {whole} {name}"
    named = " ".join([*kind, name])
    if not nouns:
        return named
    if verb in vocabulary().creating_verbs:
        return f"{_indefinite(nouns)} for {named}"
    return f"the {' '.join(nouns)} {f'of {named}' if kind else name}"


def _indefinite(nouns: list[str]) -> str:
    if not nouns or nouns[-1] in vocabulary().mass_nouns or singular(nouns[-1]) != nouns[-1]:
        return " ".join(nouns)
    return " ".join(["an" if nouns[0][0] in "aeio" else "a", *nouns])


def _details(arguments: Mapping[str, Any], said: list[str]) -> str:
    facts = [fact for name, value in arguments.items() for fact in _facts(name, name, value, said)]
    sentences = (
        _listed(facts[start : start + FACTS_IN_A_SENTENCE])
        for start in range(0, len(facts), FACTS_IN_A_SENTENCE)
    )
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _facts(path: str, label: str, value: Any, said: list[str]) -> list[str]:
    """Such as "the amount is 50", for each value at a path that the request has not yet given."""
    if value is None or is_within(path, said):
        return []
    name = " ".join(words_in(label))
    if isinstance(value, dict):
        return [
            fact
            for key, item in value.items()
            for fact in _facts(f"{path}.{key}", f"{label} {key}", item, said)
        ]
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        # With several items, a recipient is named again, to say whose the other values are.
        has_more = len(value) > 1 and any(len(item) > 1 for item in value if isinstance(item, dict))
        facts = []
        for number, item in enumerate(value, 1):
            own = singular(name) + (f" {number}" if len(value) > 1 else "")
            if own in vocabulary().changing_verbs:
                # "The old text", and not "the edit old text".
                own = ""
            facts += _facts(path + EACH, own, item, [] if has_more else said)
        return facts
    if isinstance(value, bool):
        return [f"{name} should be {'on' if value else 'off'}"]
    if value in ("", []):
        return [f"the {name} stays empty"]
    if isinstance(value, list) and len(value) > 1:
        return [f"the {name} are {_listed([_shown(item) for item in value])}"]
    if isinstance(value, list):
        return [f"the {singular(name)} is {_shown(value[0])}"]
    return [f"the {name} is {_shown(value)}"]


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = as_text(value)
    is_code = len(text.split()) == 1 and any(mark.isdigit() or mark == "@" for mark in text)
    return f'"{text}"' if isinstance(value, str) and not is_code else text


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
