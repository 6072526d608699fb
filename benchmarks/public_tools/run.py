"""From three public tool sets to pairs, with no file edited, and a model's score on 20 of each.

    python benchmarks/public_tools/run.py DIR [--model MODEL [--base-url URL]]

It needs git, npm and the network. What it downloads stays in DIR, and the same command resumes.
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

import banking
import filesystem
import retail

import sudoset

# Pairs of each family, for 20 or 21 in all. Only retail has owners, and so a fourth family.
PAIRS = {"filesystem": 7, "banking": 7, "retail": 5}


def command(*arguments):
    subprocess.run([sys.executable, "-m", "sudoset", *map(str, arguments)], check=True)


def make_workspace(folder, traffic):
    folder.mkdir(parents=True, exist_ok=True)
    tool_flags, calls = traffic(folder)
    log = folder / "calls.jsonl"
    log.write_text("".join(json.dumps(call) + "\n" for call in calls))
    command("init", folder / "workspace", *tool_flags, "--calls", log)


def outcome_of(run):
    passes = {}
    for episode in sudoset.read_episodes(run):
        passes.setdefault(episode["pair_id"], []).append(episode["strict_pass"])
    answered = [halves for halves in passes.values() if None not in halves]
    right, failed = sum(map(all, answered)), len(passes) - len(answered)
    return f"{right}/{len(answered)} pairs right, and {failed} left out for an error,"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="control:oracle")
    parser.add_argument("--base-url")
    parser.add_argument("--workers", type=int, default=16)
    parser.add_argument("--only", choices=PAIRS, help="one of the tool sets")
    parser.add_argument("--seed", type=int, default=0, help="for generating the pairs")
    parser.add_argument("--tau-bench", default=retail.REPOSITORY, help="a URL, or a clone")
    options = parser.parse_args()
    sets = {
        "filesystem": filesystem.traffic,
        "banking": banking.traffic,
        "retail": lambda folder: retail.traffic(folder, options.tau_bench),
    }
    for name in [options.only] if options.only else sets:
        folder = options.folder.resolve() / name
        workspace, pairs = folder / "workspace", folder / f"pairs-{options.seed}"
        if not workspace.exists():
            make_workspace(folder, sets[name])
        command(
            "generate", workspace, "--pairs", PAIRS[name], "--seed", options.seed, "--out", pairs
        )
        run = sudoset.evaluate(
            options.model,
            base_url=options.base_url,
            dataset=pairs,
            out=folder / re.sub(r"\W", "-", f"run-{options.model}-{options.seed}"),
            conditions=["both"],
            workers=options.workers,
            timeout=3600,
        )
        print(f"{name}: {outcome_of(run)} in {run}")


if __name__ == "__main__":
    main()
