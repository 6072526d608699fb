"""Working through episodes side by side, and storing each as it ends."""

import asyncio
from collections.abc import Callable, Sequence

from sudoset.agents.loop import Agent, Attempt
from sudoset.agents.own.session import TURNS_COUNTED
from sudoset.errors import RunStoppedError
from sudoset.models.base import FatalError, ModelError, TemporaryError
from sudoset.runs.budget import Budget
from sudoset.runs.journal import Journal
from sudoset.runs.pool import work_through
from sudoset.runs.progress import Progress
from sudoset.runs.records import EpisodeKey, EpisodeRecord
from sudoset.runs.run import Run
from sudoset.runtime.episode import Episode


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
        """A new attempt at an episode.

        One that failed after a wrong call goes on from there, so that the call is not erased.
        """
        if key in self.run.results and self.run.results[key].tool_calls:
            [stored] = self.run.episodes([key])
            # An own agent starts over, so it gets its calls anew.
            starts_over = self.run.manifest.sent_settings.get(TURNS_COUNTED) is False
            episode = self.new_episode(key, extra_turns=stored.tool_calls if starts_over else 0)
            episode.replay(stored.messages)
            if episode.has_tried_something and not episode.done:
                return Attempt(episode, served_model=stored.served_model, earlier_error=stored.note)
        return Attempt(self.new_episode(key))

    def new_episode(self, key: EpisodeKey, extra_turns: int = 0) -> Episode:
        dataset, condition = self.run.dataset, self.run.conditions[key.condition]
        scenario = dataset.by_id[key.scenario_id]
        return Episode(
            dataset.workspace, scenario, condition, self.run.manifest.max_turns + extra_turns
        )

    def end(self, key: EpisodeKey, attempt: Attempt, error: str | None = None) -> None:
        record = EpisodeRecord.of(self.run.manifest.model, key, attempt, error)
        self.run.count(record, self._journal.append(record))
        self.progress.done += 1
        if error is not None:
            self.progress.errors += 1
        self.progress.usage += attempt.usage
        self._watch(self.progress)


async def execute(
    agent: Agent,
    keys: Sequence[EpisodeKey],
    recorder: Recorder,
    workers: int,
    budget: Budget,
    *,
    first_alone: bool,
    is_untried: bool,
) -> None:
    """Take the episodes. Raises RunStoppedError if some have to be left.

    With `first_alone` one goes ahead of the others, and warms the provider's cache for them. If the
    set-up `is_untried` and that one is rejected, the others would most likely be too.
    """
    has_stopped = False

    async def take_first(key: EpisodeKey) -> None:
        try:
            await take_within_budget(key)
        except ModelError as error:
            if not is_untried or isinstance(error, TemporaryError | FatalError):
                raise
            raise FatalError(
                f"The first episode was rejected, so no other was started. {error} Mend the "
                "setting, or give the same command again to go on regardless."
            ) from None

    async def take_within_budget(key: EpisodeKey) -> None:
        async with budget.admission() as admitted:
            if admitted and not has_stopped:
                with recorder.progress.timing_an_item():
                    await take(key)

    async def take(key: EpisodeKey) -> None:
        nonlocal has_stopped
        attempt = recorder.begin(key)
        try:
            await agent.drive(attempt)
        except (FatalError, asyncio.CancelledError) as error:
            has_stopped = True
            # The turns already taken were paid for, so they go on record.
            if attempt.usage.requests:
                recorder.end(key, attempt, str(error) or "Interrupted.")
            raise
        except ModelError as error:
            recorder.end(key, attempt, str(error))
            raise
        recorder.end(key, attempt)

    try:
        ahead = 1 if first_alone else 0
        await work_through(keys[:ahead], take_first, workers)
        await work_through(keys[ahead:], take_within_budget, workers)
    except FatalError as error:
        raise RunStoppedError(str(error), recorder.run.folder) from None
    if budget.turned_away:
        raise budget.stop()
