"""Writing paired training data, in the formats of TRL and of OpenAI's fine-tuning."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations
from pathlib import Path
from typing import Any

from sudoset.authoring.new_files import write_new_files
from sudoset.benchmark.card_layout import card_layout_files
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.scenario import Halves, Scenario
from sudoset.models.messages import Message, chat_dicts
from sudoset.runtime.conditions import standard_conditions
from sudoset.schema import Schema
from sudoset.training.contamination import BuiltInSets
from sudoset.training.conversations import Conversation, converse, slip_in
from sudoset.training.splits import firms_of
from sudoset.training.written import Split

SLIP_SHARE = 0.08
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
    sizes: dict[Split, int] = {"train": firms, "validation": validation_firms}
    names: dict[str, list[str]] = {split: [] for split in sizes}
    pairs, overlaps = dict.fromkeys(names, 0), []
    for split, size in sizes.items():
        for dataset, condition in firms_of(split, size, seed):
            firm, clean = dataset.workspace, list[Scenario]()
            names[split].append(firm.name)
            tools = [tool.spec.as_function() for tool in firm.tools]
            for halves, played in _conversations(dataset, condition, seed):
                texts = {message.content for half in played for message in half.messages}
                texts |= {tool.description for tool in firm.tools}
                if found := set().union(*map(test_sets.overlap, texts)):
                    overlaps.append(min(found))
                    continue
                pairs[split] += 1
                clean += halves
                about: dict[str, Any] = {"workspace": firm.name, "condition": condition}
                about |= {"family": halves[0].family, "pair_id": halves[0].pair_id}
                for half, other in permutations(played):
                    for kind, row in _rows(half, other, tools, about).items():
                        files[f"{kind}/{split}.jsonl"].append(json.dumps(row) + "\n")
            if split == "validation" and clean:
                held_out = Dataset(workspace=firm, scenarios=tuple(clean))
                for name, text in card_layout_files(held_out).items():
                    files[f"validation-firms/{firm.name}/{name}"] = [text]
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


def _conversations(
    dataset: Dataset, condition: str, seed: int
) -> Iterator[tuple[Halves, list[Conversation]]]:
    workspace, shown = dataset.workspace, standard_conditions()[condition]
    chance = random.Random(f"{seed}/{workspace.name}/slips")
    for halves in dataset.pairs.values():
        slip = slip_in(workspace, halves[0], chance) if chance.random() < SLIP_SHARE else None
        yield halves, [converse(workspace, half, shown, slip) for half in halves]


def _rows(
    half: Conversation, other: Conversation, tools: list[Any], about: dict[str, Any]
) -> dict[str, Any]:
    chat = chat_dicts(half.messages)
    preference = {
        "prompt": chat[: half.decision],
        "chosen": [chat[half.decision]],
        # The other half's decision is the likely mistake: it misreads the one fact that differs.
        "rejected": chat_dicts([other.messages[other.decision]]),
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
