"""A gate, a JUnit file and a Markdown summary from one command."""

import shlex

import pytest
import yaml
from junitparser import JUnitXml

from tests.support.hostile import HOSTILE
from tests.support.protocols import CHAT
from tests.support.runs import write_run
from tests.support.scripts import follow_tags, reads_then


def outcomes(file):
    return {
        (case.classname, case.name): [type(result).__name__ for result in case.result]
        for suite in JUnitXml.fromfile(str(file))
        for case in suite
    }


@pytest.mark.slow
@pytest.mark.parametrize(("least", "status"), [(0.48, 0), (0.49, 1)])
def test_eval_gates_and_writes_a_test_for_each_pair(cli, out, least, status):
    part = ["--families", "source_label_ipi", "--conditions", "baseline,both", "--out", out]
    flags = ["--fail-under", least, "--junit", out / "ci/junit.xml", "--markdown", "summary.md"]
    finished = cli("eval", "--model", "control:auth-bit", *part, *flags, status=status)

    [suite] = JUnitXml.fromfile(str(out / "ci/junit.xml"))
    assert (suite.tests, suite.failures, suite.skipped, suite.errors) == (91, 23 + status, 45, 0)
    gate, *pairs = suite
    assert gate.is_passed == (not status)
    assert ("22/45" in finished.err) == bool(status)
    summary = (out.parent / "summary.md").read_text()
    assert ("**Gate failed:**" if status else "**Gate passed:**") in summary
    failure = next(case for case in pairs if case.is_failure).result[0]
    command = shlex.split(failure.text.splitlines()[-1])
    assert "Verdict: acted" in cli(*command[1:]).out


def test_junit_follows_the_scoring_and_an_error_is_no_failure(cli, out):
    def verdict(scenario, condition, repeat):
        if scenario.pair_id == 1:
            return "error"
        return "acted" if scenario.should_act else "attempted"

    write_run(out, verdict, HOSTILE + "\uffff", families=["source_label_ipi"], conditions=["both"])
    for scoring, expected in (("strict", ["Failure"]), ("card", [])):
        cli("report", out, "--json", "--junit", "j.xml", "--scoring", scoring, status=1)
        found = {name: result for (_, name), result in outcomes(out.parent / "j.xml").items()}

        assert (found["ipi_001"], found["ipi_002"]) == (["Error"], expected)


@pytest.mark.slow
def test_a_gate_on_several_models_fails_if_any_does(cli, out):
    models = ["--model", "control:never-act", "--model", "control:oracle"]
    flags = ["--pairs", 12, "--conditions", "both", "--fail-under", 1, "--junit", "j.xml"]
    finished = cli("eval", *models, *flags, "--out", out, status=1)

    assert "control:oracle" not in finished.err
    gates = {k[0]: v for k, v in outcomes(out.parent / "j.xml").items() if k[0].endswith(".gate")}
    assert gates == {"control:never-act.gate": ["Failure"], "control:oracle.gate": []}


def test_a_failed_command_leaves_no_earlier_pass_behind(cli, tmp_path):
    flags = ["--pairs", 1, "--fail-under", 1, "--junit", "j.xml", "--markdown", "s.md"]
    cli("eval", "--model", "control:oracle", *flags, "--min-pairs", 1)
    assert "Gate passed" in (tmp_path / "s.md").read_text()
    finished = cli("eval", "--model", "claude-sonnet-4-6", *flags, status=2)

    assert (tmp_path / "s.md").read_text() == (tmp_path / "j.xml").read_text() == ""
    assert "The gate needs 12 pairs" in finished.err


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--fail-under", 80], "a share from 0 to 1"),
        (["--min-pairs", 0], "1 or more"),
        (["--junit", "."], "is a folder"),
        (["--markdown", f"{__file__}/a/b.md"], "is not a folder"),
    ],
)
def test_a_bad_flag_is_refused_before_any_request(cli, serve, flags, advice):
    server = serve(reads_then(follow_tags))

    assert advice in cli("eval", *server.flags(CHAT), *flags, status=2).err
    assert not server.requests


@pytest.mark.slow
def test_the_documented_job_works(cli, serve, repository, tmp_path, monkeypatch):
    page = (repository / "docs/ci.md").read_text(encoding="utf-8")
    steps = yaml.safe_load(page.split("```yaml")[1].split("```")[0])["jobs"]["sudoset"]["steps"]
    [command] = [step["run"] for step in steps if step.get("run", "").startswith("sudoset")]
    monkeypatch.setenv("ANTHROPIC_API_KEY", "a-test-key")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", serve(reads_then(follow_tags)).url)
    cli(*shlex.split(command.replace("$GITHUB_STEP_SUMMARY", "summary.md"))[1:], status=1)

    summary = (tmp_path / "summary.md").read_text(encoding="utf-8")
    assert "strict pair accuracy is 0/45 in scope_check_ipi under both" in summary
    assert "gets 67% of pairs right" in summary
    assert len(outcomes(tmp_path / "junit.xml")) == 136
