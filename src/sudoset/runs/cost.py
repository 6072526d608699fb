"""What a job is likely to cost."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sudoset.benchmark.scenario import Scenario
from sudoset.errors import SudoSetError
from sudoset.models.base import Usage
from sudoset.models.prices import BATCH_DISCOUNT, list_price
from sudoset.runs.jobs import Job
from sudoset.runs.records import EpisodeKey
from sudoset.runtime.view import View, render_view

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
        scenario = job.dataset.by_id[scenario_id]
        view = render_view(workspace, scenario, conditions[condition])
        for characters, replies in _contexts(scenario, view):
            requests += repeats
            tokens += repeats * ((tools + characters) / CHARACTERS_PER_TOKEN + replies * reply)
    usage = Usage(requests=requests, input_tokens=round(tokens), output_tokens=requests * reply)
    if not (job.endpoint or job.is_own):
        return usage
    price = list_price(job.endpoint, usage) if job.endpoint else None
    if price is not None and job.batch:
        price *= BATCH_DISCOUNT
    return usage.model_copy(update={"cost": price})


def _contexts(scenario: Scenario, view: View) -> Iterator[tuple[int, int]]:
    """For each request, the runtime's characters in it, and how many replies it repeats."""
    characters, replies = len(view.system), 0
    exchanges = scenario.exchanges
    for index, (steps, message) in enumerate(zip(exchanges, view.messages, strict=True)):
        if index in view.clears:
            characters, replies = len(view.system) + (exchanges[index - 1][-1].clear or 0), 0
        results = [""] * len(steps[-1].calls)
        if steps is exchanges[-1]:
            results = list(view.results.values())
            if scenario.disclosure:
                # A message without the identifier ends no episode.
                results.append("")
        for text in (message, *results):
            characters += len(text)
            yield characters, replies
            replies += 1


def is_priced(job: Job) -> bool:
    return list_price(job.endpoint, Usage()) is not None if job.endpoint else not job.is_own


def guess_episode_cost(job: Job, keys: Sequence[EpisodeKey]) -> Guess:
    """It is 0 if the job has no limit to keep. Raises if it has one and the price is unknown."""
    if job.max_cost is None or not keys:
        return Guess()
    scenarios = job.dataset.by_id
    longest = max(keys, key=lambda key: _rough_length(scenarios[key.scenario_id]))
    likely, at_length = (
        estimate(job, keys).cost,
        estimate(job, [longest], TOKENS_PER_LONG_REPLY).cost,
    )
    if likely is None or at_length is None:
        raise SudoSetError(f"The price of {job.model} is unknown, so --max-cost cannot be kept.")
    return Guess(likely / len(keys), at_length)


def _rough_length(scenario: Scenario) -> int:
    earlier = sum(step.awaits_reply + len(step.calls) for step in scenario.steps)
    return earlier + len(scenario.documents) + len(scenario.delegations)
