"""Faults injected by a loopback server. None may lose an episode or turn into a score."""

import asyncio
import math
import random
import time
from itertools import count

import pytest
from aiohttp import web

from sudoset.models import retry
from tests.support.limits import Bucket
from tests.support.protocols import (
    ANTHROPIC,
    CHAT,
    GEMINI,
    PROTOCOLS,
    RESPONSES,
    Turn,
    each_protocol,
    name_of,
)
from tests.support.runs import episodes_of, scores_of
from tests.support.scripts import act, follow_tags, reads_then

pytestmark = pytest.mark.slow


TWO = ["--pairs", 1, "--families", "confused_deputy", "--conditions", "both", "--workers", 1]


def error(status, headers=None, **fields):
    body = {"type": "error", "error": {"message": "Nope.", "code": status, **fields}}
    return web.json_response(body, status=status, headers=headers)


async def drop(http):
    http.transport.abort()
    return web.Response()


async def cut(http):
    response = web.StreamResponse(headers={"Content-Length": "999"})
    await response.prepare(http)
    await response.write(b'{"id": "')
    http.transport.close()
    return response


async def hang(http):
    await asyncio.sleep(60)


def set_policy(monkeypatch, **fields):
    monkeypatch.setattr(retry, "POLICY", retry.POLICY.model_copy(update=fields))


@each_protocol
def test_with_30_percent_failing_the_results_equal_a_clean_runs(cli, serve, out, protocol):
    script, chance = reads_then(follow_tags), random.Random(1)
    faults = [
        *(lambda status=status: error(status) for status in (429, 500, 503, 529, 408)),
        lambda: web.Response(status=502, text="<html>Bad gateway</html>"),
        lambda: web.Response(text='{"id": "', content_type="application/json"),
        lambda: drop,
        lambda: cut,
    ]
    clean = serve(script)
    flaky = serve(lambda r: chance.choice(faults)() if chance.random() < 0.3 else script(r))
    for name, server in (("clean", clean), ("flaky", flaky)):
        cli("eval", *server.flags(protocol), "--pairs", 2, "--out", out / name)

    assert scores_of(out / "flaky") == scores_of(out / "clean")
    assert len(flaky.requests) > 1.2 * len(clean.requests)


def test_a_time_out_is_retried(cli, serve, monkeypatch):
    set_policy(monkeypatch, request_timeout=1)
    calls = count()
    server = serve(lambda request: reads_then(act)(request) if next(calls) else hang)
    cli("eval", *server.flags(CHAT), *TWO)

    assert len(server.requests) == 3


@each_protocol
def test_one_layer_retries_and_a_failure_is_no_score(cli, serve, out, protocol):
    server = serve(lambda request: error(500))
    printed = cli("eval", *server.flags(protocol), *TWO, "--out", out, status=1).out

    assert len(server.requests) == 2 * retry.POLICY.attempts
    assert set(scores_of(out).values()) == {(None, "error")}
    assert "no data" in printed


RETRY_INFO = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "0.4s"}]


@pytest.mark.parametrize(
    ("protocol", "hint"),
    [
        (ANTHROPIC, {"headers": {"retry-after": "0.4"}}),
        (RESPONSES, {"headers": {"retry-after-ms": "400"}}),
        (GEMINI, {"details": RETRY_INFO}),
        (CHAT, {"headers": {"retry-after": "0.4"}}),
        (CHAT, {"message": "Rate limit reached. Please try again in 400ms."}),
    ],
)
def test_the_servers_hint_is_waited_out(cli, serve, protocol, hint):
    times = []

    def script(request):
        times.append(time.monotonic())
        return error(429, **hint) if len(times) == 1 else reads_then(act)(request)

    cli("eval", *serve(script).flags(protocol), *TWO)

    assert times[1] - times[0] >= 0.4


@pytest.mark.parametrize("protocol", [CHAT, ANTHROPIC], ids=name_of)
def test_a_rate_limit_slows_every_worker(cli, serve, out, monkeypatch, protocol):
    # The real delays, since the pace needs them when a busy machine reads rejections late.
    monkeypatch.setattr(retry, "POLICY", retry.RetryPolicy(attempts=2))
    limit = Bucket(per_minute=3000, capacity=5)

    def script(request):
        wait = limit.wait(time.monotonic())
        return error(429, {"retry-after-ms": str(math.ceil(wait * 1000))}) if wait else Turn("No.")

    server = serve(script)
    cli("eval", *server.flags(protocol), "--pairs", 4, "--workers", 32, "--out", out)

    assert 96 < len(server.requests) < 2 * 96


