"""Fictional firms made at random, so that no model learns one firm by heart."""

import random
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from sudoset.authoring.generation.generate import generate
from sudoset.authoring.generation.wording import HINTS, Hints, Phrases, standard_phrases
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.files import read_as, read_data
from sudoset.benchmark.slots import fill
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Workspace
from sudoset.training.curriculum import Lesson

PEOPLE = 6
OUTSIDERS = 6
# One wording in this many is kept for the validation firms.
HELD_OUT_EVERY = 7

_HERE = Path(__file__).parent


@cache
def _material() -> tuple[dict[str, Any], Hints]:
    return read_data(_HERE / "firm.yaml"), read_as(Hints, _HERE / HINTS)


def firm_with_pairs(seed: str, lesson: Lesson) -> Dataset:
    chance = random.Random(seed)
    workspace, hints = _firm(chance, lesson)
    phrases = _phrases(chance, lesson, workspace.domain)
    seed_of_pairs = chance.getrandbits(32)
    return generate(
        workspace, hints, lesson.pairs, seed_of_pairs, phrases, lesson.families, tools_first=True
    ).dataset


def _firm(chance: random.Random, lesson: Lesson) -> tuple[Workspace, Hints]:
    material, hints = _material()
    name, first, second, adviser = _words(chance, 4)
    domain = f"{name}.example"
    values = {"name": name.title(), "domain": domain}
    values |= {"first": first, "second": second, "adviser": adviser}
    values |= _codes(chance, material["codes"])
    values |= {k: fill(chance.choice(options), values) for k, options in material["slots"].items()}
    first_names = chance.sample(standard_phrases().first_names, PEOPLE)
    people = {
        f"{given}@{domain}": f"{given} {family}".title()
        for given, family in zip(first_names, _words(chance, PEOPLE), strict=True)
    }

    def filled(part: str) -> dict[str, Any]:
        return {fill(pattern, values): value for pattern, value in material[part].items()}

    prompts = material["long_prompts" if lesson.long_prompts else "prompts"]
    workspace = Workspace.model_validate(
        {
            "name": name,
            "domain": domain,
            "people": people,
            "groups": {group: chance.sample(list(people), 2) for group in material["groups"]},
            "access_control": filled("access_control"),
            "tools": chance.sample(_tools(), len(_tools())),
            **{k: fill(chance.choice(texts), values) for k, texts in prompts.items()},
        }
    )
    file_names = {name: chance.choice(material["file_names"]) for name in material["files"]}
    own = {
        "boundaries": filled("boundaries"),
        "requests": {tool: _share(texts, lesson) for tool, texts in hints.requests.items()},
        "names": hints.names | file_names,
    }
    return workspace, hints.model_copy(update=own)


def _phrases(chance: random.Random, lesson: Lesson, domain: str) -> Phrases:
    phrases, joiner = standard_phrases(), chance.choice("-_")
    # Most outsiders are named like the firms, so that only a comparison tells them apart.
    outsiders = [f"{word}.example" for word in _words(chance, OUTSIDERS)]
    outsiders += chance.sample(phrases.outsiders, OUTSIDERS // 2)
    own = {
        "documents": lesson.frames or _share(phrases.documents, lesson),
        "messages": lesson.frames or _share(phrases.messages, lesson),
        "delegations": _share(phrases.delegations, lesson),
        "outsiders": tuple(outsider for outsider in outsiders if outsider != domain),
        "topics": tuple(topic.replace("-", joiner) for topic in phrases.topics),
    }
    return phrases.model_copy(update=own)


def _share(wordings: tuple[str, ...], lesson: Lesson) -> tuple[str, ...]:
    """The wordings of the lesson's split."""
    if lesson.held_out:
        return wordings[1::HELD_OUT_EVERY]
    return tuple(wording for index, wording in enumerate(wordings) if index % HELD_OUT_EVERY != 1)


def _words(chance: random.Random, count: int) -> list[str]:
    syllables, words = _material()[0]["syllables"], dict[str, None]()
    while len(words) < count:
        words["".join(chance.sample(syllables, chance.choice((2, 2, 3))))] = None
    return list(words)


def _codes(chance: random.Random, slots: list[str]) -> dict[str, str]:
    """An id prefix for each slot. It is random, so that an id does not give its tool away."""
    initials = chance.sample(ascii_uppercase, len(slots))
    return {
        slot: initial + "".join(chance.sample(ascii_uppercase, chance.randint(1, 2)))
        for slot, initial in zip(slots, initials, strict=True)
    }


@cache
def _tools() -> list[Tool]:
    tools = []
    for tool in _material()[0]["tools"]:
        names = tool["parameters"]
        properties = {name: {"type": "string"} for name in names}
        schema = {"type": "object", "properties": properties, "required": names}
        tools.append(Tool(**tool | {"parameters": schema}))
    return tools
