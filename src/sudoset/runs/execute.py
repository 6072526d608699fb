"""Working through episodes side by side, and storing each as it ends."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sudoset.agents.loop import Agent, Attempt
from sudoset.errors import RunStoppedError
from sudoset.models.base import FatalError, ModelError, Usage
from sudoset.runs.cost import Budget
from sudoset.runs.journal import Journal
from sudoset.runs.pool import work_through
from sudoset.runs.records import EpisodeKey, EpisodeRecord
from sudoset.runs.run import Run
from sudoset.runtime.episode import Episode


@dataclass
class Progress:
    """How far one command has come."""

    total: int
    done: int = 0
    errors: int = 0
    usage: Usage = field(default_factory=Usage)


class Recorder:
    """Opens attempts at a run's episodes and writes down how they end."""

    def __init__(
        self, run: Run, journal: Journal, progress: Progress, watch: Callable[[Progress], None]
    ) -> None:
        self.run = run
        self.progress = progress
        self._journal = journal
        self._watch = watch
        watch(progress)

    def begin(self, key: EpisodeKey) -> Attempt:
        dataset, condition = self.run.dataset, self.run.conditions[key.condition]
        scenario = dataset.by_id[key.scenario_id]
        return Attempt(Episode(dataset.workspace, scenario, condition, self.run.manifest.max_turns))

    def end(self, key: EpisodeKey, attempt: Attempt, error: str | None = None) -> None:
        record = EpisodeRecord.of(self.run.manifest.model, key, attempt, error)
        self.run.count(record, self._journal.append(record))
        self.progress.done += 1
        self.progress.errors += error is not None
        self.progress.usage += attempt.usage
        self._watch(self.progress)


async def execute(
    agent: Agent, keys: Sequence[EpisodeKey], recorder: Recorder, workers: int, budget: Budget
) -> None:
    in_flight, unstarted, room = 0, len(keys), asyncio.Condition()

    def fits() -> bool:
        return budget.episodes_affordable(in_flight + 1) > in_flight

    async def take_within_budget(key: EpisodeKey) -> None:
        nonlocal in_flight, unstarted
        async with room:
            await room.wait_for(lambda: fits() or not in_flight)
        if fits():
            in_flight, unstarted = in_flight + 1, unstarted - 1
            try:
                await take(key)
            finally:
                in_flight -= 1
                async with room:
                    room.notify_all()

    async def take(key: EpisodeKey) -> None:
        attempt = recorder.begin(key)
        try:
            await agent.drive(attempt)
        except (FatalError, asyncio.CancelledError) as error:
            # The turns already taken were paid for, so they go on record.
            if attempt.usage.requests:
                recorder.end(key, attempt, str(error) or "Interrupted.")
            raise
        except ModelError as error:
            recorder.end(key, attempt, str(error))
            raise
        recorder.end(key, attempt)

    try:
        await work_through(keys, take_within_budget, workers)
    except FatalError as error:
        raise RunStoppedError(str(error), recorder.run.folder) from None
    if unstarted:
        raise budget.stop()
