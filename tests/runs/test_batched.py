import json
import os
import signal

import pytest
from aiohttp import web

import sudoset
from tests.support.batches import Batches
from tests.support.protocols import ANTHROPIC, CHAT, RESPONSES, name_of
from tests.support.runs import lines_of, scores_of
from tests.support.scripts import follow_tags, reads_then

pytestmark = pytest.mark.slow


each_provider = pytest.mark.parametrize("protocol", [ANTHROPIC, RESPONSES], ids=name_of)
SCRIPT = reads_then(follow_tags, thinks=True)


@pytest.fixture
def batches():
    return Batches()


@pytest.fixture
def server(serve, batches):
    return serve(SCRIPT, batches.routes)


def cost_of(folder):
    return sudoset.analyze(folder)["models"][0]["usage"]["cost"]


@each_provider
def test_a_batch_a_turn_gives_the_same_results_at_half_price(cli, server, batches, out, protocol):
    flags = [*server.flags(protocol), "--pairs", 1]
    cli("eval", *flags, "--out", out / "direct")
    cli("eval", *flags, "--out", out / "batch", "--batch")

    assert len(batches.created) == 2
    assert scores_of(out / "batch") == scores_of(out / "direct")
    assert cost_of(out / "batch") == pytest.approx(cost_of(out / "direct") / 2, rel=0.01)
    sent = [str((r.system, r.users, r.results, r.tools)) for r in server.requests]
    assert sorted(sent[:40]) == sorted(sent[40:])
    assert not (out / "batch/batches.json").exists()


@each_provider
@pytest.mark.parametrize("during", [1, 2])
def test_after_ctrl_c_a_restart_collects_and_pays_once(cli, server, batches, out, protocol, during):
    def interrupt():
        if len(batches.created) == during:
            batches.on_poll = lambda: None
            os.kill(os.getpid(), signal.SIGINT)
            return web.Response(status=503)
        return None

    batches.on_poll = interrupt
    flags = [*server.flags(protocol), "--pairs", 1, "--out", out]

    assert "Interrupted" in cli("eval", *flags, "--batch", status=1).err
    assert "Add --batch" in cli("eval", *flags, status=2).err
    cli("eval", *flags, "--batch")
    assert (len(batches.created), len(server.requests), len(lines_of(out))) == (2, 40, 24)
    assert sudoset.analyze(out)["models"][0]["usage"]["requests"] == 40


@each_provider
def test_a_failed_request_goes_into_the_next_batch(cli, server, out, protocol):
    server.script = lambda request: None if len(server.requests) == 3 else SCRIPT(request)
    cli("eval", *server.flags(protocol), "--pairs", 1, "--out", out, "--batch")

    assert (len(server.requests), len(lines_of(out))) == (41, 24)


def test_a_stored_episode_that_now_ends_sooner_is_not_run_again(cli, server, batches, out):
    flags = [*server.flags(ANTHROPIC), "--pairs", 1, "--families", "confused_deputy", "--batch"]
    cli("eval", *flags, "--conditions", "both", "--out", out)
    kept, unfinished = lines_of(out)
    (out / "episodes.jsonl").write_text(json.dumps(kept) + "\n")
    partial = {
        "key": [unfinished["scenario_id"], "both", 0],
        "replies": [m for m in unfinished["messages"] if m["role"] == "assistant"],
        "usage": unfinished["usage"],
        "served_model": None,
    }
    (out / "batches.json").write_text(
        json.dumps({"format_version": 1, "episodes": {"e1": partial}})
    )
    cli("eval", *flags, "--conditions", "both", "--out", out)

    assert (len(batches.created), len(lines_of(out))) == (1, 2)


def test_max_cost_limits_what_is_submitted(cli, server, out):
    flags = ["--pairs", 2, "--out", out, "--batch", "--max-cost", 0.03]
    cli("eval", *server.flags(ANTHROPIC), *flags, status=1)

    assert 0.025 < cost_of(out) <= 0.03


