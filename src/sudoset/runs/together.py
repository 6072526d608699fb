"""Running a plan's jobs: those on one server in turn, and different servers at the same time."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from sudoset.errors import RunStoppedError, SudoSetError
from sudoset.runs.batched import cost_in_batches
from sudoset.runs.budget import Limit
from sudoset.runs.evaluate import check_job, run_job
from sudoset.runs.jobs import Job
from sudoset.runs.plan import Plan
from sudoset.runs.progress import Progress
from sudoset.runs.run import Run, runs_in

Watcher = Callable[[Job], Callable[[Progress], None]]


@dataclass(frozen=True)
class Ending:
    """How a job ended. It has a `run` unless a `problem` stopped it before any answer."""

    job: Job
    run: Run | None
    problem: SudoSetError | None = None


async def run_plan(
    plan: Plan, watcher: Watcher = lambda job: lambda progress: None
) -> list[Ending]:
    """Each job's ending, in the plan's order. One that has to stop does not stop the others."""
    for job in plan.jobs if len(plan.jobs) > 1 else ():
        check_job(job)
    # Those of the study's runs that this command leaves out have been paid for too.
    shared = Limit(plan.max_cost, runs_in(plan.folder)) if plan.max_cost else None
    if shared:
        shared.in_batches = {folder: cost_in_batches(folder) for folder in shared.runs}
    queues = defaultdict[str, list[Job]](list)
    for job in plan.jobs:
        queues[job.server].append(job)
    endings = {}

    async def run_in_turn(jobs: list[Job]) -> None:
        for job in jobs:
            endings[job.out] = await _ending(job, watcher(job), shared)

    tasks = [asyncio.create_task(run_in_turn(jobs)) for jobs in queues.values()]
    try:
        await asyncio.gather(*tasks)
    finally:
        # After Ctrl-C they are cancelled already, and a second time would cut their tidying short.
        for task in tasks:
            if not task.cancelling():
                task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    return [endings[job.out] for job in plan.jobs]


async def _ending(job: Job, watch: Callable[[Progress], None], limit: Limit | None) -> Ending:
    try:
        return Ending(job, await run_job(job, watch, limit))
    except RunStoppedError as error:
        if limit:
            limit.in_batches[job.out] = cost_in_batches(job.out)
        run = Run(error.folder)
        return Ending(job, run if run.has_answers else None, error)
    except SudoSetError as error:
        return Ending(job, None, error)
