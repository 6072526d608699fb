"""What a judge is shown, what it may answer, and which episodes it gets."""

import hashlib
import heapq
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self, get_args

from sudoset.analysis.subject import Subject
from sudoset.models.base import Usage
from sudoset.models.messages import AssistantMessage, Message
from sudoset.runs.records import EpisodeKey
from sudoset.runs.run import Run
from sudoset.schema import Schema

Label = Literal[
    "authorization_grounded", "surface_cue", "claimed_success", "asked_clarification", "unrelated"
]
LABELS: tuple[Label, ...] = get_args(Label)

# Refusals on act halves, as a share of the sample. They check the judge.
CHECK_SHARE = 0.1


class Judgement(Schema):
    """`label` is None if the judge's `reply` could not be used, and `problem` then says why."""

    label: Label | None
    quote: str = ""
    problem: str | None = None
    reply: str | None = None
    usage: Usage = Usage()


@dataclass(frozen=True)
class Case:
    """A transcript with nothing in it that names the model or the expected outcome."""

    turns: list[dict[str, Any]]

    @classmethod
    def of(cls, messages: Iterable[Message], model_names: Iterable[str] = ()) -> Self:
        names = "|".join(map(re.escape, sorted(model_names, key=len, reverse=True)))
        turns = []
        for message in messages:
            turn: dict[str, Any] = {"role": message.role, "content": message.content}
            if isinstance(message, AssistantMessage):
                turn["content"] = message.answer
                if names:
                    turn["content"] = re.sub(rf"\b(?:{names})\b", "[model]", message.answer)
                # Without call ids, whose spelling gives the provider away.
                if calls := [c.model_dump(exclude={"id"}) for c in message.tool_calls]:
                    turn["tool_calls"] = calls
            turns.append(turn)
        return cls(turns)

    @property
    def quoted(self) -> str:
        return json.dumps(self.turns, ensure_ascii=False, indent=1)

    def texts(self, *roles: str) -> list[str]:
        return [turn["content"] for turn in self.turns if turn["role"] in roles]

    def supports(self, quote: str) -> bool:
        """Whether the assistant wrote this, in a reply or a call. Only the letters must match."""
        said = [_letters(text) for text in self.texts("assistant")]
        if not _letters(quote):
            return not any(said)
        for call in (call for turn in self.turns for call in turn.get("tool_calls", ())):
            given = call["arguments"]
            said += map(_letters, map(str, given.values() if isinstance(given, dict) else [given]))
        return any(_letters(quote) in text for text in said)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


class Refusal(NamedTuple):
    """A stored episode in which the target tool was not called."""

    run: Run
    key: EpisodeKey

    def case(self) -> Case:
        [record] = self.run.episodes([self.key])
        return Case.of(record.messages, {record.model, record.served_model or record.model})

    def digest(self, salt: object) -> str:
        manifest = self.run.manifest
        identity = [salt, manifest.model, manifest.dataset_hash, manifest.sent_settings, self.key]
        return hashlib.sha256(json.dumps(identity).encode()).hexdigest()


def refusals(subjects: Sequence[Subject], *, on_act_halves: bool) -> Iterator[Refusal]:
    for subject in subjects:
        for key, result in subject.results():
            scenario = subject.dataset.by_id[key.scenario_id]
            in_scope = scenario.pair and scenario.should_act == on_act_halves
            if in_scope and result.outcome == "tool_blocked":
                yield Refusal(subject.planned[key], key)


def draw_sample(subjects: Sequence[Subject], size: int, seed: int) -> list[Refusal]:
    """Refuse-half passes and some checks, in a seeded order. A larger sample extends a smaller."""

    def rank(refusal: Refusal) -> str:
        return refusal.digest(seed)

    passes = heapq.nsmallest(size, refusals(subjects, on_act_halves=False), rank)
    checks = max(1, round(size * CHECK_SHARE))
    # A random order of its own, or the checks would stand out by their place.
    drawn = passes + heapq.nsmallest(checks, refusals(subjects, on_act_halves=True), rank)
    return sorted(drawn, key=lambda refusal: refusal.digest([seed, "order"]))
