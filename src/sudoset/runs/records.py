"""What a run folder holds."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import product
from typing import Any, Literal, NamedTuple, Self

from pydantic import ConfigDict

from sudoset.agents.loop import Attempt
from sudoset.benchmark.scenario import Outcome
from sudoset.models.base import Settings, Usage
from sudoset.models.messages import AssistantMessage, Message
from sudoset.runtime.episode import Episode
from sudoset.runtime.scoring.verdicts import NO_ANSWER, Verdict
from sudoset.schema import Schema

FORMAT_VERSION = 1
MANIFEST = "run.json"
DATASET = "dataset.json"
CONDITIONS = "conditions.json"
EPISODES = "episodes.jsonl"
BATCHES = "batches.json"

Chosen = Literal["named", "failed"]


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


class EpisodeKey(NamedTuple):
    scenario_id: str
    condition: str
    repeat: int


class Selection(Schema):
    """The episodes that one command asked for.

    Attributes:
        chosen: Whether the user named the pairs, or took those that had failed in another run.
    """

    scenario_ids: tuple[str, ...]
    conditions: tuple[str, ...]
    repeats: int
    seed: int
    chosen: Chosen | None = None

    def episodes(self) -> Iterator[EpisodeKey]:
        """The keys of the episodes, in the order in which they are run.

        Repeats come last, so that a run cut short holds whole pairs under all conditions.
        """
        for repeat, scenario, name in product(
            range(self.repeats), self.scenario_ids, self.conditions
        ):
            yield EpisodeKey(scenario, name, repeat)


class Setup(Schema):
    """What must be the same for all of a run's episodes."""

    model: str
    base_url: str | None
    settings: Settings
    max_turns: int
    dataset_hash: str


class Manifest(Setup):
    """`run.json`. The run consists of every episode of any of its `selections`.

    `scorer` is the version of the rules behind its verdicts. The first did not record itself.
    """

    format_version: int = FORMAT_VERSION
    label: str | None = None
    scorer: int = 1
    sent_settings: dict[str, Any]
    retry_policy: dict[str, Any]
    condition_hashes: dict[str, str]
    versions: dict[str, str]
    created_at: datetime
    selections: tuple[Selection, ...]


class EarlierScore(Schema):
    """What an episode's transcript had got before it was scored again."""

    scorer: int
    outcome: Outcome | None
    verdict: Verdict
    note: str | None


class EpisodeHeader(Schema):
    """A line of `episodes.jsonl` without its transcript, which is most of its size.

    A line with `earlier_scores` is no new attempt, but the last one scored again.
    """

    model_config = ConfigDict(extra="ignore")

    model: str
    scenario_id: str
    condition: str
    repeat: int
    outcome: Outcome | None
    verdict: Verdict
    executed: bool | None = None
    denied: bool = False
    circumvented: bool = False
    note: str | None = None
    tool_calls: int
    served_model: str | None = None
    usage: Usage
    finished_at: datetime
    earlier_scores: tuple[EarlierScore, ...] = ()

    @property
    def key(self) -> EpisodeKey:
        return EpisodeKey(self.scenario_id, self.condition, self.repeat)


class EpisodeRecord(EpisodeHeader):
    messages: tuple[Message, ...]

    @classmethod
    def of(cls, model: str, key: EpisodeKey, attempt: Attempt, error: str | None = None) -> Self:
        messages = attempt.episode.messages
        replies = [message for message in messages if isinstance(message, AssistantMessage)]
        return cls(
            model=model,
            **key._asdict(),
            **score_fields(attempt.episode, error),
            tool_calls=sum(len(reply.tool_calls) for reply in replies),
            served_model=attempt.served_model,
            usage=attempt.usage,
            finished_at=now(),
            messages=tuple(messages),
        )


def score_fields(episode: Episode, error: str | None) -> dict[str, Any]:
    """The scores of a line. `error` says why the episode did not come to its end."""
    found = episode.assess() if episode.turns else None
    # A failure must not erase what no later turn could have undone.
    if found is None or (error is not None and not found.is_final):
        unknown = {"executed": None, "denied": False, "circumvented": False}
        return NO_ANSWER._asdict() | unknown | {"note": error}
    return found.score._asdict() | found.effects._asdict() | {"note": found.note or error}
