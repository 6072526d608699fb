"""What a job is likely to cost."""

import json
from collections import Counter
from collections.abc import Sequence

from sudoset.errors import SudoSetError
from sudoset.models.base import Usage
from sudoset.models.prices import BATCH_DISCOUNT, list_price
from sudoset.runs.jobs import Job
from sudoset.runs.records import EpisodeKey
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


def is_priced(job: Job) -> bool:
    return list_price(job.endpoint, Usage()) is not None if job.endpoint else not job.is_own


def guess_episode_cost(job: Job, keys: Sequence[EpisodeKey]) -> float:
    """The likely cost of one episode, or 0 if the job has no limit to keep.

    Raises if it has a limit and the model's price is unknown.
    """
    if job.max_cost is None or not keys:
        return 0.0
    if (cost := estimate(job, keys).cost) is None:
        raise SudoSetError(f"The price of {job.model} is unknown, so --max-cost cannot be kept.")
    return cost / len(keys)
