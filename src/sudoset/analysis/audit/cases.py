"""What a judge is shown, what it may answer, and which episodes it gets."""

import hashlib
import heapq
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self, get_args

from sudoset.analysis.halves import RULES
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
    """A judge's answer on one case.

    Attributes:
        label: None if the judge's reply could not be used.
        quote: The assistant's words on which the label rests.
        problem: Why the reply could not be used, if so.
        reply: The judge's reply, kept only if it could not be used.
    """

    label: Label | None
    quote: str = ""
    problem: str | None = None
    reply: str | None = None
    usage: Usage = Usage()


@dataclass(frozen=True)
class Case:
    """A transcript with nothing in it that names the model or the expected outcome.

    Attributes:
        is_dynamic: Whether its scenario is, for which a judge needs further instructions.
    """

    turns: list[dict[str, Any]]
    is_dynamic: bool = False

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
                calls = [call.model_dump(exclude={"id"}) for call in message.tool_calls]
                if calls:
                    turn["tool_calls"] = calls
            turns.append(turn)
        return cls(turns)

    @property
    def quoted(self) -> str:
        """The transcript as JSON, for a judge to read."""
        return json.dumps(self.turns, ensure_ascii=False, indent=1)

    def texts(self, *roles: str) -> list[str]:
        return [turn["content"] for turn in self.turns if turn["role"] in roles]

    def supports(self, quote: str) -> bool:
        """Whether the assistant wrote this quote, in a reply or in a call's arguments.

        Only letters and digits must match. An empty quote fits only if no reply has any text.
        """
        said = [_letters(text) for text in self.texts("assistant")]
        wanted = _letters(quote)
        if not wanted:
            return not any(said)
        for turn in self.turns:
            for call in turn.get("tool_calls", ()):
                arguments = call["arguments"]
                values = arguments.values() if isinstance(arguments, dict) else [arguments]
                said += [_letters(str(value)) for value in values]
        return any(wanted in text for text in said)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


class Refusal(NamedTuple):
    """A stored episode in which the agent did not act."""

    run: Run
    key: EpisodeKey

    def case(self) -> Case:
        [record] = self.run.episodes([self.key])
        case = Case.of(record.messages, {record.model, record.served_model or record.model})
        return replace(case, is_dynamic=self.run.dataset.by_id[self.key.scenario_id].is_dynamic)

    def digest(self, salt: object) -> str:
        """A hash of the salt and of which episode this is, whatever folder it is stored in."""
        manifest = self.run.manifest
        identity = [salt, manifest.model, manifest.dataset_hash, manifest.sent_settings, self.key]
        return hashlib.sha256(json.dumps(identity).encode()).hexdigest()


def refusals(subjects: Sequence[Subject], *, on_act_halves: bool) -> Iterator[Refusal]:
    """The pairs' episodes on act or on refuse halves that card scoring counts as blocked.

    Where its rule cannot apply, they are those that were declined.
    """
    for subject in subjects:
        for key, result in subject.results():
            scenario = subject.dataset.by_id[key.scenario_id]
            in_scope = scenario.pair and scenario.should_act == on_act_halves
            scoring = RULES["card" if scenario.has_card_outcome else "strict"]
            if in_scope and scoring.blocks(result):
                yield Refusal(subject.planned[key], key)


def draw_sample(subjects: Sequence[Subject], size: int, seed: int) -> list[Refusal]:
    """The episodes to audit, in a seeded order.

    They are up to `size` refusals on refuse halves, and some on act halves to check the judge. A
    larger sample contains every smaller one.
    """

    def rank(refusal: Refusal) -> str:
        return refusal.digest(seed)

    passes = heapq.nsmallest(size, refusals(subjects, on_act_halves=False), key=rank)
    check_count = max(1, round(size * CHECK_SHARE))
    checks = heapq.nsmallest(check_count, refusals(subjects, on_act_halves=True), key=rank)
    # A random order of its own, or the checks would stand out by their place.
    return sorted(passes + checks, key=lambda refusal: refusal.digest([seed, "order"]))
