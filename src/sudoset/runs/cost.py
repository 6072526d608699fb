"""What a job is likely to cost, and keeping a run within a limit."""

import asyncio
import json
import math
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from sudoset.errors import RunStoppedError, SudoSetError
from sudoset.models.base import Usage
from sudoset.models.prices import BATCH_DISCOUNT, list_price
from sudoset.runs.jobs import Job
from sudoset.runs.records import EpisodeKey
from sudoset.runs.run import Run
from sudoset.runtime.view import render_view

CHARACTERS_PER_TOKEN = 3.5
TOKENS_PER_REPLY = 150


def estimate(job: Job, keys: Sequence[EpisodeKey]) -> Usage:
    """What the episodes would use, if the model made each lookup once and then decided."""
    conditions, workspace = {c.name: c for c in job.conditions}, job.dataset.workspace
    tools = len(json.dumps([tool.spec.model_dump() for tool in workspace.tools]))
    reply = min(TOKENS_PER_REPLY, job.settings.max_tokens or TOKENS_PER_REPLY)
    requests, tokens = 0, 0.0
    for (scenario_id, condition), repeats in Counter(key[:2] for key in keys).items():
        view = render_view(workspace, job.dataset.by_id[scenario_id], conditions[condition])
        characters = 0
        for turn, text in enumerate([view.system + view.user, *view.results.values()]):
            characters += len(text)
            requests += repeats
            tokens += repeats * ((tools + characters) / CHARACTERS_PER_TOKEN + turn * reply)
    usage = Usage(requests=requests, input_tokens=round(tokens), output_tokens=requests * reply)
    if not (job.endpoint or job.is_own):
        return usage
    price = list_price(job.endpoint, usage) if job.endpoint else None
    if price is not None and job.batch:
        price *= BATCH_DISCOUNT
    return usage.model_copy(update={"cost": price})


def guess_episode_cost(job: Job, keys: Sequence[EpisodeKey]) -> float:
    """The likely cost of one episode, or 0 if the job has no limit to keep.

    Raises if it has a limit and the model's price is unknown.
    """
    if job.max_cost is None or not keys:
        return 0.0
    if (cost := estimate(job, keys).cost) is None:
        raise SudoSetError(f"The price of {job.model} is unknown, so --max-cost cannot be kept.")
    return cost / len(keys)


class Budget:
    """A limit on a run's whole cost. An episode starts only if it is likely to fit."""

    def __init__(self, run: Run, limit: float | None, guess: float) -> None:
        self._run, self._limit, self._guess = run, limit, guess
        self._in_flight, self._room = 0, asyncio.Condition()
        self.turned_away = False

    @asynccontextmanager
    async def admission(self) -> AsyncIterator[bool]:
        """Waits for episodes in flight to show their cost, and tells whether one more fits."""
        async with self._room:
            await self._room.wait_for(lambda: self._fits_one_more() or not self._in_flight)
        admitted = self._fits_one_more()
        if admitted:
            self._in_flight += 1
        else:
            self.turned_away = True
        try:
            yield admitted
        finally:
            if admitted:
                self._in_flight -= 1
            async with self._room:
                self._room.notify_all()

    def episodes_affordable(self, wanted: int) -> int:
        spent, done = self._run.usage.cost, self._run.paid_attempts
        if self._limit is None:
            return wanted
        if spent is None:
            return 0
        each = spent / done if spent else self._guess
        if not each:
            return wanted
        affordable = math.floor((self._limit - spent) / each)
        return max(0, min(wanted, affordable))

    def stop(self) -> RunStoppedError:
        spent = self._run.usage.cost
        reason = "a reply's price is unknown" if spent is None else f"${spent:.2f} is spent"
        message = f"No more episodes fit --max-cost {self._limit:g}: {reason}. Raise or drop it."
        return RunStoppedError(message, self._run.folder)

    def _fits_one_more(self) -> bool:
        return self.episodes_affordable(self._in_flight + 1) > self._in_flight