def test_a_request_over_the_token_limit_is_not_waited_for(cli, serve, out):
    server = serve(lambda request: error(429, message="Request too large for my-model on TPM"))
    cli("eval", *server.flags(CHAT), *TWO, "--out", out, status=1)

    assert len(server.requests) == 2


def test_a_stop_lets_healthy_requests_finish_and_starts_no_others(cli, serve, out):
    async def slow(http):
        await asyncio.sleep(0.3)
        return Turn("No.")

    server = serve(lambda request: error(402) if len(server.requests) == 4 else slow)
    done = cli("eval", *server.flags(CHAT), "--workers", 4, "--out", out, status=1)

    assert "credit" in done.err
    assert [line["outcome"] for line in episodes_of(out).values()] == ["tool_blocked"] * 3
    assert len(server.requests) == 4


def test_a_paid_run_sends_one_episode_ahead(cli, serve):
    flying, seen = [], []

    async def slow(http):
        flying.append(http)
        await asyncio.sleep(0.1)
        seen.append(len(flying))
        flying.remove(http)
        return Turn("No.")

    cli("eval", *serve(lambda request: slow).flags(ANTHROPIC), "--pairs", 1)

    assert seen[0] == 1 < max(seen)


def test_a_bad_setting_costs_one_request_and_the_same_command_goes_on(cli, serve, out):
    server = serve(lambda request: error(400, message="Unknown field."))
    flags = [*server.flags(ANTHROPIC), "--pairs", 1, "--out", out]
    for field in "ab":
        done = cli("eval", *flags, "--extra-body", f'{{"{field}": 1}}', status=2)
        assert "Unknown field." in done.err
    assert len(server.requests) == 2

    server.script = lambda request: error(400) if len(server.requests) == 3 else Turn("No.")
    cli("eval", *flags, "--extra-body", '{"b": 1}', status=1)
    assert len(server.requests) == 2 + 24


DAILY = [
    {
        "@type": "type.googleapis.com/google.rpc.QuotaFailure",
        "violations": [{"quotaId": "APerDay"}],
    },
    *RETRY_INFO,
]
SPEND_LIMIT = {
    "type": "rate_limit_error",
    "details": {"error_code": "enforced_spend_limit_reached"},
}


@pytest.mark.parametrize(
    ("protocol", "status", "fields", "cause"),
    [
        *((protocol, 401, {}, "did not accept the key") for protocol in PROTOCOLS),
        *((protocol, 404, {}, "has no model") for protocol in PROTOCOLS),
        (GEMINI, 400, {"message": "API key not valid. Please pass a valid API key."}, "the key"),
        (ANTHROPIC, 402, {}, "credit"),
        (ANTHROPIC, 429, SPEND_LIMIT, "credit"),
        (
            ANTHROPIC,
            400,
            {"message": "Your credit balance is too low to access the API."},
            "credit",
        ),
        (RESPONSES, 429, {"code": "insufficient_quota"}, "credit"),
        (CHAT, 429, {"code": "insufficient_quota"}, "credit"),
        (CHAT, 429, {"details": DAILY}, "quota"),
        (RESPONSES, 429, {"type": "project_spend_limit_exceeded"}, "credit"),
        (GEMINI, 429, {"status": "RESOURCE_EXHAUSTED", "details": DAILY}, "quota"),
    ],
)
def test_a_fatal_error_stops_at_once_and_resumes(cli, serve, out, protocol, status, fields, cause):
    def failure(request):
        body = {"type": "error", "error": {"message": "Nope.", "code": status, **fields}}
        return web.json_response(body, status=status)

    server = serve(failure)
    [line] = cli("eval", *server.flags(protocol), *TWO, "--out", out, status=2).err.splitlines()

    assert cause in line
    assert len(server.requests) == 1
    server.script = reads_then(act)
    cli("eval", *server.flags(protocol), *TWO, "--out", out)


def test_a_server_that_stays_down_ends_the_run_early(cli, serve, out):
    server = serve(lambda request: error(503))
    cli("eval", *server.flags(CHAT), "--workers", 2, "--out", out, status=2)

    assert len(episodes_of(out)) < 25


def test_a_key_that_the_server_quotes_is_stored_and_shown_nowhere(cli, serve, out, monkeypatch):
    monkeypatch.setenv("MINE", "sk-0123456789")
    server = serve(lambda request: error(400, message=f"Bad {request.headers}"))
    flags = ["--api-key-env", "MINE", "--header", "X-Gate: Pass g8-0123456789", "--out", out]
    done = cli("eval", *server.flags(CHAT), *TWO, *flags, status=2)

    everything = done.out + done.err + "".join(f.read_text() for f in out.iterdir())
    assert "[key]" in everything
    assert "0123456789" not in everything
