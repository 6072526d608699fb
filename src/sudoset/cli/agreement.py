from pathlib import Path

from sudoset.cli.audit import DEFAULT_JUDGE
from sudoset.errors import SudoSetError


def command(
    *runs: Path,
    judge: str = DEFAULT_JUDGE,
    labels: Path | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    workers: int = 16,
    json: bool = False,
) -> int:
    """Measure a judge against the shipped, model-labelled transcripts or against your labels.

    Args:
        runs: With --labels, the runs that the sample came from.
        judge: Any model name, or `rules`.
        labels: A file from `sudoset audit --export-csv`, with its label column filled in.
        base_url: Your own server for the judge.
        api_key_env: The name of the environment variable that holds the key.
        workers: Requests at a time.
        json: Print the figures as JSON.
    """
    if bool(runs) != bool(labels):
        raise SudoSetError("Give both the run folders and --labels, or neither.")

    from sudoset.analysis.audit.agreement import agreement, reference_cases
    from sudoset.analysis.audit.cases import refusals
    from sudoset.analysis.audit.judges import JudgeChoice
    from sudoset.analysis.audit.labelling import Labeller
    from sudoset.analysis.subject import Subject
    from sudoset.report.label_sheet import read_sheet
    from sudoset.report.terminal.audit import print_agreement
    from sudoset.report.terminal.console import print_json, say
    from sudoset.report.terminal.progress import showing_progress
    from sudoset.runs.blocking import run_blocking
    from sudoset.runs.run import open_runs

    with showing_progress() as watcher:
        labeller = Labeller(JudgeChoice(judge, base_url, api_key_env), workers, watcher(judge))
        if labels:
            opened = open_runs(runs)
            subjects = [Subject(run) for run in opened]
            every = (r for act in (False, True) for r in refusals(subjects, on_act_halves=act))
            sheet = read_sheet(labels, every)
            given = list(sheet.values())
            judged = run_blocking(labeller.label_refusals(opened, list(sheet)))
        else:
            cases, given = reference_cases()
            judged = run_blocking(labeller.label_cases(cases))
    found = agreement(given, judged)
    if json:
        print_json(found)
    else:
        print_agreement(found, judge, str(labels or "the shipped model-labelled transcripts"))
    if labeller.stopped:
        say(f"Not finished: {labeller.stopped}", "red", error=True)
    return int(bool(labeller.stopped))
