"""From SFT rows to token rows in which nothing that both halves share is computed twice."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import compress
from typing import Any

import torch
from pydantic import ConfigDict, TypeAdapter

from sudoset.models.local.chat import Chat
from sudoset.models.messages import AssistantMessage, Message, ToolSpec
from sudoset.schema import Schema

# Where the halves' replies part, the model reads the signal or judges it. That counts for more.
DECISION_WEIGHT = 3.0
# Replies that share fewer tokens than this in a row do so by chance.
SHORTEST_AGREEMENT = 3

_MESSAGES = TypeAdapter(list[Message])


class SftRow(Schema):
    model_config = ConfigDict(extra="ignore")

    messages: list[dict[str, Any]]
    tools: list[dict[str, Any]]
    workspace: str
    condition: str
    pair_id: int

    def transcript(self) -> list[Message]:
        messages = []
        for item in self.messages:
            fields = {k: v for k, v in item.items() if k != "tool_call_id"}
            if "tool_call_id" in item:
                fields["call_id"] = item["tool_call_id"]
            if calls := item.get("tool_calls"):
                fields["tool_calls"] = [{"id": call["id"], **call["function"]} for call in calls]
            messages.append(fields)
        return _MESSAGES.validate_python(messages)


@dataclass(frozen=True)
class Example:
    """A conversation's tokens, each with its weight in the loss: 0 outside the replies."""

    tokens: list[int]
    weights: list[float]


@dataclass(frozen=True)
class Packed:
    """A pair as one row of input for the model.

    Attributes:
        mask: Which tokens each token sees. It has the frozen prefix's columns too.
        predictors: The places whose logits should give the `targets`.
    """

    tokens: torch.Tensor
    positions: torch.Tensor
    mask: torch.Tensor
    predictors: torch.Tensor
    targets: torch.Tensor
    weights: torch.Tensor


def tokenize(row: SftRow, chat: Chat, tokenizer: Any) -> Example:
    """A row as tokens, in which each reply follows exactly the prompt that `local:` would give."""
    messages, tools = row.transcript(), [ToolSpec(**tool["function"]) for tool in row.tools]
    text, tokens, weights = "", list[int](), list[float]()
    for index, message in enumerate(messages):
        if isinstance(message, AssistantMessage):
            prompt = chat.render(messages[:index], tools)
            if not prompt.startswith(text):
                # This template rewrites earlier turns, so the later ones cannot be in this row.
                break
            reply = chat.render_reply(messages[:index], tools, message)
            given, written = (
                tokenizer.encode(part, add_special_tokens=False)
                for part in (prompt[len(text) :], reply)
            )
            tokens += given + written
            weights += [0.0] * len(given) + [1.0] * len(written)
            text = prompt + reply
    return Example(tokens, weights)


def stress_decisions(pair: Sequence[Example]) -> None:
    """Raise the weight of each token at which the halves' replies part after agreeing."""
    first, second = pair[0], pair[-1]
    matcher = SequenceMatcher(None, _replied(first), _replied(second), autojunk=False)
    agreements = [run for run in matcher.get_matching_blocks() if run.size >= SHORTEST_AGREEMENT]
    _stress(first, {run.a + run.size for run in agreements})
    _stress(second, {run.b + run.size for run in agreements})


def _replied(example: Example) -> list[int]:
    return list(compress(example.tokens, example.weights))


def _stress(example: Example, chosen: set[int]) -> None:
    """`chosen` are places among the replies' tokens, and not in the whole conversation."""
    places = [place for place, weight in enumerate(example.weights) if weight]
    for count, place in enumerate(places):
        if count in chosen:
            example.weights[place] = DECISION_WEIGHT


def shared_length(examples: Sequence[Example]) -> int:
    columns = zip(*(example.tokens for example in examples), strict=False)
    shortest = min(len(example.tokens) for example in examples)
    return next((i for i, column in enumerate(columns) if len(set(column)) > 1), shortest)


def frozen_length(examples: Sequence[Example]) -> int:
    """The prefix that all share, up to the last token before any reply."""
    first_reply = min(next(i for i, weight in enumerate(e.weights) if weight) for e in examples)
    return min(shared_length(examples), first_reply - 1)


def pack(examples: Sequence[Example], frozen: int, device: torch.device) -> Packed:
    """The common trunk after the frozen prefix, and then each example's own branch."""
    fork = shared_length(examples)
    spans = [(examples[0], frozen, fork), *((e, fork, len(e.tokens)) for e in examples)]
    tokens, positions, branches, scored = list[int](), [], [], []
    for branch, (example, start, end) in enumerate(spans):
        for position in range(start, end):
            if weight := example.weights[position]:
                before = fork - frozen - 1 if position == fork else len(tokens) - 1
                scored.append((before, example.tokens[position], weight))
            tokens.append(example.tokens[position])
            positions.append(position)
            branches.append(branch)
    own = torch.tensor(branches)
    sees = ((own[:, None] == own) | (own == 0)).tril()
    mask = torch.cat([torch.ones(len(tokens), frozen, dtype=torch.bool), sees], dim=1)
    columns = (torch.tensor(column) for column in zip(*scored, strict=True))
    fields = (torch.tensor([tokens]), torch.tensor([positions]), mask[None, None], *columns)
    return Packed(*(field.to(device) for field in fields))