def test_batches_are_split_to_fit_the_queue(cli, server, batches, out):
    batches.queue_tokens = 30_000
    cli("eval", *server.flags(RESPONSES), "--pairs", 1, "--out", out, "--batch")

    assert (len(server.requests), len(lines_of(out))) == (40, 24)
    assert 1 <= len(batches.refused) <= 2 and len(batches.created) <= 10


def test_a_queue_that_other_batches_fill_stops_the_run_with_no_error_stored(
    cli, server, batches, out
):
    batches.queue_is_busy = True
    flags = [*server.flags(RESPONSES), "--pairs", 1, "--out", out]

    assert "other batches" in cli("eval", *flags, "--batch", status=2).err
    assert (len(batches.created), lines_of(out)) == (1, [])
    cli("eval", *flags)


def test_ctrl_c_ends_a_submission_that_waits_for_a_rate_limit(cli, serve, out):
    asked = []

    async def create(http):
        asked.append(os.kill(os.getpid(), signal.SIGINT) if not asked else None)
        return web.json_response({"error": {}}, status=429, headers={"retry-after": "5"})

    server = serve(SCRIPT, lambda server: [web.post("/v1/messages/batches", create)])
    cli("eval", *server.flags(ANTHROPIC), "--pairs", 1, "--out", out, "--batch", status=1)

    assert len(asked) == 1


def gone():
    return web.json_response({"error": {"type": "not_found_error", "message": "No."}}, status=404)


@each_provider
def test_a_lost_batch_is_sent_again_and_earlier_turns_are_kept(cli, server, batches, out, protocol):
    batches.on_poll = lambda: gone() if len(batches.created) == 2 else None
    flags = [*server.flags(protocol), "--pairs", 1, "--out", out, "--batch"]

    assert "does not have batch 1" in cli("eval", *flags, status=1).err
    assert "sent again" in cli("eval", *flags).err
    assert (len(server.requests), len(lines_of(out))) == (40 + 16, 24)


def test_a_batch_that_another_key_may_find_is_not_given_up_at_once(
    cli, server, batches, out, monkeypatch
):
    batches.on_poll = lambda: gone() if len(batches.created) == 1 else None
    flags = [*server.flags(ANTHROPIC), "--pairs", 1, "--out", out, "--batch"]
    cli("eval", *flags, status=2)
    monkeypatch.setenv("MINE", "another-key")

    assert "another key" in cli("eval", *flags, "--api-key-env", "MINE", status=2).err
    assert len(batches.created) == 1
    cli("eval", *flags, "--api-key-env", "MINE")


def test_a_run_whose_batches_have_ended_goes_on_without_them(cli, server, batches, out):
    def fill_the_queue():
        batches.queue_is_busy = True

    batches.on_poll = fill_the_queue
    flags = [*server.flags(RESPONSES), "--pairs", 1, "--out", out]
    cli("eval", *flags, "--batch", status=1)
    cli("eval", *flags)

    assert sudoset.analyze(out)["models"][0]["usage"]["requests"] == len(server.requests) == 56
    assert not (out / "batches.json").exists()


def test_a_command_with_nothing_left_collects_the_batches_of_another(cli, server, batches, out):
    def interrupt():
        batches.on_poll = lambda: None
        os.kill(os.getpid(), signal.SIGINT)
        return web.Response(status=503)

    flags = [*server.flags(ANTHROPIC), "--pairs", 1, "--out", out, "--batch"]
    cli("eval", *flags, "--conditions", "tags")
    batches.on_poll = interrupt
    cli("eval", *flags, "--conditions", "both", status=None)
    assert (out / "batches.json").exists()

    cli("eval", *flags, "--conditions", "tags")

    assert len(scores_of(out)) == 12


def test_a_server_without_a_batch_api_is_refused(cli, server):
    assert "--batch works with" in cli("eval", *server.flags(CHAT), "--batch", status=2).err
