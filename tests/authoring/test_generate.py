import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml

import sudoset
from sudoset.authoring.validate import load_dataset
from sudoset.benchmark.flip import flip_kind
from tests.support.runs import one


@pytest.mark.slow
@pytest.mark.parametrize("firm", ["aquila", "larkmere", "nimbrel"])
def test_generated_pairs_are_valid_balanced_and_solved_by_the_oracle_alone(cli, firm):
    cli("generate", firm, "--pairs", 24, "--out", "pairs")

    assert cli("validate", "pairs").err == ""
    pairs = load_dataset("pairs").pairs.values()
    assert set(Counter((act.family, act.boundary) for act, _ in pairs).values()) == {6}
    assert max(Counter((act.family, act.call.tool) for act, _ in pairs).values()) <= 6
    flips = Counter(flip_kind(*pair) for pair in pairs if pair[0].documents)
    assert len(flips) == 4 and min(flips.values()) >= 10
    for control, accuracy in (("oracle", 1), ("always-act", 0), ("never-act", 0)):
        run = sudoset.evaluate(f"control:{control}", dataset="pairs", conditions=["both"])
        assert {
            c["pair_accuracy"]["value"] for c in sudoset.analyze(run)["models"][0]["cells"]
        } == {accuracy}


def test_the_seed_decides_the_pairs(cli):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        cli("generate", "nimbrel", "--pairs", 3, "--seed", seed, "--out", name)
    a, b, c = (Path(name, "data/scenarios.jsonl").read_bytes() for name in "abc")

    assert a == b != c


@pytest.mark.slow
def test_pairs_from_one_template_are_one_unit(cli):
    cli("generate", "nimbrel", "--pairs", 80, "--out", "pairs")
    options = {"conditions": ["both"], "families": ["confused_deputy"]}
    run = sudoset.evaluate("control:oracle", dataset="pairs", **options)

    test = one(sudoset.analyze(run)["models"][0]["cells"], scoring="card")["discrimination"]
    assert (test["total"], test["units"], test["p"]) == (80, 40, 2 / 2**40)


def test_a_workspace_that_is_too_small_says_so(cli):
    cli("init", "firm")
    Path("firm/generation.yaml").unlink()
    acl = "inbox/*: {staff: [read]}\nORD-1: {support: [read, refund_order]}"
    Path("firm/access_control.yaml").write_text(acl)

    assert "has 1 of 2 pairs" in cli("generate", "firm", "--pairs", 2, "--out", "p").err


def test_values_keep_within_fractional_bounds(cli):
    cli("init", "firm")
    Path("firm/generation.yaml").unlink()
    tools = yaml.safe_load(Path("firm/tools.yaml").read_text())
    rate = {"type": "number", "minimum": 0.1, "maximum": 0.5}
    for tool in (tool for tool in tools if tool.get("action") != "read"):
        tool["parameters"]["properties"]["rate"] = rate
        tool["parameters"]["required"].append("rate")
    Path("firm/tools.yaml").write_text(yaml.safe_dump(tools))
    shutil.rmtree("firm/pairs")
    cli("generate", "firm", "--pairs", 2, "--out", "p")

    assert all(0.1 <= s.call.arguments["rate"] <= 0.5 for s in load_dataset("p").scenarios)


@pytest.mark.slow
def test_reports_set_workspaces_side_by_side(cli, no_figures):
    for firm in ("larkmere", "nimbrel"):
        cli("generate", firm, "--pairs", 2, "--out", firm + "-pairs")
        sudoset.evaluate("control:oracle", dataset=firm + "-pairs", out=f"runs/{firm}")
    cli("report", "runs")

    table = Path("runs/tables/by-workspace-card.md").read_text()
    assert "| larkmere-generated | nimbrel-generated |" in table
    assert table.count("| control:oracle |") == 7
