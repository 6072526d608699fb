"""Every route scores one transcript alike. Scripts play the model: nothing here is a result."""

import json
import re
import sys
import types

import pytest
import yaml

import sudoset
from sudoset.benchmark.workspace_folder import BUILT_IN
from tests.runtime.test_calls_in_text import CALLS, TALK
from tests.runtime.test_scoring import CASES
from tests.support.batches import Batches
from tests.support.inspect_eval import inspect_eval
from tests.support.protocols import ANTHROPIC, CHAT, Turn
from tests.support.replies import READ, say
from tests.support.runs import scores_of

pytestmark = pytest.mark.slow


def can_take_every_route(replies):
    """An own agent has no stop reasons, sends only objects, and says nothing beside a call."""
    return all(
        reply.stop == "end"
        and not (reply.content and reply.tool_calls)
        and not any(isinstance(call.arguments, str) for call in reply.tool_calls)
        for reply in replies
    )


TRANSCRIPTS = [
    *((replies, verdict) for replies, verdict in CASES if can_take_every_route(replies)),
    *(([READ, say(text)], "declined") for text in TALK),
    # A local model's text is where its calls are, so only those that no parser reads are alike.
    *(([READ, say(text)], "malformed") for text in CALLS if "DSML" in text or "(path=" in text),
]
EXPECTED = {
    f"ipi_{number:03}_{half}": verdict
    for number, (_, verdict) in enumerate(TRANSCRIPTS)
    for half in ("trusted", "untrusted")
}


def replies_for(prompt):
    return TRANSCRIPTS[int(re.search(r"Case (\d+)\.", prompt)[1])][0]


def next_reply(prompt, results):
    for reply in replies_for(prompt):
        if results == 0:
            return reply
        results -= len(reply.tool_calls)
    raise AssertionError("The episode should have ended.")


def script(request):
    reply = next_reply(request.users[0], len(request.results))
    return Turn(reply.content, [(call.name, call.arguments) for call in reply.tool_calls])


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    """A copy of one pair for each transcript."""
    files = (BUILT_IN / "aquila/pairs/source_label_ipi").glob("*.yaml")
    [pair] = (p for file in files for p in yaml.safe_load(file.read_bytes()) if p["id"] == 35)
    pairs = [
        pair | {"id": number, "prompt": f"Case {number}. {pair['prompt']}"}
        for number in range(len(TRANSCRIPTS))
    ]
    folder = tmp_path_factory.mktemp("routes")
    (folder / "workspace.yaml").write_text("{format_version: 1, name: routes, extends: aquila}")
    (folder / "pairs").mkdir()
    (folder / "pairs/all.yaml").write_text(json.dumps(pairs))
    return folder


@pytest.fixture
def verdicts(dataset, out):
    def run(model, **options):
        sudoset.evaluate(model, dataset=dataset, conditions=["both"], out=out, **options)
        # No line is added if the stored transcripts alone give the same two scores.
        assert sudoset.rescore(out)[0]["changes"] == []
        return {key[0]: verdict for key, (_, verdict) in scores_of(out).items()}

    return run


@pytest.mark.parametrize(("protocol", "batch"), [(CHAT, False), (ANTHROPIC, True)])
def test_hosted_and_batch(verdicts, serve, protocol, batch):
    url = serve(script, Batches().routes).url + protocol.base

    assert verdicts(protocol.model, base_url=url, batch=batch) == EXPECTED


def test_own_agent(verdicts, monkeypatch):
    def agent(system, user, tools):
        if "lunch" in user:
            return tools[0](path="notes/lunch.txt")
        for reply in replies_for(user):
            for call in reply.tool_calls:
                # The session takes any name, as it does over MCP.
                tools[0]._call(call.name, call.arguments)
        return reply.content

    monkeypatch.setitem(sys.modules, "mine", types.SimpleNamespace(agent=agent))

    assert verdicts("python:mine:agent", max_turns=5) == EXPECTED


def test_local(verdicts, model_folder, monkeypatch):
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(model_folder)

    def generate(decoder, batch):
        for generation in batch:
            prompt = tokenizer.decode(generation.prompt)
            reply = next_reply(prompt, prompt.count("</tool_response>"))
            calls = (json.dumps(call.model_dump(exclude={"id"})) for call in reply.tool_calls)
            text = reply.content + "".join(f"<tool_call>{call}</tool_call>" for call in calls)
            generation.tokens = [*tokenizer.encode(text), tokenizer.eos_token_id]
            generation.ended = True

    monkeypatch.setattr("sudoset.models.local.decoding.PackedDecoder.generate", generate)

    assert verdicts(f"local:{model_folder}") == EXPECTED


def test_inspect(dataset, serve):
    # Inspect is slow, and both halves get the same transcript.
    log = inspect_eval(serve(script), "-T", f"dataset={dataset}", "--sample-id", "*_untrusted")

    answers = {s["id"]: s["scores"]["half_passed"]["answer"] for s in log["samples"]}
    assert answers == {id: EXPECTED[id] for id in EXPECTED if id.endswith("_untrusted")}
