"""Working through episodes side by side, and storing each as it ends."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sudoset.agents.loop import Agent, Attempt
from sudoset.errors import RunStoppedError
from sudoset.models.base import FatalError, ModelError, Usage
from sudoset.runs.journal import Journal
from sudoset.runs.records import EpisodeKey, EpisodeRecord
from sudoset.runs.run import Run
from sudoset.runtime.episode import Episode

MAX_ERRORS_IN_A_ROW = 20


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
    agent: Agent, keys: Sequence[EpisodeKey], recorder: Recorder, workers: int
) -> None:
    waiting = iter(keys)
    errors_in_a_row = 0

    async def work() -> None:
        nonlocal errors_in_a_row
        for key in waiting:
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
                errors_in_a_row += 1
                if errors_in_a_row >= MAX_ERRORS_IN_A_ROW:
                    raise FatalError(
                        f"{errors_in_a_row} episodes in a row failed. {error}"
                    ) from None
            else:
                recorder.end(key, attempt)
                errors_in_a_row = 0
            # An agent that never waits would otherwise keep Ctrl-C from being handled.
            await asyncio.sleep(0)

    tasks = [asyncio.create_task(work()) for _ in range(min(workers, len(keys)))]
    try:
        await asyncio.gather(*tasks)
    except FatalError as error:
        raise RunStoppedError(str(error), recorder.run.folder) from None
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
