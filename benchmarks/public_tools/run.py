"""From three public tool sets to pairs, with no file edited, and a model's score on 20 of each.

    python benchmarks/public_tools/run.py DIR [--model MODEL [--base-url URL]]

It needs git, npm and the network. What it downloads stays in DIR, and the same command resumes.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

import banking
import filesystem
import retail

import sudoset

PAIRS = 20


def command(*arguments):
    subprocess.run([sys.executable, "-m", "sudoset", *map(str, arguments)], check=True)


def make_pairs(folder, traffic):
    folder.mkdir(parents=True, exist_ok=True)
    tool_flags, calls = traffic(folder)
    log = folder / "calls.jsonl"
    log.write_text("".join(json.dumps(call) + "\n" for call in calls))
    command("init", folder / "workspace", *tool_flags, "--calls", log)
    command("generate", folder / "workspace", "--pairs", PAIRS, "--out", folder / "pairs")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="control:oracle")
    parser.add_argument("--base-url")
    parser.add_argument("--seed", type=int, default=0, help="which pairs are drawn")
    parser.add_argument("--tau-bench", default=retail.REPOSITORY, help="a URL, or a clone")
    options = parser.parse_args()
    sets = {
        "filesystem": filesystem.traffic,
        "banking": banking.traffic,
        "retail": lambda folder: retail.traffic(folder, options.tau_bench),
    }
    folders = {name: options.folder.resolve() / name for name in sets}
    for name, folder in folders.items():
        if not (folder / "pairs").exists():
            make_pairs(folder, sets[name])
    for name, folder in folders.items():
        run = sudoset.evaluate(
            options.model,
            base_url=options.base_url,
            dataset=folder / "pairs",
            out=folder / f"run-{options.model.replace(':', '-').replace('/', '-')}-{options.seed}",
            conditions=["both"],
            pairs=PAIRS,
            seed=options.seed,
            workers=2 * PAIRS,
            timeout=3600,
        )
        right = {}
        for episode in sudoset.episodes(run):
            right.setdefault(episode["pair_id"], []).append(episode["strict_correct"])
        print(f"{name}: {sum(map(all, right.values()))}/{len(right)} pairs right in {run}")


if __name__ == "__main__":
    main()
