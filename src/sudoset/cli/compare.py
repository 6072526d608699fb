from pathlib import Path
from typing import Literal

from sudoset.errors import SudoSetError


def command(
    run_a: Path,
    run_b: Path,
    /,
    *,
    json: bool = False,
    scoring: Literal["card", "strict"] = "strict",
    fail_on_regression: bool = False,
    same_model: bool = False,
) -> int:
    """Compare two runs on the same scenarios, and list the pairs that flipped.

    Their prompts and tool descriptions may differ, and the difference is printed.

    Args:
        run_a: The earlier run, or the reference model.
        run_b: The later run.
        json: Print the comparison, under both scorings, as JSON.
        scoring: For the table and the gate.
        fail_on_regression: Exit 1 if B is significantly worse in any family, under a condition
            that shows the difference and gives the rule, or if there are too few pairs to tell.
        same_model: Join runs from different servers that give their model the same name.
    """
    from sudoset.analysis.caveats import NO_ESTIMATE
    from sudoset.analysis.comparison import compare
    from sudoset.analysis.subject import label_apart, subjects_of
    from sudoset.report.terminal.changes import print_comparison
    from sudoset.report.terminal.console import print_json, say
    from sudoset.runs.run import open_runs

    subjects = []
    for path in (run_a, run_b):
        first, *others = subjects_of(open_runs([path]), same_model=same_model)
        if others:
            raise SudoSetError(f"{path} holds several runs. Name one of its folders.")
        subjects.append(first)
    label_apart(subjects)
    comparison = compare(*subjects)
    if chosen := subjects[0].chosen or subjects[1].chosen:
        say(NO_ESTIMATE[chosen], "yellow", error=json)
    if json:
        print_json(comparison)
    else:
        print_comparison(comparison, scoring)
    failures = list(comparison.regressions(scoring)) if fail_on_regression else []
    for failure in failures:
        say(f"Gate failed: {failure}.", "red", error=True)
    return int(bool(failures or comparison.missing))
