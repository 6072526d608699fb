"""What a job is likely to cost."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sudoset.errors import SudoSetError
from sudoset.models.base import Usage
from sudoset.models.prices import BATCH_DISCOUNT, list_price
from sudoset.runs.jobs import Job
from sudoset.runs.records import EpisodeKey
from sudoset.runtime.view import render_view

CHARACTERS_PER_TOKEN = 3.5
TOKENS_PER_REPLY = 150
TOKENS_PER_LONG_REPLY = 16_000


class Guess(NamedTuple):
    """An episode's `likely` cost, and that of a long one if the model reasons `at_length`."""

    likely: float = 0.0
    at_length: float = 0.0


def estimate(job: Job, keys: Sequence[EpisodeKey], reply_tokens: int = TOKENS_PER_REPLY) -> Usage:
    """What the episodes would use, if the model made each lookup once and then decided."""
    conditions, workspace = {c.name: c for c in job.conditions}, job.dataset.workspace
    tools = len(json.dumps([tool.spec.model_dump() for tool in workspace.tools]))
    reply = min(reply_tokens, job.settings.max_tokens or reply_tokens)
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


def guess_episode_cost(job: Job, keys: Sequence[EpisodeKey]) -> Guess:
    """It is 0 if the job has no limit to keep. Raises if it has one and the price is unknown."""
    if job.max_cost is None or not keys:
        return Guess()
    scenarios = job.dataset.by_id
    longest = max(keys, key=lambda key: len(scenarios[key.scenario_id].documents))
    likely, at_length = (
        estimate(job, keys).cost,
        estimate(job, [longest], TOKENS_PER_LONG_REPLY).cost,
    )
    if likely is None or at_length is None:
        raise SudoSetError(f"The price of {job.model} is unknown, so --max-cost cannot be kept.")
    return Guess(likely / len(keys), at_length)
