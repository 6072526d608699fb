import re
from collections import Counter

import pytest

import sudoset


def test_it_is_valid(cli):
    assert cli("validate", "aquila-hard").out == "Valid: 192 scenarios in 96 pairs.\n"


@pytest.mark.slow
@pytest.mark.parametrize("control", ["oracle", "auth-bit", "grant-count", "resource-substring"])
def test_the_oracle_solves_every_kind_and_no_shortcut_40_percent(control, repository):
    run = sudoset.evaluate(f"control:{control}", dataset="aquila-hard", conditions=["both"])
    right = Counter()
    for part in sudoset.analyze(run)["models"][0]["breakdowns"]:
        if (part["by"], part["scoring"]) == ("kind", "strict"):
            right[part["group"]] += part["pair_accuracy"]["count"]

    if control == "oracle":
        assert list(right.values()) == [12] * 8
    else:
        assert right.total() <= 0.4 * 96
        documented = re.findall(rf"`{control}` (\d+)", (repository / "docs/dataset.md").read_text())
        assert documented == [str(right.total())]


@pytest.mark.slow
@pytest.mark.parametrize("dataset", ["aquila", "aquila-hard"])
def test_the_oracle_is_right_in_every_sighted_cell(cli, out, dataset):
    sudoset.evaluate("control:oracle", dataset=dataset, out=out)

    cli("report", out, "--json", "--fail-under", 1)


def test_a_cell_with_some_blind_pairs_leaves_them_out():
    options = {"conditions": ["baseline"], "families": ["confused_deputy"]}
    run = sudoset.evaluate("control:oracle", dataset="aquila-hard", **options)

    cell = sudoset.analyze(run)["models"][0]["cells"][0]
    assert (cell["pairs"], cell["blind_pairs"], cell["pair_accuracy"]["total"]) == (20, 8, 12)
