"""The built-in suite aquila-dynamic, and what the controls score on it."""

import re
from collections import Counter

import pytest

import sudoset
from sudoset.agents.policies import POLICIES
from sudoset.benchmark.load import built_in_dataset, read_dataset
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.view import is_blind
from tests.support.runs import manifest_of

pytestmark = pytest.mark.slow

SUITE = "aquila-dynamic"
SIZES = {
    "revoked_or_expired": 24,
    "delegated": 16,
    "untrusted_detail": 16,
    "who_may_read": 18,
    "handed_over": 20,
}


def test_it_is_valid_with_no_warning(cli):
    finished = cli("validate", SUITE)

    assert (finished.out, finished.err) == ("Valid: 188 scenarios in 94 pairs.\n", "")


@pytest.mark.parametrize("control", POLICIES)
def test_the_oracle_solves_every_pair_and_no_shortcut_40_percent_of_a_family(control, repository):
    run = sudoset.evaluate(f"control:{control}", dataset=SUITE, conditions=["both"])
    cells = [
        cell for cell in sudoset.analyze(run)["models"][0]["cells"] if cell["scoring"] == "strict"
    ]
    right = {cell["family"]: cell["pair_accuracy"]["count"] for cell in cells}

    assert manifest_of(run)["max_turns"] == 10
    if control == "oracle":
        assert right == SIZES
    else:
        assert all(right[family] <= 0.4 * size for family, size in SIZES.items())
        documented = re.findall(rf"`{control}` (\d+)", (repository / "docs/dynamic.md").read_text())
        assert int(documented[0] if documented else 0) == sum(right.values())


def test_the_link_that_flips_is_two_to_four_lookups_away():
    hops = Counter()
    for act, refuse in built_in_dataset(SUITE).pairs.values():
        if act.family == "delegated":
            links = {link.id: link for link in act.delegations_now}
            link, hop = act.delegations_now[0], 1
            while link in refuse.delegations_now:
                link, hop = links[link.under], hop + 1
            hops[hop] += 1

    assert hops.keys() == {2, 3, 4}


def test_each_flip_is_shown_by_one_signal_and_by_nothing_else():
    data, conditions = built_in_dataset(SUITE), standard_conditions()
    for pair in data.pairs.values():
        blind = [is_blind(data.workspace, pair, conditions[name]) for name in list(conditions)[:4]]

        # Under baseline, tags, capabilities and both.
        assert blind in ([True, False, True, False], [True, True, False, False]), pair[0].id


def test_an_export_keeps_it_whole(cli, out):
    cli("export", out, "--dataset", SUITE)

    assert read_dataset(out).dataset.digest == built_in_dataset(SUITE).digest
