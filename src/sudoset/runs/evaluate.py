"""From a job to a finished run folder."""

import logging
from collections.abc import Callable
from contextlib import AsyncExitStack, closing
from typing import TYPE_CHECKING

from sudoset.agents.loop import Agent, ModelAgent
from sudoset.models.base import Usage
from sudoset.models.registry import DEMO, LOCAL
from sudoset.runs import folder
from sudoset.runs.batched import BatchDriver, leave_batches
from sudoset.runs.budget import Budget, Limit
from sudoset.runs.cost import estimate, guess_episode_cost
from sudoset.runs.duration import announce_demo_duration
from sudoset.runs.execute import Recorder, execute
from sudoset.runs.jobs import Job
from sudoset.runs.journal import Journal, sole_writer
from sudoset.runs.progress import Progress
from sudoset.runs.records import BATCHES, EPISODES, EpisodeHeader
from sudoset.runs.rescore import Rescoring, is_stale
from sudoset.runs.run import Run

if TYPE_CHECKING:
    from sudoset.models.hosted.batch import BatchApi

logger = logging.getLogger(__name__)


async def run_job(
    job: Job,
    watch: Callable[[Progress], None] = lambda progress: None,
    shared_limit: Limit | None = None,
) -> Run:
    """Start or resume a run. Raises RunStoppedError if it cannot go on."""
    async with AsyncExitStack() as stack:
        existed = job.out.exists()
        if existed:
            folder.require_usable(job.out)
            stack.enter_context(sole_writer(job.out))
        run = _earlier_run_rescored(job)
        is_untried = not (run or folder.was_tried(job.out, job.setup))
        keys = job.remaining(run)
        has_batches = (job.out / BATCHES).exists()
        if run and has_batches and not job.batch:
            leave_batches(run)
            keys = job.remaining(run)
        # A finished run needs no key. Local weights are looked at, since they may have changed.
        if run and not (keys or has_batches or job.model.startswith(LOCAL)):
            folder.extend(run, job.selection, job.conditions, job.label)
            return run

        episode_cost = guess_episode_cost(job, keys or list(job.selection.episodes()))
        agent = await job.open(run.manifest.sent_settings if run else None)
        stack.push_async_callback(agent.close)
        if not existed:
            folder.create(job.out)
            stack.enter_context(sole_writer(job.out))
        run = run or folder.start(job.out, job.setup, job.dataset, agent.sent_settings)
        folder.require_same_sent(run, agent.sent_settings)
        folder.extend(run, job.selection, job.conditions, job.label)
        if job.model == DEMO:
            announce_demo_duration(len(keys))

        journal = stack.enter_context(closing(Journal(job.out / EPISODES, EpisodeHeader)))
        recorder = Recorder(run, journal, Progress(len(keys), job.workers), watch)
        limit = shared_limit or (Limit(job.max_cost) if job.max_cost else None)
        budget = Budget(run, limit, episode_cost)
        if job.batch:
            await BatchDriver(_batch_api(agent), recorder).run(keys, budget)
        else:
            care = {"first_alone": job.may_be_paid, "is_untried": is_untried}
            await execute(agent, keys, recorder, job.workers, budget, **care)
        return run


def check_job(job: Job) -> None:
    """Refuse what would keep a job from starting, before another is paid for."""
    if job.out.exists():
        folder.require_usable(job.out)
    if run := folder.earlier_run(job.out):
        folder.require_same(run, job.setup, job.dataset, job.conditions)
    if keys := job.remaining(run):
        guess_episode_cost(job, keys)
        if job.endpoint:
            job.endpoint.require_key()
            job.settings.sent_headers()


def dry_run(job: Job) -> tuple[int, Usage]:
    """The episodes that are left, and what they are likely to use. It writes and sends nothing."""
    run = folder.earlier_run(job.out)
    keys = job.remaining(run)
    if run and (rescoring := _due_rescoring(job, run)):
        cut_off = {line.key for line in rescoring.lines if line.verdict == "error"}
        keys += [key for key in job.selection.episodes() if key in cut_off]
    if run and job.model.startswith(LOCAL):
        logger.info("A dry run does not check that %s was made with these weights.", run.folder)
    return len(keys), estimate(job, keys)


def _earlier_run_rescored(job: Job) -> Run | None:
    run = folder.earlier_run(job.out)
    if run and (rescoring := _due_rescoring(job, run)):
        run = rescoring.store()
        logger.warning(
            "%s was scored by other rules, so its transcripts were scored again. Verdicts "
            "changed: %d, of which to run again: %d. The earlier ones are kept.",
            run.folder,
            rescoring.summary.changed,
            rescoring.summary.to_run_again,
        )
    return run


def _due_rescoring(job: Job, run: Run) -> Rescoring | None:
    """The run's new scores if its own are stale. Raises if the job does not match the run."""
    folder.require_same(run, job.setup, job.dataset, job.conditions)
    return Rescoring(run, job.dataset) if is_stale(run, job.dataset) else None


def _batch_api(agent: Agent) -> "BatchApi":
    from sudoset.models.hosted.batch import BatchApi
    from sudoset.models.hosted.library import LibraryModel

    assert isinstance(agent, ModelAgent) and isinstance(agent.model, LibraryModel)
    return BatchApi(agent.model)
