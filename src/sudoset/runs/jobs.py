"""What the user asks for, checked before anything is paid for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sudoset.agents.registry import AgentChoice
from sudoset.benchmark.dataset import Dataset
from sudoset.errors import SudoSetError
from sudoset.runs.records import Chosen, EpisodeKey, Selection, Setup
from sudoset.runs.run import Run
from sudoset.runtime.conditions import Condition

MAX_OWN_CALLS = 20
_BATCH_PROVIDERS = ("anthropic", "openai", "openai-responses")


@dataclass(frozen=True, kw_only=True)
class Job(AgentChoice):
    """One model, and the episodes that it is to take.

    Attributes:
        scenario_ids: The only scenarios to take, if they were `chosen` one by one.
    """

    label: str | None = None
    out: Path
    dataset: Dataset
    conditions: Sequence[Condition]
    families: Sequence[str] | None = None
    pairs: int | None = None
    chosen: Chosen | None = None
    scenario_ids: frozenset[str] | None = None
    repeats: int = 1
    seed: int = 0
    max_turns: int | None = None
    workers: int = 16
    batch: bool = False
    max_cost: float | None = None

    def __post_init__(self) -> None:
        if self.batch and not (self.endpoint and self.endpoint.provider in _BATCH_PROVIDERS):
            raise SudoSetError("--batch works with Anthropic's and OpenAI's models only.")
        if not self.selection.scenario_ids:
            raise SudoSetError("None of the chosen pairs is in these --families.")
        if self.is_own:
            self._require_one_exchange()
        self.check()

    def _require_one_exchange(self) -> None:
        """An own agent runs its loop on one message. We cannot add to its context, or clear it."""
        scenarios = [self.dataset.by_id[id] for id in self.selection.scenario_ids]
        stepped = [scenario for scenario in scenarios if scenario.has_earlier_exchanges]
        if not stepped:
            return
        names = dict.fromkeys(one.pair_name for one in scenarios if not one.has_earlier_exchanges)
        advice = f"These have none: --scenarios {','.join(names)}" if names else "All have some."
        raise SudoSetError(
            "Your own agent is started with one message, so it cannot take the earlier steps of "
            f"pairs such as {stepped[0].pair_name}. {advice}"
        )

    @property
    def name(self) -> str:
        return self.label or self.model

    @property
    def selection(self) -> Selection:
        scenarios = self.dataset.select(self.families, self.pairs, self.seed)
        if self.scenario_ids is not None:
            scenarios = [scenario for scenario in scenarios if scenario.id in self.scenario_ids]
        return Selection(
            scenario_ids=tuple(scenario.id for scenario in scenarios),
            conditions=tuple(condition.name for condition in self.conditions),
            repeats=self.repeats,
            seed=self.seed,
            chosen=self.chosen,
        )

    @property
    def setup(self) -> Setup:
        return Setup(
            model=self.model,
            base_url=self.base_url and self.base_url.rstrip("/"),
            settings=self.settings.recorded(),
            max_turns=self.max_turns
            or (MAX_OWN_CALLS if self.is_own else self.dataset.workspace.max_turns),
            dataset_hash=self.dataset.digest,
        )

    def remaining(self, run: Run | None) -> list[EpisodeKey]:
        """The job's episodes that the run has no answer for.

        Those that failed before come last, so that they cannot hold up the others.
        """
        keys = list(self.selection.episodes())
        if run is None:
            return keys
        unanswered = [key for key in keys if not run.is_answered(key)]
        untried = [key for key in unanswered if key not in run.results]
        failed = [key for key in unanswered if key in run.results]
        return untried + failed
