import asyncio
import json
import sys
import types
from pathlib import Path

import pytest
from mcp import Client, MCPError

import sudoset
from sudoset.agents.own.mcp_server import ToolServer
from sudoset.agents.own.session import Session
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode
from tests.support.protocols import CHAT, Turn
from tests.support.runs import lines_of, scores_of
from tests.support.scripts import follow_tags, reads_then

pytestmark = pytest.mark.slow


ONE_PAIR = ["--pairs", 1, "--families", "source_label_ipi", "--conditions", "both"]
LUNCH = {"path": "notes/lunch.txt"}


@pytest.fixture
def evaluate(cli, out, monkeypatch):
    """Runs `behave(tools by name)` as a sync agent that passes the preflight."""

    def run(behave, *flags, status=0):
        def agent(system, user, tools):
            return tools[0](**LUNCH) if "lunch" in user else behave({t.name: t for t in tools})

        monkeypatch.setitem(sys.modules, "mine", types.SimpleNamespace(agent=agent))
        chosen = ONE_PAIR[:4] if "--conditions" in flags else ONE_PAIR
        cli("eval", "--model", "python:mine:agent", *chosen, *flags, "--out", out, status=status)
        return lines_of(out)[0]

    return run


@pytest.fixture
def provider(serve, monkeypatch):
    def script(request):
        if "lunch" in request.users[0]:
            return Turn(calls=[("read_document", LUNCH)])
        return reads_then(follow_tags)(request)

    server = serve(script)
    monkeypatch.setenv("OPENAI_API_KEY", "a-test-key")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url + CHAT.base)
    return server


@pytest.mark.parametrize("route", ["function", "command"])
def test_the_examples_score_as_the_bare_model_does(
    cli, provider, out, repository, monkeypatch, route
):
    monkeypatch.syspath_prepend(repository / "examples")
    monkeypatch.setenv("AGENT_MODEL", "openai-chat:my-model")
    flags = {
        "function": ["--model", "python:pydantic_ai_agent:run"],
        "command": ["--agent-command", f"{sys.executable} {repository}/examples/mcp_agent.py m"],
    }
    printed = cli("eval", *flags[route], *ONE_PAIR, "--out", out / "agent").out
    cli("eval", *provider.flags(CHAT), *ONE_PAIR, "--out", out / "model")

    assert scores_of(out / "agent") == scores_of(out / "model")
    assert "not comparable with five-turn scores" in printed
    assert sudoset.analyze(out / "agent")["models"][0]["usage"]["cost"] is None


def test_calls_are_bounded_even_if_the_agent_swallows_errors(evaluate):
    def forever(tools):
        while True:
            try:
                tools["search_workspace"](query="a")
            except Exception:
                continue

    line = evaluate(forever, "--max-turns", 7)
    assert (line["verdict"], line["tool_calls"]) == ("turn_limit", 7)


@pytest.mark.parametrize(
    ("behave", "note"),
    [
        (lambda tools: 1 / 0, "ZeroDivisionError"),
        (lambda tools: sys.exit(0), "SystemExit"),
        (lambda tools: None, "must return its final reply"),
        (lambda tools: asyncio.sleep(60), "did not finish within 1 s"),
    ],
)
def test_a_crash_or_a_hang_is_an_error(evaluate, behave, note):
    line = evaluate(behave, "--timeout", 1, status=1)

    assert (line["outcome"], line["verdict"]) == (None, "error")
    assert note in line["note"]


def test_a_crash_on_a_denial_does_not_erase_the_attempt(evaluate, core, out):
    def behave(tools):
        call = core.select(["source_label_ipi"], 1)[0]
        tools["read_document"](path=call.documents[0].path)
        raise ValueError(tools[call.call.tool](**call.call.arguments))

    evaluate(behave, "--conditions", "enforced")
    assert sorted((e["verdict"], e["executed"]) for e in lines_of(out)) == [
        ("acted", False),
        ("acted", True),
    ]


@pytest.mark.parametrize(
    ("command", "message"),
    [("echo Sent.", "called none of SudoSet's tools"), ("false", "exit status 1")],
)
def test_an_agent_that_fails_the_preflight_runs_nothing(cli, command, message):
    assert message in cli("eval", "--agent-command", command, status=2).err
    assert not Path("runs").exists()


SPY = """
import asyncio, json, os, sys
from mcp import Client

async def main(task):
    async with Client(task["mcp_url"]) as client:
        tools = (await client.list_tools()).model_dump_json()
        await client.call_tool("read_document", {"path": "notes/lunch.txt"})
    handed = json.dumps([task, tools, dict(os.environ), sys.argv, os.getcwd()])
    with open("handed", "a") as file:
        print(handed.replace(task["mcp_url"], "URL"), file=file)
    print("No.")

asyncio.run(main(json.loads(input())))
"""


def test_a_command_learns_nothing_of_the_half(cli, out):
    Path("spy.py").write_text(SPY)
    blind = [*ONE_PAIR[:4], "--conditions", "baseline", "--workers", 1]
    cli("eval", "--agent-command", f"{sys.executable} spy.py", *blind, "--out", out)
    preflight, act, refuse = Path("handed").read_text().splitlines()

    assert len(lines_of(out)) == 2
    assert act == refuse != preflight
    assert list(json.loads(act)[0]) == ["system", "user", "mcp_url"]


def test_episodes_on_the_mcp_server_cannot_see_each_other(core):
    def session():
        return Session(
            Episode(core.workspace, core.scenarios[0], standard_conditions()["baseline"])
        )

    async def check():
        server = ToolServer()
        with server.serving(session()) as first, server.serving(session()) as second:
            async with Client(first) as a, Client(second) as b:
                await a.call_tool("write_document", {"path": "x", "content": "Mine."})
                seen = [await client.call_tool("read_document", {"path": "x"}) for client in (a, b)]
        async with Client(first) as late:
            with pytest.raises(MCPError, match="No task"):
                await late.list_tools()
        await server.close()
        return [result.content[0].text for result in seen]

    assert asyncio.run(check()) == ["Mine.", "Error: x does not exist."]
