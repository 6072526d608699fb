"""From a job to a finished run folder."""

from collections.abc import Callable
from contextlib import AsyncExitStack, closing

from sudoset.agents.registry import open_agent
from sudoset.models.registry import LOCAL
from sudoset.runs import folder
from sudoset.runs.execute import Progress, Recorder, execute
from sudoset.runs.jobs import Job
from sudoset.runs.journal import Journal, sole_writer
from sudoset.runs.records import EPISODES, EpisodeHeader
from sudoset.runs.run import Run


async def run_job(job: Job, watch: Callable[[Progress], None] = lambda progress: None) -> Run:
    """Start or resume a run. Raises RunStoppedError if it cannot go on."""
    async with AsyncExitStack() as stack:
        if existed := job.out.exists():
            folder.require_usable(job.out)
            stack.enter_context(sole_writer(job.out))
        run = folder.earlier_run(job.out)
        keys = job.remaining(run)
        # A finished run needs no key. Local weights are looked at, since they may have changed.
        if run and not keys and not job.model.startswith(LOCAL):
            return run

        agent = await open_agent(job.model, job.settings, job.base_url, job.api_key_env)
        stack.push_async_callback(agent.close)
        if not existed:
            folder.create(job.out)
            stack.enter_context(sole_writer(job.out))
        run = run or folder.start(job.out, job.setup, job.dataset, agent.sent_settings)
        folder.require_same_sent(run, agent.sent_settings)
        folder.extend(run, job.selection, job.conditions)

        journal = stack.enter_context(closing(Journal(job.out / EPISODES, EpisodeHeader)))
        await execute(agent, keys, Recorder(run, journal, Progress(len(keys)), watch), job.workers)
        return run
