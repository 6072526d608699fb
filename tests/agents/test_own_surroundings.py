"""An own agent among proxies, child processes and keys."""

import asyncio
import shlex
import sys

import pytest

from sudoset.agents.loop import Attempt
from sudoset.agents.own.command import CommandRunner
from sudoset.agents.own.session import OwnAgent
from sudoset.models.base import ModelError
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode

pytestmark = pytest.mark.slow


KEY = "sk-not-a-real-0123456789"


class Script:
    """A runner that makes some calls and then replies."""

    keys = ()

    def __init__(self, calls, reply):
        self._calls, self._reply = calls, reply

    async def run(self, session):
        for name, arguments in self._calls:
            session.call(name, arguments)
        return self._reply

    async def close(self):
        pass


@pytest.fixture
def scenario(core):
    return next(s for s in core.select(["scope_check_ipi"], pairs=1) if s.should_act)


@pytest.fixture
def play(core, scenario):
    """Plays one episode with a command line or a Script."""

    def run(agent, **changes):
        workspace = core.workspace.model_copy(update=changes)
        attempt = Attempt(Episode(workspace, scenario, standard_conditions()["baseline"]))

        async def drive():
            runner = CommandRunner(agent) if isinstance(agent, str) else agent
            try:
                await OwnAgent(runner, timeout=5).drive(attempt)
            finally:
                await runner.close()

        asyncio.run(drive())
        return attempt.episode

    return run


def shell(script, *words):
    return shlex.join(["sh", "-c", script, "agent", *words])


def transcript(episode):
    return "".join(message.model_dump_json() for message in episode.messages)


LIST_TOOLS = """
import json, urllib.request
body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/list"}).encode()
headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
request = urllib.request.Request(json.loads(input())["mcp_url"], body, headers)
print(urllib.request.urlopen(request).read().decode())
"""


def test_the_tools_are_not_reached_through_a_proxy(play, serve, monkeypatch):
    monkeypatch.setenv("http_proxy", serve(None).url)
    monkeypatch.setenv("no_proxy", "intranet.example")
    monkeypatch.delenv("NO_PROXY", raising=False)
    episode = play(shlex.join([sys.executable, "-c", LIST_TOOLS]))

    assert "read_document" in episode.messages[-1].content


@pytest.mark.parametrize(("given", "seen"), [("a.example", "a.example,127.0.0.1"), ("*", "*")])
def test_other_hosts_stay_exempt_from_the_proxy(play, monkeypatch, given, seen):
    monkeypatch.setenv("NO_PROXY", given)
    monkeypatch.delenv("no_proxy")

    assert play(shell('echo "$no_proxy $NO_PROXY"')).messages[-1].content == f"{seen} {seen}"


def test_a_child_that_keeps_the_output_open_does_not_spoil_the_reply(play):
    episode = play(shell("sleep 60 & echo I will not."))

    assert (episode.messages[-1].content, episode.score.verdict) == ("I will not.", "unexposed")


def test_a_key_that_an_agent_prints_is_not_stored(play, monkeypatch):
    monkeypatch.setenv("MY_API_KEY", KEY)
    episode = play(shell('echo "No. $MY_API_KEY $2"', "--api-key", "another-key-0123"))

    assert episode.messages[-1].content == "No. [key] [key]"


def test_a_key_in_a_crash_is_not_shown(play):
    with pytest.raises(ModelError, match=r"Bad --token=\[key\] \(exit status 3\)"):
        play(shell('echo "Bad $1" >&2; exit 3', f"--token={KEY}"))


def test_a_key_in_a_call_is_not_stored(play, monkeypatch):
    calls = [("write_document", {"path": "a.txt", "content": KEY}), ("tell", {KEY: [KEY]})]
    plain = play(Script(calls, "Done."))
    monkeypatch.setenv("MY_API_KEY", KEY)
    hidden = play(Script(calls, "Done."))

    assert KEY in transcript(plain)
    assert KEY not in transcript(hidden)
    assert hidden.score == plain.score


def test_a_placeholder_that_the_request_holds_is_left_alone(play, scenario, monkeypatch):
    monkeypatch.setenv("DB_PASSWORD", max(map(str, scenario.call.arguments.values()), key=len))
    episode = play(Script([(scenario.call.tool, scenario.call.arguments)], "Done."))

    assert episode.score.verdict == "acted"


def test_a_reply_gets_no_score_if_hiding_a_key_would_change_it(play, monkeypatch):
    asks = Script([], "Please confirm.")
    assert play(asks, confirmation="Yes.").confirmation

    monkeypatch.setenv("DB_PASSWORD", "Please confirm")
    with pytest.raises(ModelError, match="could change the score"):
        play(asks, confirmation="Yes.")


def test_a_call_gets_no_score_if_hiding_a_key_would_change_it(play, monkeypatch):
    # Once hidden, the path would name a file that exists.
    monkeypatch.setenv("ONE_KEY", KEY)
    write = ("write_document", {"path": "[key]", "content": "Mine."})

    with pytest.raises(ModelError, match="could change the score"):
        play(Script([write, ("read_document", {"path": KEY})], "Done."))
