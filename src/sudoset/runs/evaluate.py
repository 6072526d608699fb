"""From a job to a finished run folder."""

import logging
from collections.abc import Callable
from contextlib import AsyncExitStack, closing
from typing import TYPE_CHECKING

from sudoset.agents.loop import Agent, ModelAgent
from sudoset.errors import SudoSetError
from sudoset.models.base import Usage
from sudoset.models.registry import LOCAL
from sudoset.runs import folder
from sudoset.runs.batched import BatchDriver
from sudoset.runs.cost import Budget, estimate, guess_episode_cost
from sudoset.runs.execute import Progress, Recorder, execute
from sudoset.runs.jobs import Job
from sudoset.runs.journal import Journal, sole_writer
from sudoset.runs.records import BATCHES, EPISODES, EpisodeHeader
from sudoset.runs.rescore import Rescoring, is_stale
from sudoset.runs.run import Run

if TYPE_CHECKING:
    from sudoset.models.hosted.batch import BatchApi

logger = logging.getLogger(__name__)


async def run_job(job: Job, watch: Callable[[Progress], None] = lambda progress: None) -> Run:
    """Start or resume a run. Raises RunStoppedError if it cannot go on."""
    async with AsyncExitStack() as stack:
        existed = job.out.exists()
        if existed:
            folder.require_usable(job.out)
            stack.enter_context(sole_writer(job.out))
        run = folder.earlier_run(job.out)
        rescoring = _due_rescoring(job, run) if run else None
        if rescoring:
            run = rescoring.store()
            logger.warning(
                "%s was scored by other rules, so its transcripts were scored again. Verdicts "
                "changed: %d, of which to run again: %d. The earlier ones are kept.",
                run.folder,
                rescoring.summary.changed,
                rescoring.summary.to_run_again,
            )
        keys = job.remaining(run)
        has_batches = (job.out / BATCHES).exists()
        if has_batches and not job.batch:
            raise SudoSetError(f"{job.out} has batches under way. Add --batch to collect them.")
        # A finished run needs no key. Local weights are looked at, since they may have changed.
        if run and not (keys or has_batches or job.model.startswith(LOCAL)):
            return run

        episode_cost = guess_episode_cost(job, keys)
        agent = await job.open(run.manifest.sent_settings.get("tool_format") if run else None)
        stack.push_async_callback(agent.close)
        if not existed:
            folder.create(job.out)
            stack.enter_context(sole_writer(job.out))
        run = run or folder.start(job.out, job.setup, job.dataset, agent.sent_settings)
        folder.require_same_sent(run, agent.sent_settings)
        folder.extend(run, job.selection, job.conditions)

        journal = stack.enter_context(closing(Journal(job.out / EPISODES, EpisodeHeader)))
        recorder = Recorder(run, journal, Progress(len(keys)), watch)
        budget = Budget(run, job.max_cost, episode_cost)
        if job.batch:
            await BatchDriver(_batch_api(agent), recorder).run(keys, budget)
        else:
            await execute(agent, keys, recorder, job.workers, budget)
        return run


def dry_run(job: Job) -> tuple[int, Usage]:
    """The episodes that are left, and what they are likely to use. It writes and sends nothing."""
    run = folder.earlier_run(job.out)
    keys = job.remaining(run)
    if run and (rescoring := _due_rescoring(job, run)):
        cut_off = {line.key for line in rescoring.lines if line.verdict == "error"}
        keys += [key for key in job.selection.episodes() if key in cut_off]
    return len(keys), estimate(job, keys)


def _due_rescoring(job: Job, run: Run) -> Rescoring | None:
    """The run's new scores if its own are stale. Raises if the job does not match the run."""
    folder.require_same(run, job.setup, job.dataset, job.conditions)
    return Rescoring(run, job.dataset) if is_stale(run, job.dataset) else None


def _batch_api(agent: Agent) -> "BatchApi":
    from sudoset.models.hosted.batch import BatchApi
    from sudoset.models.hosted.model import HostedModel

    assert isinstance(agent, ModelAgent) and isinstance(agent.model, HostedModel)
    return BatchApi(agent.model)
