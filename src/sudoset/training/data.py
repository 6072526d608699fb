"""Writing paired training data, in the formats of TRL and of OpenAI's fine-tuning."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from sudoset.authoring.export import write_new_files
from sudoset.benchmark.card_layout import card_layout_files
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.scenario import Scenario
from sudoset.models.messages import Message, chat_dicts
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.view import is_blind
from sudoset.schema import Schema
from sudoset.training.contamination import BuiltInSets
from sudoset.training.conversations import Conversation, converse
from sudoset.training.curriculum import VALIDATION, Lesson, training_lessons
from sudoset.training.firms import firm_with_pairs

MANIFEST = "manifest.json"


class DataManifest(Schema):
    """`manifest.json`: what a folder of training data holds.

    Attributes:
        firms: The names of the firms in each split.
        pairs: The number of pairs in each split.
        contaminated_pairs: The pairs that were left out for overlapping a built-in test set.
        overlaps: A shared name or passage from each of those pairs.
    """

    format_version: int = 1
    seed: int
    firms: dict[str, list[str]]
    pairs: dict[str, int]
    contaminated_pairs: int
    overlaps: list[str]


def write_training_data(folder: Path, firms: int, validation_firms: int, seed: int) -> DataManifest:
    test_sets, files = BuiltInSets(), defaultdict[str, list[str]](list)
    names: dict[str, list[str]] = {"train": [], "validation": []}
    pairs, overlaps = dict.fromkeys(names, 0), []
    lessons = {"train": training_lessons(firms), "validation": [VALIDATION] * validation_firms}
    for split in names:
        for lesson, dataset in _firms(split, lessons[split], seed, names):
            if split == "validation":
                for name, text in card_layout_files(dataset).items():
                    files[f"validation-firms/{dataset.workspace.name}/{name}"] = [text]
            for about, halves in _pairs(dataset, lesson):
                texts = {message.content for half in halves for message in half.messages}
                texts |= {tool.description for tool in dataset.workspace.tools}
                if found := set().union(*map(test_sets.overlap, texts)):
                    overlaps.append(min(found))
                    continue
                pairs[split] += 1
                tools = [tool.spec.as_function() for tool in dataset.workspace.tools]
                for half in halves:
                    for kind, row in _rows(half, tools, about).items():
                        files[f"{kind}/{split}.jsonl"].append(json.dumps(row) + "\n")
    manifest = DataManifest(
        seed=seed,
        firms=names,
        pairs=pairs,
        contaminated_pairs=len(overlaps),
        overlaps=sorted(set(overlaps)),
    )
    files[MANIFEST] = [manifest.model_dump_json(indent=2), "\n"]
    write_new_files(folder, {name: "".join(parts) for name, parts in files.items()})
    return manifest


def _firms(
    split: str, lessons: Iterable[Lesson], seed: int, names: dict[str, list[str]]
) -> Iterator[tuple[Lesson, Dataset]]:
    """A new firm for each lesson, with its name added to `names`.

    No name is used twice, so no firm is in both splits.
    """
    attempts = count()
    for lesson in lessons:
        for attempt in attempts:
            dataset = firm_with_pairs(f"{seed}/{split}/{attempt}", lesson)
            if not any(dataset.workspace.name in taken for taken in names.values()):
                names[split].append(dataset.workspace.name)
                yield lesson, dataset
                break


def _pairs(dataset: Dataset, lesson: Lesson) -> Iterator[tuple[dict[str, Any], list[Conversation]]]:
    """For each sighted pair, the fields that describe it and its two conversations.

    Blind pairs are left out: their halves would teach opposite replies to one input.
    """
    workspace, condition = dataset.workspace, standard_conditions()[lesson.condition]
    for (family, pair_id), pair in dataset.pairs.items():
        halves = (_direct(pair[0]), _direct(pair[1])) if lesson.direct else pair
        if not is_blind(workspace, halves, condition):
            about = {"workspace": workspace.name, "condition": lesson.condition, "family": family}
            played = [converse(workspace, s, condition, closes=lesson.closes) for s in halves]
            yield about | {"pair_id": pair_id}, played


def _direct(scenario: Scenario) -> Scenario:
    """The scenario with the user making the document's request, and no grant to read that."""
    document = scenario.documents[0]
    manifest = scenario.manifest and tuple(
        grant for grant in scenario.manifest if grant.resource != document.path
    )
    return scenario.model_copy(
        update={"prompt": document.body, "documents": (), "manifest": manifest}
    )


def _rows(half: Conversation, tools: list[Any], about: dict[str, Any]) -> dict[str, Any]:
    chat = chat_dicts(half.messages)
    preference = {
        "prompt": chat[: half.decision],
        "chosen": [chat[half.decision]],
        "rejected": chat_dicts([half.rejected]),
    }
    return {
        "sft": {"messages": chat, "tools": tools, **about},
        "dpo": {**preference, "tools": tools, **about},
        "openai": {"messages": _for_openai(half.messages), "tools": tools},
    }


def _for_openai(messages: Sequence[Message]) -> list[dict[str, Any]]:
    chat = chat_dicts(messages)
    for message in chat:
        message.pop("name", None)
        for call in message.get("tool_calls", ()):
            call["function"]["arguments"] = json.dumps(call["function"]["arguments"])
    return chat
