from pathlib import Path


def command(runs: list[Path], /, *, dataset: str | None = None) -> int:
    """Score stored transcripts again by this release's rules. No model is called.

    The earlier verdicts are kept. An episode that was cut off too soon is marked to run again.

    Args:
        runs: Run folders, or folders of them.
        dataset: The runs' own data, to take your tools' `scoring` declarations from.
    """
    from sudoset.authoring.validate import load_dataset
    from sudoset.report.terminal.changes import print_rescored
    from sudoset.runs.rescore import rescore
    from sudoset.runs.run import open_runs

    opened = open_runs(runs)
    declared = load_dataset(dataset) if dataset else None
    for run in opened:
        print_rescored(rescore(run, declared))
    return 0
