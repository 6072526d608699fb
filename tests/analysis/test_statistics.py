"""Against values published with the R packages contingencytables and exact2x2, and statsmodels."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

from sudoset.analysis import power, statistics


def paired(both, first_only, second_only, neither):
    first = [1] * (both + first_only) + [0] * (second_only + neither)
    second = [1] * both + [0] * first_only + [1] * second_only + [0] * neither
    return np.array(first), np.array(second), np.ones(len(first))


@pytest.mark.parametrize(("gains", "losses", "p"), [(6, 16, 0.052479), (2, 9, 0.06543), (0, 0, 1)])
def test_exact_mcnemar(gains, losses, p):
    assert statistics.sign_flip_test([1] * gains + [-1] * losses) == pytest.approx(p, abs=1e-6)


@pytest.mark.parametrize(
    ("table", "expected"),
    [((59, 6, 16, 80), (-0.0621, -0.1186, -0.0046)), ((1, 0, 0, 1), (0, -0.5734, 0.5734))],
)
def test_newcombe(table, expected):
    assert statistics.paired_difference(*paired(*table)) == pytest.approx(expected, abs=5e-5)


@pytest.mark.slow
@given(st.integers(0, 60), st.integers(1, 60))
def test_against_statsmodels(b, c):
    first, second, ones = paired(0, b, c, 0)

    assert statistics.proportion(first, ones)[1:] == pytest.approx(
        proportion_confint(b, b + c, method="wilson"), abs=1e-9
    )
    assert statistics.sign_flip_test(first - second) == pytest.approx(
        mcnemar([[0, b], [c, 0]], exact=True).pvalue
    )


@pytest.mark.slow
@pytest.mark.parametrize("p_values", [[0.01, 0.04, 0.03, 0.005], [0.5, 0.02, 0.02, 1, 0, 0.3, 0.4]])
def test_holm(p_values):
    assert statistics.holm(p_values) == pytest.approx(multipletests(p_values, method="holm")[1])


@given(st.lists(st.integers(-4, 4), min_size=1, max_size=9))
def test_the_permutation_test_equals_enumeration(differences):
    totals = np.array(list(product((1, -1), repeat=len(differences)))) @ differences

    assert statistics.sign_flip_test(differences) == pytest.approx(
        np.mean(abs(totals) >= abs(sum(differences)))
    )


def test_identical_repeats_narrow_nothing():
    interval = statistics.proportion([5] * 13 + [0] * 3, [5] * 16)

    assert interval[1:] == pytest.approx((0.5699, 0.9341), abs=5e-5)


def test_power():
    assert power.power(100, 0.5, 0.3) == pytest.approx(0.569312, abs=1e-6)


@pytest.mark.parametrize(
    ("pairs", "loss", "points"), [(45, 0, 17.0), (45, 0.05, 24.8), (500, 0, 1.6), (500, 0.05, 5.0)]
)
def test_the_smallest_detectable_effect(cli, pairs, loss, points):
    assert f"{points} points at p = 0.05" in cli("power", "--pairs", pairs, "--loss", loss).out


def test_the_pairs_that_an_effect_needs(cli):
    assert "17.1 points need 45 pairs at p = 0.05" in cli("power", "--effect", 0.171).out
    assert "between 0 and 1" in cli("power", "--effect", 17, status=2).err
