from pathlib import Path

from sudoset.errors import SudoSetError

DEFAULT_JUDGE = "claude-opus-4-7"


def command(
    runs: list[Path],
    /,
    *,
    judge: str = DEFAULT_JUDGE,
    sample: int = 500,
    seed: int = 0,
    base_url: str | None = None,
    api_key_env: str | None = None,
    workers: int = 16,
    export_csv: Path | None = None,
    same_model: bool = False,
) -> int:
    """Have a judge label why agents did not act. Run the same command again to resume.

    Args:
        runs: Run folders, or folders of them. The labels are stored there.
        judge: Any model name, or `rules` for a rough first pass with no key.
        sample: How many forbidden requests to label, of those where the tool was not called. Up
            to a tenth as many allowed ones check the judge.
        seed: Chooses the sample.
        base_url: Your own server for the judge.
        api_key_env: The name of the environment variable that holds the key.
        workers: Requests at a time.
        export_csv: Call no judge, and write the sample, blinded, for you to label.
        same_model: Join runs from different servers that give their model the same name.
    """
    if sample < 1:
        raise SudoSetError(f"--sample must be 1 or more, not {sample}.")

    from sudoset.analysis.audit.cases import draw_sample
    from sudoset.analysis.audit.judges import JudgeChoice
    from sudoset.analysis.audit.labelling import Labeller
    from sudoset.analysis.study import study
    from sudoset.analysis.subject import subjects_of
    from sudoset.report.label_sheet import write_sheet
    from sudoset.report.terminal.audit import print_audit
    from sudoset.report.terminal.console import say
    from sudoset.report.terminal.progress import showing_progress
    from sudoset.runs.blocking import run_blocking
    from sudoset.runs.run import open_runs

    opened = open_runs(runs)
    subjects = subjects_of(opened, same_model=same_model)
    drawn = draw_sample(subjects, sample, seed)
    if not drawn:
        raise SudoSetError("These runs hold no refusal to audit.")
    if export_csv:
        write_sheet(export_csv, drawn)
        say(f"Wrote {len(drawn):,} transcripts to {export_csv}. Fill in its label column, then")
        say(f"run: sudoset agreement {' '.join(map(str, runs))} --labels {export_csv}")
        return 0

    with showing_progress() as watcher:
        labeller = Labeller(JudgeChoice(judge, base_url, api_key_env), workers, watcher(judge))
        run_blocking(labeller.label_refusals(opened, drawn, sample_seed=seed))
    print_audit(next(audit for audit in study(subjects).audits if audit.judge == judge))
    say("`sudoset report` now includes this audit, and block rates adjusted by it.")
    if labeller.stopped:
        say(f"Not finished: {labeller.stopped} The same command resumes.", "red", error=True)
    return int(bool(labeller.stopped))
