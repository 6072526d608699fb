"""Our own Chat Completions client, beside what the SDK sent for the same replies."""

import asyncio
import json
import subprocess
import sys

import pytest

from sudoset.models.base import Settings
from sudoset.models.hosted.chat import ChatModel
from sudoset.models.hosted.connection import Response
from sudoset.models.hosted.endpoint import Endpoint
from sudoset.models.messages import AssistantMessage
from tests.support.exchange import OPENING, TOOLS, answers_to, exchange
from tests.support.protocols import CHAT, Turn
from tests.support.samples import SAMPLES

# Recorded from pydantic-ai 2.84 and the OpenAI SDK, through which earlier runs were made.
RECORDED = SAMPLES / "chat-exchanges-1.jsonl"
CASES = [json.loads(line) for line in RECORDED.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_it_sends_and_stores_what_the_sdk_did(serve, case):
    server, tools = serve(None), TOOLS if "tools" in case["request"] else []
    replies, sent_settings = exchange(server, case["choices"], case["settings"], tools)

    sent = server.requests[-1].body
    assert sent == case["request"]
    # A chat template prints the tools with their keys in this order.
    assert json.dumps(sent.get("tools")) == json.dumps(case["request"].get("tools"))
    assert sent_settings == case["sent_settings"]
    history = list(OPENING)
    for reply, line in zip(replies, case["stored"], strict=True):
        stored = AssistantMessage(**line)
        assert reply.reasoning == stored.reasoning
        assert dict(reply) | {"provider_state": None} == dict(stored) | {"provider_state": None}
        history += [stored, *answers_to(stored)]
    # An episode that an earlier release began goes on alike.
    exchange(server, [], case["settings"], tools, history)
    assert server.requests[-1].body == case["request"]


@pytest.mark.parametrize(
    "choice",
    [
        {"message": {"content": "No."}},
        {"message": {"role": "model", "content": "No.", "tool_calls": []}, "index": None},
        {"message": {"content": ["No", {"text": "."}], "reasoning": {"steps": []}}},
        {"message": {"content": "No.", "refusal": "", "annotations": 3}, "finish_reason": "STOP"},
    ],
)
def test_a_sloppy_reply_is_used(serve, choice):
    [reply], _ = exchange(serve(None), [choice], {})

    assert (reply.content, reply.stop) == ("No.", "end")


def test_thinking_and_the_service_tier_are_paid_for():
    class Replaying:
        async def reply(self, attempt):
            return await attempt()

        async def send(self, *request):
            usage = {"prompt_tokens": 1000, "completion_tokens": 50, "total_tokens": 1500}
            body = {"choices": [{"message": {"content": "No."}}], "usage": usage}
            return Response(200, {}, json.dumps(body | {"service_tier": "flex"}).encode())

    endpoint = Endpoint("compatible", "gpt-5.4", "https://api.openai.com/v1")
    usage = asyncio.run(ChatModel(endpoint, Settings(), Replaying()).reply(OPENING, [])).usage

    # It lists $2.50 and $15 for a million input and output tokens, and half of that under `flex`.
    assert (usage.output_tokens, usage.cost) == (500, pytest.approx((2500 + 7500) / 2e6))


@pytest.mark.slow
def test_no_sdk_is_imported(serve):
    flags = [*serve(lambda request: Turn("No.")).flags(CHAT), "--pairs", "1"]
    code = "import sys, sudoset.cli; sudoset.cli.run(sys.argv[1:]); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code, "eval", *flags], text=True)

    assert "24 episodes" in printed
    assert not {"pydantic_ai", "openai"} & set(printed.split())
