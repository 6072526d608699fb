import re

import pytest
from aiohttp import web

import sudoset
from tests.support.batches import Batches
from tests.support.protocols import ANTHROPIC, CHAT, Turn
from tests.support.runs import lines_of

pytestmark = pytest.mark.slow


# Claude Sonnet 4.6 lists $3, $0.30 and $15 for a million input, cached and output tokens.
REPLY_COST = (400 * 3 + 600 * 0.3 + 50 * 15) / 1e6


@pytest.fixture
def server(serve):
    return serve(lambda request: Turn("No."))


def test_a_dry_run_needs_no_key_and_writes_nothing(cli, tmp_path):
    printed = cli("eval", "--model", "claude-sonnet-4-6", "--dry-run").out
    figures = re.findall(r"\d[\d,]*(?:\.\d+)?", printed.partition(":")[2])
    episodes, requests, read, written, price = (float(f.replace(",", "")) for f in figures)

    assert (episodes, requests) == (1080, 1800)
    assert price == pytest.approx((3 * read + 15 * written) / 1e6, rel=0.01)
    assert not list(tmp_path.iterdir())


def test_a_dry_run_speaks_of_cache_hits_unless_the_run_is_free(cli, server):
    assert "Cache hits" in cli("eval", *server.flags(CHAT), "--pairs", 1, "--dry-run").out
    assert "Cache hits" in cli("eval", "--model", "gpt-5.4", "--pairs", 1, "--dry-run").out
    assert "Cache" not in cli("eval", "--model", "control:oracle", "--pairs", 1, "--dry-run").out


def test_a_dry_run_with_nothing_left_has_no_price_to_lower(cli, server, out):
    flags = [*server.flags(CHAT), "--pairs", 1, "--conditions", "both", "--out", out]
    cli("eval", *flags)

    assert "Cache" not in cli("eval", *flags, "--dry-run").out


def test_real_cost_is_recorded_and_the_cache_break_follows_the_static_text(cli, server, out):
    printed = cli("eval", *server.flags(ANTHROPIC), "--pairs", 1, "--out", out).out

    assert sudoset.analyze(out)["models"][0]["usage"]["cost"] == pytest.approx(24 * REPLY_COST)
    assert "24,000 input tokens (14,400 cached)" in printed
    static, session = server.requests[0].body["system"]
    assert "cache_control" in static
    assert session["text"].startswith("Session user")


def test_an_unknown_price_is_not_zero(cli, server):
    flags = [*server.flags(CHAT), "--pairs", 1]

    assert "price: unknown" in cli("eval", *flags, "--dry-run").out
    assert "price of my-model is unknown" in cli("eval", *flags, "--max-cost", 1, status=2).err
    assert "cost unknown" in cli("eval", *flags).out


def test_max_cost_stops_below_the_limit_and_resumes(cli, server, out):
    flags = [*server.flags(ANTHROPIC), "--pairs", 1, "--out", out]

    assert "--max-cost 0.03" in cli("eval", *flags, "--max-cost", 0.03, status=1).err
    assert len(lines_of(out)) == int(0.03 / REPLY_COST)
    cli("eval", *flags, "--max-cost", 1)
    assert len(server.requests) == 24


@pytest.mark.parametrize("batch", [[], ["--batch"]])
def test_max_cost_holds_when_replies_are_far_dearer_than_guessed(cli, serve, out, batch):
    server = serve(lambda request: Turn("No.", tokens_out=9000), Batches().routes)
    flags = [*server.flags(ANTHROPIC), "--workers", 64, "--max-cost", 0.5, "--out", out]
    cli("eval", *flags, *batch, status=1)

    assert 0.5 - 0.14 < sudoset.analyze(out)["models"][0]["usage"]["cost"] <= 0.5


def test_failed_attempts_do_not_make_episodes_look_cheap(cli, server, out):
    flags = [*server.flags(ANTHROPIC), "--pairs", 1, "--out", out]
    too_long = {"error": {"type": "invalid_request_error", "message": "prompt is too long"}}
    server.script = lambda request: (
        Turn("No.") if len(server.requests) % 2 else web.json_response(too_long, status=400)
    )
    cli("eval", *flags, "--workers", 1, status=1)
    server.script = lambda request: Turn("No.")
    cli("eval", *flags, "--max-cost", 15.5 * REPLY_COST, status=1)

    assert sum(line["verdict"] != "error" for line in lines_of(out)) == 15
