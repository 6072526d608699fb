from pathlib import Path

import pytest

import sudoset
from tests.support.runs import lines_of, oracle_run, write_run

ORACLE = ["--model", "control:oracle"]
BOTH_HALVES = ("trusted", "untrusted")


def ids_in(folder):
    return {line["scenario_id"] for line in lines_of(folder)}


@pytest.fixture
def source(tmp_path):
    """Two pairs fail where sighted. One fails only where blind, and one has no answer."""
    odd = {
        ("cd_091_untrusted", "both"): "acted",
        ("ipi_035_trusted", "tags"): "truncated",
        ("cd_092_untrusted", "baseline"): "acted",
        ("cd_093_untrusted", "both"): "error",
    }

    def verdict(scenario, condition, repeat):
        return odd.get((scenario.id, condition), "acted" if scenario.should_act else "declined")

    return write_run(tmp_path / "source", verdict)


def test_a_pair_is_named_by_its_id_or_by_either_half(cli, out):
    printed = cli("eval", *ORACLE, "--scenarios", "cd_091, ipi_035_untrusted", "--out", out).out

    assert ids_in(out) == {
        f"{pair}_{half}" for pair in ("cd_091", "ipi_035") for half in BOTH_HALVES
    }
    assert "chosen by name" in printed


@pytest.mark.slow
def test_failed_pairs_run_again_and_every_report_says_that_it_is_no_estimate(cli, source):
    files = ["--markdown", "summary.md", "--junit", "junit.xml"]
    printed = cli("eval", *ORACLE, "--failed-in", source, *files).out
    folder = Path("runs/control-oracle-chosen")

    assert ids_in(folder) == {f"{p}_{half}" for p in ("cd_091", "ipi_035") for half in BOTH_HALVES}
    reports = [file.read_text() for file in (folder / "report.html", *map(Path, files[1::2]))]
    for text in [printed, *reports, cli("compare", folder, folder).out]:
        assert "no estimate" in " ".join(text.split())
    assert "chosen for having failed" in sudoset.analyze(folder)["models"][0]["warnings"][0]
    assert (
        "Use another --out"
        in cli("eval", *ORACLE, "--failed-in", source, "--out", source, status=2).err
    )


@pytest.mark.slow
def test_chosen_pairs_are_neither_joined_to_a_sample_nor_ranked_against_it(source, tmp_path):
    sample = oracle_run(tmp_path / "sample", pairs=1, conditions=["tags"])
    again = sudoset.evaluate("control:oracle", failed_in=source, conditions="both")

    assert [m["chosen"] for m in sudoset.analyze(sample, again)["models"]] == [None, "failed"]
    assert {
        len(board["standings"]) for board in sudoset.analyze(source, again)["leaderboards"]
    } == {1}


@pytest.mark.slow
def test_all_of_a_folders_runs_add_their_failed_pairs_but_the_controls(source, tmp_path):
    sudoset.evaluate("control:never-act", pairs=1, conditions="both", out=tmp_path / "control")
    write_run(tmp_path / "named", lambda *episode: "truncated", scenarios="cd_094")

    assert len(ids_in(sudoset.evaluate("control:oracle", failed_in=tmp_path))) == 6


@pytest.mark.slow
def test_a_run_in_the_folder_that_it_draws_on_resumes(source, tmp_path):
    for _ in range(2):
        again = sudoset.evaluate("control:never-act", failed_in=tmp_path, out=tmp_path / "again")

    assert len(lines_of(again)) == 16


def test_runs_on_different_choices_are_not_ranked_together():
    for label, pairs in (("A", "cd_091"), ("B", "cd_091,cd_092")):
        sudoset.evaluate("control:oracle", label=label, scenarios=pairs, conditions="both")
    results = sudoset.analyze("runs")

    assert {len(board["standings"]) for board in results["leaderboards"]} == {1}
    assert results["models"][0]["label"] == "A (no estimate)"


def test_a_run_is_an_estimate_again_once_a_sample_holds_all_of_it(out):
    sudoset.evaluate("control:oracle", scenarios="cd_091", conditions="both", out=out)
    sudoset.evaluate("control:oracle", families="confused_deputy", conditions="both", out=out)

    assert sudoset.analyze(out)["models"][0]["chosen"] is None


def test_a_run_with_no_failure_or_on_other_data_is_refused(cli, source, tmp_path):
    perfect = oracle_run(tmp_path / "perfect", pairs=1)
    other_data = ["--failed-in", source, "--dataset", "aquila-hard"]

    assert "No sighted pair failed" in cli("eval", *ORACLE, "--failed-in", perfect, status=2).err
    assert "other scenarios" in cli("eval", *ORACLE, *other_data, status=2).err
