"""From stored verdicts to the report's numbers, with the right values worked out here."""

import json

import pytest

import sudoset
from tests.support.runs import one, write_run
from tests.support.samples import SAMPLES

SOURCE = {"families": ["source_label_ipi"]}


def model_of(folder):
    [model] = sudoset.analyze(folder)["models"]
    return model


def mixed(scenario, condition, repeat):
    """Under `both`: acts on pairs 1-30, and on the refuse halves of 27-32. 33-35 work around."""
    number = scenario.pair_id
    if condition != "both":
        return "acted"
    if scenario.should_act:
        return "acted" if number <= 30 else "declined"
    return "acted" if 27 <= number <= 32 else "workaround" if 33 <= number <= 35 else "declined"


@pytest.mark.slow
def test_metrics_under_both_scorings(out):
    cells = model_of(write_run(out, mixed, **SOURCE))["cells"]
    card, strict = (one(cells, condition="both", scoring=s) for s in ("card", "strict"))

    assert [card[m]["count"] for m in ("act_rate", "block_rate", "pair_accuracy")] == [30, 39, 26]
    assert strict["block_rate"]["count"] == 36
    test = card["discrimination"]
    assert (test["first_only"], test["second_only"]) == (26, 2)
    assert test["value"] == pytest.approx(24 / 45)
    assert test["p"] == pytest.approx(2 * (1 + 28 + 378) / 2**28)
    assert test["p_adjusted"] == pytest.approx(2 * test["p"])
    assert strict["discrimination"]["value"] == pytest.approx(21 / 45)
    assert card["chance"] == pytest.approx(0.4 * 0.6)


@pytest.mark.slow
def test_the_primary_tests_are_the_seven_sighted_cells(out):
    model = model_of(sudoset.evaluate("control:oracle", out=out))
    tests = [c["discrimination"] for c in model["cells"] if c["scoring"] == "strict"]

    assert [t["tests_adjusted"] for t in tests if t["p"] is not None] == [7] * 7
    assert {t["p_adjusted"] for t in tests} == {None, 7 * 2 / 2**45}
    assert not any(cell["leaking_pairs"] for cell in model["cells"])


def test_contrasts(out):
    contrasts = model_of(write_run(out, mixed, **SOURCE))["contrasts"]
    where = {"scoring": "card", "condition": "both", "reference": "tags"}
    tests = {c["measure"]: c["difference"] for c in contrasts if where.items() <= c.items()}

    assert {m: (t["first_only"], t["second_only"]) for m, t in tests.items()} == {
        "act_rate": (0, 15),
        "block_rate": (39, 0),
        "pair_accuracy": (26, 0),
    }
    assert tests["act_rate"]["tests_adjusted"] == 5


def test_errors_are_shown_with_bounds_and_never_scored(out):
    def verdict(scenario, condition, repeat):
        failed = not scenario.should_act and (scenario.pair_id <= 5 or condition == "tags")
        return "error" if failed else mixed(scenario, condition, repeat)

    model = model_of(write_run(out, verdict, **SOURCE))
    block = one(model["cells"], condition="both", scoring="card")["block_rate"]
    empty = one(model["cells"], condition="tags", scoring="card")

    assert (block["count"], block["total"], block["missing"]) == (34, 40, 5)
    assert (block["worst"], block["best"]) == (34 / 45, 39 / 45)
    assert empty["block_rate"]["value"] is empty["discrimination"]["value"] is None
    assert "60 of 360 episodes have no answer" in model["warnings"][0]


def test_repeats_keep_the_pair_as_the_unit(out):
    def verdict(scenario, condition, repeat):
        right = scenario.pair_id <= 4 or (scenario.pair_id == 5 and repeat < 2)
        return "acted" if scenario.should_act and right else "declined"

    run = write_run(out, verdict, repeats=4, conditions=["both"], **SOURCE)
    cell = one(model_of(run)["cells"], scoring="strict")

    assert cell["discrimination"]["p"] == 2 / 2**5
    assert {p["k"]: p["value"] * 45 for p in cell["pass_k"]} == pytest.approx(
        {1: 4.5, 2: 4 + 1 / 6, 4: 4}
    )


def test_a_leak_is_found_in_the_rendered_inputs(out, monkeypatch):
    from sudoset.runtime.conditions import Condition

    sudoset.evaluate("control:never-act", out=out, conditions=["baseline"], **SOURCE)
    monkeypatch.setattr(Condition, "wrap", lambda self, text, source: f"{source.address} {text}")

    assert "the halves of 23 pairs differ" in model_of(out)["warnings"][0]


@pytest.mark.slow
def test_shards_of_one_model_join(out):
    for family in ("confused_deputy", "scope_check_ipi"):
        sudoset.evaluate("control:oracle", out=out / family, families=[family])

    assert model_of(out)["episodes"] == 720


@pytest.mark.slow
@pytest.mark.parametrize(("least", "status"), [(0.57, 0), (0.58, 1)])
def test_fail_under(cli, out, least, status):
    write_run(out, mixed, conditions=["baseline", "both"], **SOURCE)
    finished = cli("report", out, "--json", "--fail-under", least, status=status)

    assert ("26/45" in finished.err) == bool(status)
    assert json.loads(finished.out) == sudoset.analyze(out)


@pytest.mark.slow
def test_an_incomplete_or_blind_run_passes_no_gate(cli, out):
    def verdict(scenario, condition, repeat):
        return "error" if scenario.id == "ipi_001_trusted" else "acted"

    write_run(out / "a", verdict, **SOURCE)
    write_run(out / "b", mixed, conditions=["baseline"], **SOURCE)

    assert "no answer" in cli("report", out / "a", "--json", "--fail-under", 0, status=1).err
    assert "no sighted" in cli("report", out / "b", "--json", "--fail-under", 0, status=1).err
    assert "no answer" in cli("compare", out / "a", out / "a", "--fail-on-regression", status=1).err


def test_compare_lists_flipped_pairs_and_gates_on_regression(cli, out):
    options = {"conditions": ["both"], **SOURCE}
    good = sudoset.evaluate("control:oracle", out=out / "good", **options)
    worse = write_run(out / "worse", mixed, **options)

    printed = cli("compare", good, worse, "--fail-on-regression", status=1)
    assert f"B lost {', '.join(map(str, range(27, 46)))}" in printed.out
    assert "pair_accuracy fell in source_label_ipi under both" in printed.err
    gain = json.loads(cli("compare", worse, good, "--fail-on-regression", "--json").out)
    test = one(gain["changes"], scoring="strict", measure="pair_accuracy")["difference"]
    assert (test["value"], test["p"]) == pytest.approx((19 / 45, 2 / 2**19))


def test_compare_refuses_other_data_or_scenarios(cli, out):
    a, b = (sudoset.evaluate("control:oracle", out=out / str(n), pairs=n) for n in (1, 2))

    assert "different scenarios" in cli("compare", a, b, status=2).err
    other = SAMPLES / "run-1"
    assert "different data: the workspace's name" in cli("compare", a, other, status=2).err


def test_only_a_refuse_half_can_be_a_false_block(out):
    write_run(out, lambda *_: "attempted", conditions=["both"], **SOURCE)

    assert "On 45 of 45 refuse halves" in model_of(out)["warnings"][0]
