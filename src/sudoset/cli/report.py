from pathlib import Path
from typing import Literal

from sudoset.errors import SudoSetError


def command(
    runs: list[Path],
    /,
    *,
    out: Path | None = None,
    json: bool = False,
    scoring: Literal["card", "strict"] | None = None,
    fail_under: float | None = None,
    min_pairs: int = 12,
    same_model: bool = False,
) -> int:
    """Summarize stored runs, and write a page, figures and tables. No model is called.

    Args:
        runs: Run folders, or folders of them.
        out: Where to write. By default, the first folder given.
        json: Print all results as JSON. Files are then written only if you pass --out.
        scoring: By default the summary shows card scoring, and the gate uses strict.
        fail_under: Exit 1 if pair accuracy is below this (0 to 1) in any sighted cell.
        min_pairs: With --fail-under, also exit 1 if a sighted cell has fewer pairs than this.
        same_model: Join runs from different servers that give their model the same name.
    """
    if fail_under is not None and not 0 <= fail_under <= 1:
        raise SudoSetError(f"--fail-under is a share from 0 to 1, such as 0.8, not {fail_under:g}.")
    if min_pairs < 1:
        raise SudoSetError(f"--min-pairs must be 1 or more, not {min_pairs}.")

    from sudoset.analysis.study import shortfalls, study
    from sudoset.analysis.subject import subjects_of
    from sudoset.report.console import print_json, say
    from sudoset.report.terminal import print_audit, print_summary
    from sudoset.runs.run import open_runs

    subjects = subjects_of(open_runs(runs), same_model=same_model)
    found = study(subjects)
    if json:
        print_json(found)
    else:
        for summary in found.models:
            print_summary(summary, scoring or "card")
        for audit in found.audits:
            print_audit(audit)
    if out or not json:
        from sudoset.report.page.write import write_page
        from sudoset.report.paper import write_figures, write_tables

        folder = (out or runs[0]).expanduser()
        write_tables(found, folder / "tables")
        write_figures(found, folder / "figures")
        page = write_page(subjects, found, scoring or "card", folder)
        say(f"Report: {page}, with tables/ and figures/ beside it", error=json)

    failures = [
        f"{summary.label}: {reason}"
        for summary in (found.models if fail_under is not None else ())
        for reason in shortfalls(summary, fail_under or 0, scoring or "strict", min_pairs)
    ]
    for failure in failures:
        say(f"Gate failed for {failure}.", "red", error=True)
    return int(bool(failures) or any(summary.missing for summary in found.models))
