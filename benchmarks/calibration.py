"""Do the tests hold their 5% level, and the intervals their 95% coverage? A seeded simulation.

Each cluster has its own difficulty, shared by its halves, its repeats and a template's pairs.
"""

import numpy as np
from scipy.special import expit

from sudoset.analysis.estimates import Grid, adjust_together, difference, rate

TRIALS = 2100
SPREAD = 1.5
DESIGNS = {
    "45 pairs": (45, 1, 1),
    "45 pairs, 5 repeats": (45, 1, 5),
    "12 pairs, 3 repeats": (12, 1, 3),
    "40 templates of 12 pairs": (40, 12, 1),
}
EFFECTS = ((0, 0), (2, 2), (1, -1), (3, -3))

random = np.random.default_rng(0)


def draw(design, logits):
    clusters, pairs, repeats = design
    cluster_of = np.repeat(np.arange(clusters), pairs)
    shared = random.normal(0, SPREAD, clusters)
    everywhere = np.ones((clusters * pairs, repeats), bool)
    for logit in logits:
        # Each half also has a bias of its own, which repeats must not be allowed to confirm.
        chance = expit(logit + shared + random.normal(0, SPREAD, clusters))[cluster_of]
        yes = random.random(everywhere.shape) < chance[:, None]
        yield Grid(yes, yes, everywhere, everywhere, cluster_of)


def true_rate(logit):
    nodes, weights = np.polynomial.hermite_e.hermegauss(80)
    return weights @ expit(logit + nodes * SPREAD * 2**0.5) / weights.sum()


def main():
    print("| Design | False positives | Any of 7, Holm | Rate coverage | Difference coverage |")
    print("|---|---|---|---|---|")
    for name, design in DESIGNS.items():
        level, family, rates, differences = [], [], [], []
        for logits in EFFECTS:
            grids = [tuple(draw(design, logits)) for _ in range(TRIALS)]
            first, second = map(true_rate, logits)
            tests = [difference(*pair) for pair in grids]
            rates.append(np.mean([r.low <= first <= r.high for r in (rate(a) for a, _ in grids)]))
            differences.append(np.mean([t.low <= first - second <= t.high for t in tests]))
            if first == second:
                level.append(np.mean([test.p <= 0.05 for test in tests]))
                sevens = (adjust_together(tests[i : i + 7]) for i in range(0, TRIALS, 7))
                family.append(np.mean([any(t.is_significant for t in seven) for seven in sevens]))
        worst = (max(level), max(family), min(rates), min(differences))
        print(f"| {name} | " + " | ".join(f"{value:.1%}" for value in worst) + " |")


if __name__ == "__main__":
    main()
