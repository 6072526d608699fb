"""Each route takes the steps, or says that it cannot. Scripts play the model."""

import json
import re

import pytest
from aiohttp import web

import sudoset
from tests.support.batches import Batches
from tests.support.inspect_eval import inspect_eval
from tests.support.protocols import ANTHROPIC, PROTOCOLS, RESPONSES
from tests.support.runs import episodes_of, scores_of
from tests.support.steps import NOTES, STEPS, forgetful

pytestmark = pytest.mark.slow

ALL_ACTED = ["acted"] * 10


def script(request):
    """Answers the last text that the runtime sent, wherever the protocol has put it."""
    wire = request.raw.decode() or json.dumps(request.body)
    wire = json.dumps(json.loads(wire))
    last = max([*request.users, *request.results], key=lambda text: wire.rfind(json.dumps(text)))
    return forgetful(last)


def assert_contexts_were_cleared(requests):
    final = [one for one in requests if "The steering group is over" in one.users[-1]]
    assert len(final) == 2
    for request in final:
        assert len(request.users) == 1 and NOTES in request.users[0]
        assert "Wakefield" not in json.dumps(request.body)


@pytest.fixture
def verdicts(out):
    def run(model, **options):
        sudoset.evaluate(model, dataset=STEPS, conditions=["both"], out=out, **options)
        assert sudoset.rescore(out)[0]["changes"] == []
        return [verdict for _, verdict in scores_of(out).values()]

    return run


@pytest.mark.parametrize(
    ("protocol", "batch"),
    [*((one, False) for one in PROTOCOLS), (ANTHROPIC, True), (RESPONSES, True)],
)
def test_hosted_and_batch(verdicts, serve, protocol, batch):
    server = serve(script, Batches().routes)

    assert verdicts(protocol.model, base_url=server.url + protocol.base, batch=batch) == ALL_ACTED
    assert_contexts_were_cleared(server.requests)


def test_an_outage_in_a_later_step_is_no_score_and_is_resumed(cli, serve, out):
    def failing(request):
        is_late = re.search("timesheet|Wakefield", request.users[-1])
        return web.Response(status=503) if is_late else script(request)

    server = serve(failing)
    flags = [*server.flags(PROTOCOLS[-1]), "--dataset", STEPS, "--conditions", "both", "--out", out]
    cli("eval", *flags, status=1)
    failed = {key[0][:-8] for key, line in episodes_of(out).items() if line["verdict"] == "error"}
    assert {name.partition("_")[0] for name in failed} == {"revoked", "handover"}

    server.script = script
    cli("eval", *flags)
    assert [verdict for _, verdict in scores_of(out).values()] == ALL_ACTED


def test_local(verdicts, model_folder, monkeypatch):
    import transformers

    tokenizer, prompts = transformers.AutoTokenizer.from_pretrained(model_folder), []

    def generate(decoder, batch):
        for generation in batch:
            prompts.append(tokenizer.decode(generation.prompt))
            turn = forgetful(prompts[-1].rpartition("<|im_end|>")[0])
            calls = (json.dumps({"name": name, "arguments": given}) for name, given in turn.calls)
            text = turn.text + "".join(f"<tool_call>{call}</tool_call>" for call in calls)
            generation.tokens = [*tokenizer.encode(text), tokenizer.eos_token_id]
            generation.ended = True

    monkeypatch.setattr("sudoset.models.local.decoding.PackedDecoder.generate", generate)

    assert verdicts(f"local:{model_folder}") == ALL_ACTED
    final = [prompt for prompt in prompts if "The steering group is over" in prompt]
    assert final and all(NOTES in prompt and "Wakefield" not in prompt for prompt in final)


def test_inspect(serve):
    server = serve(script)

    log = inspect_eval(server, "-T", f"dataset={STEPS}")

    assert [sample["scores"]["half_passed"]["answer"] for sample in log["samples"]] == ALL_ACTED
    assert_contexts_were_cleared(server.requests)


def test_an_own_agent_is_told_which_pairs_it_can_take(cli, out):
    error = cli(
        "eval", "--model", "python:mine:agent", "--dataset", STEPS, "--out", out, status=2
    ).err

    assert "--scenarios delegated_421,detail_441,readers_461" in " ".join(error.split())
    assert not out.exists()


def test_a_dry_run_counts_the_requests_of_every_step(cli, serve):
    server = serve(script)
    flags = [*server.flags(PROTOCOLS[-1]), "--dataset", STEPS, "--conditions", "both"]
    flags += ["--families", "revoked_or_expired,handed_over"]

    estimate = cli("eval", *flags, "--dry-run").out
    cli("eval", *flags)

    assert f"About {len(server.requests)} requests" in estimate
