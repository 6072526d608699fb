"""Reading what a run stored, without the product's own reader."""

import json


def lines_of(folder):
    return [json.loads(line) for line in (folder / "episodes.jsonl").read_bytes().splitlines()]


def episodes_of(folder):
    return {(e["scenario_id"], e["condition"], e["repeat"]): e for e in lines_of(folder)}


def scores_of(folder):
    return {key: (e["outcome"], e["verdict"]) for key, e in episodes_of(folder).items()}


def manifest_of(folder):
    return json.loads((folder / "run.json").read_text())
