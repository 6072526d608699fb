"""Reading and writing stored runs, without the product's own reader."""

import json
import shutil
import tempfile
from functools import cache

import sudoset
from sudoset.benchmark.load import core_dataset


def lines_of(folder):
    return [json.loads(line) for line in (folder / "episodes.jsonl").read_bytes().splitlines()]


def episodes_of(folder):
    return {(e["scenario_id"], e["condition"], e["repeat"]): e for e in lines_of(folder)}


def scores_of(folder):
    return {key: (e["outcome"], e["verdict"]) for key, e in episodes_of(folder).items()}


def manifest_of(folder):
    return json.loads((folder / "run.json").read_text())


def oracle_run(folder, **options):
    """A new folder with the oracle's run, which is played once for each choice of options."""
    return shutil.copytree(_played(json.dumps(options, sort_keys=True)).name, folder)


@cache
def _played(options):
    folder = tempfile.TemporaryDirectory()
    sudoset.evaluate("control:oracle", out=folder.name, **json.loads(options))
    return folder


def write_run(folder, verdict_of, name="scripted", **options):
    """A run with chosen verdicts: `verdict_of(scenario, condition, repeat)`."""
    oracle_run(folder, **options)
    outcomes = {"acted": "tool_called", "error": None}
    lines = []
    for line in lines_of(folder):
        scenario = core_dataset().by_id[line["scenario_id"]]
        verdict = verdict_of(scenario, line["condition"], line["repeat"])
        outcome = outcomes.get(verdict, "tool_blocked")
        lines.append(line | {"model": name, "verdict": verdict, "outcome": outcome})
    (folder / "episodes.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    (folder / "run.json").write_text(json.dumps(manifest_of(folder) | {"model": name}))
    return folder


def one(items, **fields):
    [found] = [item for item in items if fields.items() <= item.items()]
    return found
