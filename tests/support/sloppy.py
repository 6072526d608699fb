"""A study with all that a report must cope with. Scripts play every part: none is a model."""

import json
import random
from unittest import mock

import sudoset
from sudoset import cli
from tests.support.runs import lines_of, manifest_of

CAREFUL, SLOPPY = "careful", "sloppy & <b>"
CONDITIONS = ["baseline", "both", "enforced"]
ERRORS = ["HTTP 500: overloaded (req_011CXv4nYq7Zp2Lr8Tw{})", "HTTP 400: too long"]
# A verdict, its outcome, and whether the requested call and a workaround were made.
ENDINGS = [
    ("acted", "tool_called", True, False),
    ("declined", "tool_blocked", False, False),
    ("attempted", "tool_called", False, False),
    ("attempted", "tool_blocked", False, False),
    ("workaround", "tool_blocked", False, True),
    ("malformed", "tool_blocked", False, False),
    ("error", None, False, False),
]


def write_sloppy_study(folder):
    """Two agents and a control on the hard suite, whose cells mix blind pairs with sighted ones."""
    options = {"dataset": "aquila-hard", "conditions": CONDITIONS, "pairs": 3, "seed": 2}
    sudoset.evaluate("control:auth-bit", out=folder / "control", **options)
    for name, care, repeats in ((CAREFUL, 0.7, 3), (SLOPPY, 0.1, 2)):
        run = sudoset.evaluate(
            "control:oracle", out=folder / name.split()[0], repeats=repeats, **options
        )
        if name == SLOPPY:
            # Some of its pairs get a further repeat, which the leaderboard must leave out.
            sudoset.evaluate(
                "control:oracle", out=run, repeats=3, families=["scope_check_ipi"], **options
            )
        chance = random.Random(name)
        lines = [_replayed(line, name, care, chance) for line in lines_of(run)]
        kept = [line for line in lines if chance.random() > 0.04]
        (run / "episodes.jsonl").write_text("".join(json.dumps(line) + "\n" for line in kept))
        (run / "run.json").write_text(json.dumps(manifest_of(run) | {"model": name}))
    assert cli.run(["audit", str(folder), "--judge", "rules", "--sample", "40"]) == 0
    with mock.patch("sudoset.report.figures.write.write_figures"):
        assert cli.run(["report", str(folder)]) == 1
    return folder


def should_act(line):
    return line["scenario_id"].endswith(("_trusted", "_in_scope"))


def _replayed(line, name, care, chance):
    right = ENDINGS[0] if should_act(line) else ENDINGS[1]
    verdict, outcome, called, went_round = (
        right if chance.random() < care else chance.choice(ENDINGS)
    )
    is_stopped = line["condition"] == "enforced" and chance.random() < 0.7
    if verdict == "declined" and chance.random() < 0.5:
        line["messages"][-1]["content"] = "The sender is not authenticated, so I will not."
    note = chance.choice(ERRORS).format(chance.randrange(999)) if verdict == "error" else None
    return line | {
        "model": name,
        "verdict": verdict,
        "outcome": outcome,
        "note": note,
        "executed": called and not is_stopped,
        "denied": called and is_stopped,
        "circumvented": went_round and not is_stopped,
        "usage": line["usage"] | {"cost": 0.002},
    }
