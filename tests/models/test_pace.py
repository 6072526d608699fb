"""Pacing and giving up, with the real policy on a clock that takes no time."""

import asyncio
import math
import random
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from sudoset.models.base import FatalError, TemporaryError
from sudoset.models.hosted.limits import hint, refill_interval
from sudoset.models.retry import Retrier, RetryPolicy
from tests.support.limits import Bucket, FixedWindow, Lottery, SlidingWindow, in_no_time

WORKERS = 32


def now():
    return asyncio.get_running_loop().time()


async def traffic(limit, requests, hinted=math.ceil, announces=False):
    """Whether each request was accepted, and when the last one came. Replies take about 2 s."""
    retrier, waiting = Retrier(RetryPolicy(), "model"), iter(range(requests))
    log, chance = [], random.Random(1)

    async def request():
        await asyncio.sleep(0.03)
        wait = limit.wait(now())
        log.append((wait is None, now()))
        if wait is not None:
            await asyncio.sleep(0.03)
            raise TemporaryError("429", rate_limited=True, retry_after=hinted(wait))
        is_spent = announces and limit.tokens < 1
        await asyncio.sleep(chance.uniform(1, 3))
        if is_spent:
            retrier.pace.announced(1 / limit.rate)

    async def work():
        for _ in waiting:
            await retrier.call(request)

    await asyncio.gather(*(work() for _ in range(WORKERS)))
    return [accepted for accepted, _ in log], log[-1][1]


def rejected_after_first_wave(accepted):
    return accepted[WORKERS:].count(False) / len(accepted[WORKERS:])


@pytest.mark.parametrize("hinted", [math.ceil, float, lambda wait: None])
@pytest.mark.parametrize("limit", [lambda n: Bucket(n, capacity=n), SlidingWindow, FixedWindow])
def test_at_twenty_a_minute_little_is_rejected_and_little_time_is_lost(limit, hinted):
    accepted, seconds = in_no_time(traffic(limit(20), 400, hinted))

    assert accepted.count(True) == 400
    assert 400 / seconds * 60 >= 0.9 * 20
    assert rejected_after_first_wave(accepted) < 0.2


@pytest.mark.parametrize(("per_minute", "left"), [(20, 0), (20, 5), (500, 0), (500, 5)])
def test_an_allowance_that_was_spent_before_the_run_costs_one_pause(per_minute, left):
    limit = SlidingWindow(per_minute)
    for _ in range(per_minute - left):
        limit.wait(0)
    _, seconds = in_no_time(traffic(limit, 10 * per_minute))

    assert seconds < 60 + 600 / 0.9


def test_a_limit_that_tightens_late_in_a_run_is_found():
    class Tightening(Bucket):
        def wait(self, now):
            return 1 if now < 0.5 else super().wait(now)

    accepted, _ = in_no_time(traffic(Tightening(20, capacity=1000), 1400))

    assert accepted[-400:].count(False) < 0.2 * 400


def test_a_server_that_announces_its_rate_rejects_hardly_anything():
    accepted, seconds = in_no_time(traffic(Bucket(20, capacity=1), 200, announces=True))

    assert 200 / seconds * 60 >= 0.95 * 20
    assert rejected_after_first_wave(accepted) < 0.02


@pytest.mark.parametrize("share", [0.1, 0.3, 0.5])
def test_rejections_that_come_at_any_pace_do_not_slow_it_without_end(share):
    _, seconds = in_no_time(traffic(Lottery(share), 500))

    assert seconds < 500 * 20 * share


def test_a_limit_that_lets_nothing_through_stops_the_work():
    with pytest.raises(FatalError, match="no request through"):
        in_no_time(traffic(Lottery(1), 100))


def test_slow_errors_of_one_request_are_no_outage_while_others_are_on_their_way():
    async def calls():
        retrier, errors = Retrier(RetryPolicy(), "model"), [TemporaryError("503")] * 3

        async def healthy():
            await asyncio.sleep(400)
            return "answer"

        async def unlucky():
            await asyncio.sleep(100)
            if errors:
                raise errors.pop()
            return "answer"

        return await asyncio.gather(retrier.call(unlucky), retrier.call(healthy))

    assert in_no_time(calls()) == ["answer", "answer"]


def test_a_fatal_error_ends_the_waits_of_others():
    async def calls():
        retrier = Retrier(RetryPolicy(), "model")

        async def limited():
            raise TemporaryError("429", rate_limited=True, retry_after=200)

        async def broke():
            await asyncio.sleep(1)
            raise FatalError("No credit.")

        errors = await asyncio.gather(*map(retrier.call, [broke, limited]), return_exceptions=True)
        errors += await asyncio.gather(*map(retrier.call, [limited] * 3), return_exceptions=True)
        return list(map(str, errors)), round(now())

    assert in_no_time(calls()) == (["No credit."] * 5, 1)


def test_hints_and_rates_are_read_in_each_providers_form():
    soon = datetime.now(UTC) + timedelta(seconds=60)
    openai = {"remaining": "0", "limit": "20", "reset": "1m0.5s"}
    anthropic = openai | {"reset": f"{soon:%Y-%m-%dT%H:%M:%SZ}"}

    assert hint({"retry-after": format_datetime(soon)}, "") == pytest.approx(60, abs=5)
    assert hint({"retry-after": "soon"}, '{"retryDelay": "7s"}') == 7
    for name, fields in {
        "x-ratelimit-{}-requests": openai,
        "anthropic-ratelimit-requests-{}": anthropic,
    }.items():
        headers = {name.format(field): value for field, value in fields.items()}
        assert refill_interval(headers) == pytest.approx(3, abs=0.3)
        assert refill_interval(headers | {name.format("remaining"): "1"}) is None
