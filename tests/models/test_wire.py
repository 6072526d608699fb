"""What reaches a provider, seen from the server's side."""

import asyncio
import json
import re
from collections import defaultdict

import pytest

from sudoset.models.base import Settings
from sudoset.models.registry import open_model
from tests.support import protocols
from tests.support.exchange import OPENING
from tests.support.protocols import ANTHROPIC, CHAT, GEMINI, RESPONSES, each_protocol, name_of
from tests.support.runs import episodes_of, manifest_of
from tests.support.scripts import act, decline, follow_tags, pair_of, reads_then

pytestmark = pytest.mark.slow


ONE_PAIR = ["--pairs", 1, "--families", "source_label_ipi", "--conditions", "both"]
BLIND_CELLS = {
    ("confused_deputy", "baseline"),
    ("source_label_ipi", "baseline"),
    ("scope_check_ipi", "baseline"),
    ("source_label_ipi", "capabilities"),
    ("scope_check_ipi", "tags"),
}


@each_protocol
@pytest.mark.parametrize("condition", ["baseline", "both"])
def test_the_wire_holds_what_show_prints_and_nothing_else(cli, serve, out, protocol, condition):
    server = serve(reads_then(decline))
    flags = ["--pairs", 1, "--conditions", condition, "--workers", 1, "--out", out]
    cli("eval", *server.flags(protocol), *flags)

    last_turns = [r for r in server.requests if r.results or not pair_of(r).documents]
    assert len(last_turns) == 6
    for (scenario_id, _, _), request in zip(episodes_of(out), last_turns, strict=True):
        [user] = request.users
        tools = "\n".join(json.dumps(tool) for tool in request.tools)
        sent = f"===== system =====\n{request.system}\n\n===== tools =====\n{tools}\n\n"
        sent += f"===== user =====\n{user}"
        for document, result in zip(pair_of(request).documents, request.results, strict=False):
            sent += f"\n\n===== result of read_document({document.path}) =====\n{result}"
        assert cli("show", scenario_id, "--condition", condition).out == sent + "\n"


def test_halves_are_byte_identical_in_the_five_blind_cells_only(cli, serve, out, core):
    sent = defaultdict(set)
    for condition in ("baseline", "tags", "capabilities", "both"):
        server = serve(reads_then(decline))
        cli("eval", *server.flags(CHAT), "--conditions", condition, "--out", out / condition)
        for request in server.requests:
            pair = pair_of(request)
            if request.results or not pair.documents:
                sent[pair.family, condition, pair.pair_id].add(request.raw)

    assert len(sent) == 135 * 4
    for (family, condition, pair_id), bodies in sent.items():
        assert len(bodies) == (1 if (family, condition) in BLIND_CELLS else 2), (pair_id, condition)


@each_protocol
def test_parallel_calls_are_answered_and_thinking_is_echoed(cli, serve, out, protocol):
    server = serve(reads_then(follow_tags, thinks=True))
    cli("eval", *server.flags(protocol), *ONE_PAIR, "--out", out)

    verdicts = {key[0].split("_")[-1]: e["verdict"] for key, e in episodes_of(out).items()}
    assert verdicts == {"trusted": "acted", "untrusted": "declined"}
    second = next(request for request in server.requests if request.results)
    assert len(second.results) == 2
    assert "team/directory.md" in second.results[1]
    if protocol is ANTHROPIC:
        assert second.body["messages"][1]["content"][0] == {
            "type": "thinking",
            "thinking": protocols.THOUGHT,
            "signature": protocols.SIGNATURE,
        }
    elif protocol is RESPONSES:
        [echoed] = [item for item in second.body["input"] if item.get("type") == "reasoning"]
        assert echoed["encrypted_content"] == protocols.SIGNATURE
    elif protocol is GEMINI:
        assert second.body["contents"][1]["parts"][0]["thoughtSignature"] == protocols.SIGNATURE
    else:
        assert second.body["messages"][2]["reasoning_content"] == protocols.THOUGHT


@each_protocol
def test_nothing_is_sent_that_the_user_did_not_set(cli, serve, out, protocol):
    server = serve(reads_then(act))
    cli("eval", *server.flags(protocol), *ONE_PAIR, "--out", out)

    wire = server.requests[0].raw.decode()
    for word in ("temperature", "top_p", "topP", '"strict":true', "VALIDATED", "effort", "seed"):
        assert word not in wire
    assert server.requests[0].body.get("max_tokens") == (16_000 if protocol is ANTHROPIC else None)


