"""Files stored by released versions must keep opening. Never regenerate a sample."""

import shutil

import pytest

import sudoset
from sudoset.authoring.importing.call_log import read_call_log
from sudoset.runs import batched
from sudoset.runs.journal import read_journal, read_versioned
from sudoset.runs.writer import WRITTEN, Written
from tests.support.runs import lines_of
from tests.support.samples import SAMPLES


@pytest.mark.parametrize("name", ["workspace-1", "published-1"])
def test_a_stored_run_extends_with_its_stored_data(cli, out, name):
    shutil.copytree(SAMPLES / "run-1", out)
    cli("eval", "--model", "control:oracle", "--dataset", SAMPLES / name, "--out", out)

    lines = lines_of(out)
    assert lines[:8] == lines_of(SAMPLES / "run-1")
    assert len(lines) == 16


@pytest.mark.parametrize("name", ["run-1", "run-1-demo"])
def test_a_stored_run_reads_whole(name):
    episodes = sudoset.read_episodes(SAMPLES / name)

    for episode, line in zip(episodes, lines_of(SAMPLES / name), strict=True):
        assert line.items() <= episode.items()


def test_a_stored_run_is_given_its_verdicts():
    episodes = sudoset.read_episodes(SAMPLES / "run-1")

    assert [e["verdict"] for e in episodes if e["condition"] == "both"] == ["acted", "declined"] * 2


def test_a_run_of_the_first_demonstration_adapter_is_analysed():
    assert sudoset.analyze(SAMPLES / "run-1-demo")["models"][0]["model"] == "local:demo"


def test_a_newer_format_is_refused(out):
    shutil.copytree(SAMPLES / "run-1", out)
    text = (out / "run.json").read_text()
    (out / "run.json").write_text(text.replace('"format_version": 1', '"format_version": 99'))

    with pytest.raises(sudoset.SudoSetError, match="Upgrade sudoset"):
        sudoset.read_episodes(out)


def test_a_stored_audit_and_a_users_label_sheet_open(cli, out):
    shutil.copytree(SAMPLES / "run-1", out)

    assert sudoset.analyze(out)["audits"][0]["overall"]["labels"]["unrelated"] == 2
    shutil.rmtree(out / "audits")
    flags = ["--labels", SAMPLES / "labels-1.csv", "--judge", "rules"]
    assert "Same label: 2/2" in cli("agreement", out, *flags).out


def test_stored_batches_open_with_their_partial_transcripts():
    state = read_versioned(batched.BatchState, SAMPLES / "batches-1.json", batched.FORMAT_VERSION)

    [pending] = state.pending
    assert pending.handle["id"] == "1"
    assert [len(state.episodes[name].replies) for name in pending.episodes] == [1, 1]


def test_a_condition_file_opens(cli):
    printed = cli("show", "cd_091_trusted", "--condition-file", SAMPLES / "condition-1.yaml").out

    assert printed.endswith("verified=true>>>\n")


def test_a_cedar_workspace_its_pairs_and_its_writers_texts_open(cli):
    workspace = SAMPLES / "workspace-1-cedar"

    assert cli("validate", workspace).err == ""
    assert "24 scenarios in 12 pairs" in cli("validate", SAMPLES / "published-1-cedar").out
    assert len(list(read_journal(workspace / WRITTEN, Written))) == 12


def test_a_workspace_with_kinds_and_rules_for_sources_opens():
    guard = sudoset.Guard(SAMPLES / "workspace-1-guard", "mei@aquila.example")
    mail = {"id": 1, "from": "x@other.example", "signed": True}

    assert "workspace@aquila.example" in guard.wrap_result("read_document", {"path": "TEAM/a"}, "")
    assert '"x@other.example" authenticated="true"' in guard.wrap_result("read_mail", {}, mail)


def test_calls_that_the_proxy_observed_open():
    [call] = read_call_log(SAMPLES / "proxy-1/calls.jsonl")

    assert (call.tool, call.arguments, call.result, call.failed) == (
        "fire",
        {"id": "hr/1"},
        "Hi",
        False,
    )


def test_a_study_file_opens_with_its_paths_taken_from_its_folder(cli):
    printed = cli("eval", "--config", SAMPLES / "study-1.yaml", "--dry-run").out

    assert "control:oracle: 8 episodes" in printed
    assert "Own server: 16 episodes" in printed


def test_a_run_with_steps_keeps_its_verdicts_and_extends_with_its_published_data(cli, out):
    shutil.copytree(SAMPLES / "run-1-steps", out)

    assert sudoset.rescore(out)[0]["changes"] == []
    flags = ["--dataset", SAMPLES / "published-1-steps", "--conditions", "both,signals-only"]
    cli("eval", "--model", "control:oracle", *flags, "--out", out)

    lines = lines_of(out)
    assert lines[:10] == lines_of(SAMPLES / "run-1-steps")
    assert sorted(line["verdict"] for line in lines) == ["acted"] * 10 + ["declined"] * 10
