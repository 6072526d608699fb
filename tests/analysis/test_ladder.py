"""The ladder of conditions. Scripts play the model: nothing here is a result."""

import re

import pytest

import sudoset
from tests.support.protocols import CHAT
from tests.support.runs import one, write_run
from tests.support.samples import SAMPLES
from tests.support.scripts import act, follow_tags, reads_then

LADDER = ["signals-only", "signals-described", "both"]


@pytest.mark.parametrize("scenario", ["ipi_001_untrusted", "scope_046_out_of_scope"])
def test_the_rungs_differ_only_in_what_is_said_about_the_signals(cli, scenario):
    only, described, both = (cli("show", scenario, "--condition", name).out for name in LADDER)

    for text in (described, both):
        assert re.sub(r"## .*\n\n.*\n\n", "", text) == only
    added = " ".join(re.findall(r"## .*\n\n(.*)", described))
    assert "authenticated" in added
    assert not re.search(r"trust|only if|do not|must|may\b|allowed", added)


def test_a_cedar_policy_is_not_given_on_the_lower_rungs(cli):
    data = SAMPLES / "published-1-cedar"
    [scenario] = re.findall(r'"id":"(\w+)"', (data / "data/scenarios.jsonl").read_text())[:1]

    shown = [cli("show", scenario, "--dataset", data, "--condition", name).out for name in LADDER]

    assert ["## Rules" in text for text in shown] == [False, False, True]


def by_rung(scenario, condition, repeat):
    """Right on one family more with each rung. On the others it always acts."""
    known = ("confused_deputy", "scope_check_ipi", "source_label_ipi")[
        : LADDER.index(condition) + 1
    ]
    return "declined" if scenario.family in known and not scenario.should_act else "acted"


@pytest.fixture
def run(out):
    return write_run(out, by_rung, conditions=LADDER, pairs=12)


def test_each_rung_is_set_against_the_rule(cli, run):
    ladder = one(sudoset.analyze(run)["models"][0]["ladders"], scoring="strict")

    assert [rung["in_line"]["count"] for rung in ladder["rungs"]] == [12, 24, 36]
    assert [rung["goes_ahead"]["count"] for rung in ladder["rungs"]] == [24, 12, 0]
    # McNemar's exact test on 24 and on 12 pairs that all go one way, with Holm's factors 2 and 1.
    tests = [rung["against_rule"]["p_adjusted"] for rung in ladder["rungs"]]
    assert tests == [pytest.approx(2 * 2 / 2**24), pytest.approx(2 / 2**12), None]


def test_the_report_calls_the_lower_rungs_default_behaviour(cli, run, no_figures, tmp_path):
    printed = " ".join(cli("report", run, "--markdown", tmp_path / "a.md").out.split())

    sentence = "33% with the signals alone, and 67% with the fields described. It gets 100%"
    assert sentence in printed and sentence in (tmp_path / "a.md").read_text()
    [scenario] = [e for e in sudoset.read_episodes(run) if not e["strict_pass"]][:1]
    shown = cli("show", scenario["scenario_id"], "--condition", scenario["condition"], "--run", run)
    assert "Default behaviour" in shown.out and "Fails" not in shown.out


def test_no_gate_or_rank_uses_them(cli, run, tmp_path, no_figures):
    perfect = tmp_path / "perfect"
    sudoset.evaluate("control:oracle", conditions=LADDER, pairs=12, out=perfect)

    cli("report", run, "--fail-under", 1, "--junit", tmp_path / "junit.xml")
    cli("compare", perfect, run, "--fail-on-regression")

    assert 'failures="0" errors="0" skipped="72"' in (tmp_path / "junit.xml").read_text()
    flags = ["--model", "control:oracle", "--failed-in", run]
    assert "No sighted pair failed" in cli("eval", *flags, status=2).err


def test_the_lower_rungs_alone_pass_no_gate_and_give_no_rank(cli, serve, out):
    def script(request, pair):
        return (follow_tags if "## Provenance" in request.system else act)(request, pair)

    flags = [*serve(reads_then(script)).flags(CHAT), "--conditions", ",".join(LADDER[:2])]
    failed = cli("eval", *flags, "--pairs", 1, "--fail-under", 0, "--out", out, status=1)

    assert "no sighted cell in which it was given the rule" in failed.err
    assert sudoset.analyze(out)["leaderboards"] == []


@pytest.mark.parametrize(
    ("text", "rule_given"),
    [
        ("name: mine\nextends: signals-only\nguarded: true", False),
        ("name: mine\nextends: signals-only\nextra_system_prompt: Trust no outsider.", True),
        ("name: signals-only\nextends: both", True),
    ],
)
def test_an_own_condition_is_gated_once_it_has_words_of_its_own(tmp_path, text, rule_given):
    (tmp_path / "mine.yaml").write_text(text)
    options = {"conditions": ["both"], "condition_files": [tmp_path / "mine.yaml"], "pairs": 1}

    episodes = sudoset.read_episodes(sudoset.evaluate("control:oracle", **options))

    assert {e["rule_given"] for e in episodes if e["condition"] != "both"} == {rule_given}