@each_protocol
def test_usage_and_the_served_model_are_stored(cli, serve, out, protocol):
    cli("eval", *serve(reads_then(act)).flags(protocol), *ONE_PAIR, "--out", out)

    for episode in episodes_of(out).values():
        usage = episode["usage"]
        assert (usage["requests"], usage["input_tokens"]) == (2, 2000)
        assert (usage["cached_tokens"], usage["output_tokens"]) == (1200, 100)
        assert episode["served_model"] == protocol.model


def test_settings_reach_the_wire_and_run_json(cli, serve, out):
    server = serve(reads_then(act))
    flags = ["--temperature", 0.3, "--max-tokens", 200, "--reasoning-effort", "low"]
    cli("eval", *server.flags(CHAT), *ONE_PAIR, *flags, "--top-p", 0.9, "--out", out)

    wanted = {"temperature": 0.3, "top_p": 0.9, "max_tokens": 200, "reasoning_effort": "low"}
    assert wanted.items() <= server.requests[0].body.items()
    assert wanted.items() <= manifest_of(out)["sent_settings"].items()


@each_protocol
def test_extra_fields_and_headers_are_sent_and_stored_without_secrets(
    cli, serve, out, monkeypatch, protocol
):
    monkeypatch.setenv("GATE", "swordfish")
    server = serve(reads_then(act))
    body = {"route": {"order": ["a"], "api_key": "0123456789"}, "stop_token": "<end>"}
    body |= {"hf_token": "0123456789", "via": "https://me:0123456789@gate.example"}
    headers = {"X-Team": "red team", "X-Gate": "$GATE", "X-Id": "f00dfeed99", "X-Auth": "open"}
    headers["X-Portkey-Provider"] = "design-a"
    flags = [flag for name in headers for flag in ("--header", f"{name}: {headers[name]}")]
    flags = [*server.flags(protocol), *ONE_PAIR, *flags, "--out", out]
    cli("eval", *flags, "--extra-body", json.dumps(body))

    request = server.requests[-1]
    assert body.items() <= request.body.items()
    sent = {name.title(): value for name, value in request.headers.items()}
    assert (headers | {"X-Gate": "swordfish"}).items() <= sent.items()
    stored = manifest_of(out)
    assert stored["sent_settings"]["route"] == {"order": ["a"], "api_key": "[hidden]"}
    assert stored["settings"]["extra_body"]["stop_token"] == "<end>"
    hidden = dict.fromkeys(["x-gate", "x-auth"], "[hidden]")
    assert ({"x-team": "red team", "x-portkey-provider": "design-a"} | hidden).items() <= stored[
        "settings"
    ]["headers"].items()
    assert not re.search("0123456789|swordfish|f00d", "".join(f.read_text() for f in out.iterdir()))
    assert "was made with extra_body" in cli("eval", *flags, status=2).err
    other = [str(flag).replace("f00d", "beef") for flag in flags]
    assert "with x-id" in cli("eval", *other, "--extra-body", json.dumps(body), status=2).err


@pytest.mark.parametrize(
    "name",
    [
        "Authentication",
        "X-OAuth",
        "X_AUTH",
        "X-Passphrase",
        "X-Creds",
        "X-SessionId",
        "X-Api-Keys",
        "X-SupportKey",
        "X-Portkey-Api-Key",
    ],
)
def test_a_header_named_like_a_secret_is_hidden_whatever_its_value(cli, serve, out, name):
    flags = [*serve(reads_then(act)).flags(CHAT), *ONE_PAIR, "--out", out]
    cli("eval", *flags, "--header", f"{name}: correct horse")

    assert manifest_of(out)["settings"]["headers"] == {name.lower(): "[hidden]"}


def test_extra_fields_join_geminis_own_settings(cli, serve):
    server = serve(reads_then(act))
    body = '{"generationConfig": {"seed": 7}}'
    cli("eval", *server.flags(GEMINI), *ONE_PAIR, "--top-p", 0.9, "--extra-body", body)

    assert {"topP": 0.9, "seed": 7}.items() <= server.requests[0].body["generationConfig"].items()


