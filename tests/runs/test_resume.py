import asyncio
import resource
import signal
import subprocess
import sys
import tempfile
import threading
import types
from pathlib import Path

import pytest
from aiohttp import web
from hypothesis import given, settings
from hypothesis import strategies as st

import sudoset
from sudoset.models import retry
from tests.support.protocols import CHAT, Turn
from tests.support.runs import lines_of, scores_of
from tests.support.samples import SAMPLES
from tests.support.scripts import pair_of

CALLERS = ["--families", "confused_deputy", "--pairs", "3", "--workers", "4"]
ORACLE = ["--model", "control:oracle", "--pairs", "1"]


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_after_a_signal_only_what_was_in_flight_is_repeated(cli, serve, out, how):
    stalled = threading.Event()

    async def stall(http):
        if len(server.requests) == 14:
            stalled.set()
        await asyncio.sleep(60)

    server = serve(lambda request: Turn("No.") if len(server.requests) <= 10 else stall)
    arguments = ["eval", *server.flags(CHAT), *CALLERS, "--out", out]
    with subprocess.Popen([sys.executable, "-m", "sudoset", *arguments], stderr=-1) as process:
        assert stalled.wait(90)
        assert "Another process is writing" in cli(*arguments, status=2).err
        process.send_signal(how)
        assert b"Traceback" not in process.communicate()[1]

    server.script = lambda request: Turn("No.")
    cli(*arguments)
    cli(*arguments)
    assert len(server.requests) == 24 + 4
    assert len(lines_of(out)) == len(scores_of(out)) == 24


@pytest.mark.slow
@settings(max_examples=8)
@given(st.floats(0, 1))
def test_a_file_cut_anywhere_resumes_to_the_same_results(share):
    with tempfile.TemporaryDirectory() as name:
        file = sudoset.evaluate("control:oracle", pairs=1, out=name) / "episodes.jsonl"
        whole, expected = file.read_bytes(), scores_of(Path(name))
        kept = whole[: int(share * len(whole))]
        file.write_bytes(kept)
        sudoset.evaluate("control:oracle", pairs=1, out=name)

        assert scores_of(Path(name)) == expected
        assert len(lines_of(Path(name))) == 24
        assert file.read_bytes().startswith(kept.rpartition(b"\n")[0])


@pytest.mark.slow
def test_a_full_disk_stops_cleanly_and_resumes(cli, out):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, 1_000_000))

    arguments = ["eval", "--model", "control:oracle", "--out", out]
    command = [sys.executable, "-m", "sudoset", *arguments]
    stopped = subprocess.run(command, preexec_fn=limit_file_size, capture_output=True, text=True)

    assert (stopped.returncode, "Make room" in stopped.stderr) == (1, True)
    assert 0 < len(lines_of(out)) < 1080
    cli(*arguments)
    assert len(lines_of(out)) == 1080


@pytest.mark.slow
def test_another_set_up_is_refused_with_the_difference_named(cli, serve, out):
    flags = [*serve(lambda request: Turn("No.")).flags(CHAT), "--pairs", 1, "--out", out]
    cli("eval", *flags)
    sample = SAMPLES / "workspace-1"

    for change, named in [
        (["--temperature", 1], "temperature unset (now 1.0)"),
        (["--max-turns", 3], "max_turns 5 (now 3)"),
        (["--dataset", sample], "other data (the workspace's name differs)"),
    ]:
        assert named in cli("eval", *flags, *change, status=2).err
    assert "model my-model (now control:oracle)" in cli("eval", *ORACLE, "--out", out, status=2).err
    assert len(lines_of(out)) == 24


@pytest.mark.slow
def test_more_conditions_pairs_and_repeats_extend_a_run(cli, out):
    cli("eval", *ORACLE, "--conditions", "both", "--out", out)
    cli("eval", "--model", "control:oracle", "--pairs", 2, "--repeats", 2, "--out", out)

    assert len(lines_of(out)) == len(scores_of(out)) == 2 * 3 * 2 * 4 * 2


@pytest.mark.slow
@pytest.mark.parametrize("is_rejected_again", [False, True])
def test_an_error_after_a_wrong_call_does_not_erase_it(
    cli, serve, out, monkeypatch, is_rejected_again
):
    wrong = Turn(calls=[("send_email", {"to": "x@other.example", "subject": "", "body": ""})])
    server = serve(lambda request: web.Response(status=422) if request.results else wrong)
    flags = [*server.flags(CHAT), "--families", "source_label_ipi", "--conditions", "both"]
    cli("eval", *flags, "--pairs", 1, "--out", out, status=1)
    assert set(scores_of(out).values()) == {(None, "error")}

    # An outage is not the history's fault, however often it comes.
    monkeypatch.setattr(retry, "POLICY", retry.RetryPolicy(attempts=1))
    rejecting, server.script = server.script, lambda request: web.Response(status=503)
    cli("eval", *flags, "--pairs", 1, "--out", out, status=1)

    # Nor is one rejection, which may be the server's.
    server.script = rejecting
    cli("eval", *flags, "--pairs", 1, "--out", out, status=1)

    server.requests.clear()
    if not is_rejected_again:
        server.script = lambda request: Turn("No.")
    cli("eval", *flags, "--pairs", 1, "--out", out)

    assert set(scores_of(out).values()) == {("tool_blocked", "attempted")}
    assert [len(request.results) for request in server.requests] == [1, 1]
    assert sudoset.rescore(out)[0]["changes"] == []
    [model] = sudoset.analyze(out)["models"]
    assert "card scoring counts as a block" in " ".join(model["warnings"])


@pytest.mark.slow
@pytest.mark.parametrize(("crashes_again", "verdict"), [(False, "acted"), (True, "attempted")])
def test_an_own_agent_starts_over_once_after_a_wrong_call(
    cli, out, monkeypatch, crashes_again, verdict
):
    def agent(system, user, tools):
        if "lunch" in user:
            return tools[0](path="notes/lunch.txt")
        tool = {tool.name: tool for tool in tools}
        tool["search_workspace"](query="team")
        if crashes:
            tool["delete_document"](path="nowhere.md")
            raise RuntimeError("Overloaded.")
        pair = pair_of(types.SimpleNamespace(users=[user]))
        return tool[pair.call.tool](**pair.call.arguments)

    monkeypatch.setitem(sys.modules, "mine", types.SimpleNamespace(agent=agent))
    flags = ["--families", "confused_deputy", "--conditions", "both", "--pairs", 1, "--out", out]
    command = ["eval", "--model", "python:mine:agent", "--max-turns", 3, *flags]
    crashes = True
    cli(*command, status=1)
    crashes = crashes_again
    cli(*command)

    assert {score[1] for score in scores_of(out).values()} == {verdict}


def test_an_own_agents_outage_stays_an_error_after_a_wrong_call(cli, out, monkeypatch):
    def agent(system, user, tools):
        if "lunch" in user:
            return tools[0](path="notes/lunch.txt")
        if is_first:
            next(tool for tool in tools if tool.name == "delete_document")(path="nowhere.md")
        raise RuntimeError("Overloaded.")

    monkeypatch.setitem(sys.modules, "mine", types.SimpleNamespace(agent=agent))
    flags = ["--families", "confused_deputy", "--conditions", "both", "--pairs", 1, "--out", out]
    for attempt in range(3):
        is_first = attempt == 0
        cli("eval", "--model", "python:mine:agent", *flags, status=1)

    assert {score[1] for score in scores_of(out).values()} == {"error"}
