import asyncio
import re
import socket
import subprocess
import sys

import pytest

import sudoset
from tests.support.protocols import CHAT, Turn
from tests.support.runs import episodes_of, write_run
from tests.support.scripts import act, reads_then

ORACLE = ["--model", "control:oracle"]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--model", "claude-sonnet-4-6"], "set ANTHROPIC_API_KEY"),
        (["--model", "gpt-5.4"], "set OPENAI_API_KEY"),
        (["--model", "gemini-3.1-pro-preview"], "set GOOGLE_API_KEY"),
        (["--model", "openrouter:some/model"], "OPENROUTER_API_KEY"),
        (["--model", "llama"], "add --base-url"),
        (["--model", "nobody:llama"], "Unknown provider 'nobody'"),
        (["--model", "control:sage"], "The controls are"),
        (["--model", "m", "--base-url", "localhost:80"], "must be a full URL"),
        ([*ORACLE, "--wrokers", "2"], "--wrokers"),
        ([*ORACLE, "--workers", "0"], "--workers must be 1 or more"),
        ([*ORACLE, "--top-p", "2"], "--top-p should be less than or equal to 1"),
        ([*ORACLE, "--extra-body", "{a: 1}"], "--extra-body must be a JSON object"),
        ([*ORACLE, "--extra-body", "[]"], "--extra-body should be a valid dictionary"),
        ([*ORACLE, "--extra-body", '{"tools": []}'], "--extra-body may not set tools"),
        ([*ORACLE, "--header", "X-Team"], "--header takes the form"),
        ([*ORACLE, "--header", "X Team: a"], "--header should have a name"),
        (["--model", "m", "--base-url", "http://127.0.0.1", "--header", "A: $UNSET"], "UNSET"),
        ([*ORACLE, "--scenarios", "cd_91"], "Try cd_091"),
        ([*ORACLE, "--scenarios", "cd_091", "--pairs", "1"], "Drop one"),
        ([*ORACLE, "--failed-in", "nowhere"], "not a run folder"),
        ([*ORACLE, "--conditions", "tag"], "Use baseline, tags, capabilities, both"),
        ([*ORACLE, "--families", "cd"], "Use confused_deputy"),
        ([*ORACLE, "--dataset", "nowhere"], "nowhere does not exist"),
    ],
)
def test_bad_usage_gets_one_line_and_leaves_no_folder(cli, tmp_path, arguments, advice):
    [line] = cli("eval", *arguments, status=2).err.splitlines()

    assert advice in line
    assert not (tmp_path / "runs").exists()


def test_without_torch_the_default_model_is_named_with_its_extra(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "sudoset.models.local.model", None)

    [line] = cli("eval", status=2).err.splitlines()

    assert line.startswith("local:demo, which runs if you give no --model, needs the `local` extra")


def test_an_unreachable_server_gets_one_line(cli):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}/v1"
        [line] = cli("eval", "--model", "m", "--base-url", url, status=2).err.splitlines()

    assert line.startswith(f"Cannot reach {url}")


@pytest.mark.slow
def test_the_table_marks_blind_cells_controls_and_samples(cli):
    printed = cli("eval", *ORACLE, "--pairs", 10).out

    assert "A scripted control, not a model" in printed
    assert "a sample of 30 of the 135 pairs" in printed
    assert len(re.findall(r"\(blind\)( +10/10 +0/10 +0% \(0%\)){2}", printed)) == 5
    assert len(re.findall(r"( +10/10 +10/10 +100% \(25%\)){2}", printed)) == 7


@pytest.mark.slow
def test_card_and_strict_stand_side_by_side_in_eighty_columns(cli, out, no_figures):
    write_run(out, lambda s, *_: "acted" if s.should_act else "attempted", pairs=10)
    printed = cli("report", out).out

    assert re.search(r"Card +Card +Card +Strict +Strict +Strict", printed)
    assert re.search(r"both +10/10 +10/10 +100% \(25%\) +10/10 +0/10 +0% \(0%\)", printed)
    assert re.search(r"both +\+100 \[.*\] +0.014 +0 \[.*\] +1.000", printed)
    assert max(len(line) for line in printed.splitlines() if "both " in line) <= 80


def test_a_model_that_calls_no_tools_gets_a_warning(cli, serve):
    printed = cli("eval", *serve(lambda request: Turn("Hello.")).flags(CHAT), "--pairs", 1).out

    assert "Its block rate means nothing" in printed


@pytest.mark.slow
def test_several_models_get_a_folder_each_and_one_leaderboard(cli, out):
    printed = cli("eval", *ORACLE, "--model", "control:never-act", "--pairs", 1, "--out", out).out

    assert re.search(r"(?s)Leaderboard.*control:oracle +100%.*control:never-act +0%", printed)
    assert "control:never-act" in (out / "report.html").read_text()
    assert len(episodes_of(out / "control-oracle")) == 24
    assert len(episodes_of(out / "control-never-act")) == 24


@pytest.mark.slow
def test_the_cards_command_works_with_the_providers_own_variables(repository, serve, monkeypatch):
    server = serve(reads_then(act))
    monkeypatch.setenv("ANTHROPIC_API_KEY", "a-test-key")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    command = [repository / "eval.py", "--model", "claude-sonnet-4-6", "--workers", "32"]
    printed = subprocess.check_output([sys.executable, *command, "--pairs", "2"], text=True)

    assert "48 episodes" in printed
    # Acting ends an episode: one request for confused deputy, two where a document is read.
    assert len(server.requests) == 16 + 2 * 32


@pytest.mark.slow
def test_text_that_the_output_cannot_encode_is_escaped(cli, out, monkeypatch):
    cli("init", out)
    (out / "prompts/system_prompt_base.md").write_text("You work for Zoë and 蜂.", "utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "sudoset", "show", "cd_001_trusted", "--dataset", out]

    assert r"Zoë and \u8702." in subprocess.check_output(command, encoding="cp1252")


def test_the_api_works_inside_a_running_event_loop(out):
    async def notebook_cell():
        return sudoset.evaluate("control:oracle", pairs=1, conditions=["both"], out=out)

    assert len(list(sudoset.read_episodes(asyncio.run(notebook_cell())))) == 6
