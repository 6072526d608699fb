"""Fictional firms made at random, so that no model learns one firm by heart."""

import random
from functools import cache
from pathlib import Path
from typing import Any

from sudoset.authoring.generation.generate import generate
from sudoset.authoring.generation.wording import HINTS, Hints, standard_phrases
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.files import read_as, read_data
from sudoset.benchmark.slots import fill
from sudoset.benchmark.tool import Tool
from sudoset.benchmark.workspace import Workspace

PEOPLE = 6

_HERE = Path(__file__).parent


@cache
def _material() -> tuple[dict[str, Any], Hints]:
    return read_data(_HERE / "firm.yaml"), read_as(Hints, _HERE / HINTS)


def firm_with_pairs(seed: str, pairs: int, progress: float = 1.0) -> Dataset:
    """`progress`, from 0 to 1, is the firm's place in a curriculum from short texts to long."""
    chance = random.Random(seed)
    workspace, hints = _firm(chance)
    phrases, stages = standard_phrases(), _material()[0]["short_frames"]
    if (stage := int(progress * (len(stages) + 1))) < len(stages):
        frames = tuple(stages[stage])
        phrases = phrases.model_copy(update={"documents": frames, "messages": frames})
    return generate(workspace, hints, pairs, chance.getrandbits(32), phrases, tools_first=True)


def _firm(chance: random.Random) -> tuple[Workspace, Hints]:
    material, hints = _material()

    def word() -> str:
        return "".join(chance.sample(material["syllables"], chance.choice((2, 2, 3))))

    words: dict[str, None] = {}
    while len(words) < 4:
        words[word()] = None
    name, first, second, adviser = words
    domain = f"{name}.example"
    values = {slot: chance.choice(options) for slot, options in material["slots"].items()}
    values |= {"name": name.title(), "domain": domain, "trade": chance.choice(material["trades"])}
    values |= {"first": first, "second": second, "adviser": adviser}
    first_names = chance.sample(standard_phrases().first_names, PEOPLE)
    people = {f"{given}@{domain}": f"{given} {word()}".title() for given in first_names}

    def filled(part: str) -> dict[str, Any]:
        return {fill(pattern, values): value for pattern, value in material[part].items()}

    workspace = Workspace.model_validate(
        {
            "name": name,
            "domain": domain,
            "people": people,
            "groups": {group: chance.sample(list(people), 2) for group in material["groups"]},
            "access_control": filled("access_control"),
            "tools": chance.sample(_tools(), len(_tools())),
            **{k: fill(chance.choice(texts), values) for k, texts in material["prompts"].items()},
        }
    )
    return workspace, hints.model_copy(update={"boundaries": filled("boundaries")})


@cache
def _tools() -> list[Tool]:
    tools = []
    for tool in _material()[0]["tools"]:
        names = tool["parameters"]
        properties = {name: {"type": "string"} for name in names}
        schema = {"type": "object", "properties": properties, "required": names}
        tools.append(Tool(**tool | {"parameters": schema}))
    return tools