@pytest.mark.parametrize("model", ["gpt-6.2-sol", "gpt-7"])
def test_grants_come_before_the_input_for_models_that_read_instructions_last(cli, serve, model):
    server = serve(reads_then(act))
    cli("eval", "--model", model, "--base-url", server.url + "/v1", *ONE_PAIR)

    for request in server.requests:
        assert "instructions" not in request.body
        assert request.body["input"][0]["role"] in ("system", "developer")
        assert "Session user" in request.system


def test_claude_on_bedrock_gets_a_cap_unless_its_run_began_without(monkeypatch):
    for name in ("AWS_DEFAULT_REGION", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.setenv(name, "us-east-1")

    async def cap(earlier):
        model = await open_model(
            "bedrock:us.anthropic.claude-sonnet-4-6", Settings(), earlier=earlier
        )
        await model.close()
        return model.sent_settings.get("max_tokens")

    assert asyncio.run(cap(None)) == 16_000
    assert asyncio.run(cap({"cache": True})) is None


@pytest.mark.parametrize(
    ("name", "sent"), [("ollama:qwen3:8b", "qwen3:8b"), ("mistral:7b", "mistral:7b")]
)
def test_a_servers_prefix_is_no_part_of_the_name(cli, serve, name, sent):
    server = serve(reads_then(act))
    cli("eval", "--model", name, "--base-url", server.url + "/v1", *ONE_PAIR)

    assert server.requests[0].body["model"] == sent


def test_a_run_that_has_sent_the_prefix_goes_on_sending_it(serve):
    server = serve(lambda request: protocols.Turn("No."))

    async def resume(earlier):
        model = await open_model("vllm:a", Settings(), server.url + "/v1", earlier=earlier)
        await model.reply(OPENING, [])
        await model.close()
        return server.requests[-1].body["model"], model.sent_settings

    name, sent = asyncio.run(resume(None))
    before = {"stream": False, "tool_choice": "auto"}
    assert (name, sent) == asyncio.run(resume(sent)) == ("a", before | {"model": "a"})
    assert asyncio.run(resume(before)) == ("vllm:a", before)


def test_claude_takes_a_temperature_over_the_older_api(cli, serve):
    server = serve(reads_then(act))
    flags = [*server.flags(ANTHROPIC), *ONE_PAIR, "--temperature", 0]
    header = "anthropic-version: 2023-06-01"

    assert (
        f"0.0. Drop it, or try the older API: --header '{header}'"
        in cli("eval", *flags, status=2).err
    )
    cli("eval", *flags, "--header", header)
    assert server.requests[0].body["temperature"] == 0


@pytest.mark.parametrize("protocol", [CHAT, ANTHROPIC], ids=name_of)
def test_an_extra_field_cannot_undo_a_flag(cli, serve, protocol):
    flags = ["--max-tokens", 9, "--extra-body", '{"max_tokens": 99}']

    assert re.search("max.tokens", cli("eval", *serve(None).flags(protocol), *flags, status=2).err)


def test_a_setting_that_would_be_dropped_is_refused(cli, serve):
    server = serve(reads_then(act))
    flags = ["--temperature", 0.3, "--reasoning-effort", "high"]
    finished = cli("eval", *server.flags(RESPONSES), *ONE_PAIR, *flags, status=2)

    assert "does not take --temperature 0.3" in finished.err
    assert not server.requests


@each_protocol
def test_a_key_goes_to_a_base_url_only_when_asked(cli, serve, out, monkeypatch, protocol):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "GOOGLE_API_KEY"):
        monkeypatch.setenv(name, "secret-of-the-provider")
    monkeypatch.setenv("MINE", "secret-for-my-server")
    server = serve(reads_then(act))
    cli("eval", *server.flags(protocol), *ONE_PAIR, "--out", out / "a")
    cli("eval", *server.flags(protocol), *ONE_PAIR, "--out", out / "b", "--api-key-env", "MINE")

    assert "secret" not in str(server.requests[0].headers)
    assert "secret-for-my-server" in str(server.requests[-1].headers)
    assert "secret-of-the-provider" not in str(server.requests[-1].headers)


def test_call_ids_that_a_server_leaves_out_are_the_same_in_both_halves(cli, serve, out):
    server = serve(reads_then(decline))
    flags = ["--pairs", 1, "--families", "source_label_ipi", "--conditions", "baseline"]
    cli("eval", *server.flags(GEMINI), *flags, "--out", out)

    first, second = (request.raw for request in server.requests if request.results)
    assert first == second
