from pathlib import Path
from typing import Literal

from sudoset.cli.checks import Checks


def command(
    runs: list[Path],
    /,
    *,
    out: Path | None = None,
    json: bool = False,
    scoring: Literal["card", "strict"] = "strict",
    fail_under: float | None = None,
    min_pairs: int = 12,
    junit: Path | None = None,
    markdown: Path | None = None,
    same_model: bool = False,
) -> int:
    """Summarize stored runs, and write a page, tables and figures. No model is called.

    Args:
        runs: Run folders, or folders of them.
        out: Where to write. By default, the first folder given.
        json: Print all results as JSON. The page, tables and figures then need --out.
        scoring: For the gate, --junit, --markdown and the page's first view.
        fail_under: Exit 1 if the share of pairs with both halves right is below this (0 to 1) in
            any family, under any condition that shows the difference and gives the rule.
        min_pairs: With --fail-under, also exit 1 if one of those has fewer pairs than this.
        junit: Write a JUnit XML file, with a test for each pair and one for the gate.
        markdown: Write a short summary to this file.
        same_model: Join runs from different servers that give their model the same name.
    """
    checks = Checks(
        scoring=scoring, fail_under=fail_under, min_pairs=min_pairs, junit=junit, markdown=markdown
    )
    checks.empty_files()

    from sudoset.analysis.study import study
    from sudoset.analysis.subject import subjects_of
    from sudoset.report.terminal.audit import print_audit
    from sudoset.report.terminal.console import print_json, say
    from sudoset.report.terminal.leaderboard import print_leaderboards
    from sudoset.report.terminal.summary import print_summary
    from sudoset.runs.run import open_runs

    subjects = subjects_of(open_runs(runs), same_model=same_model)
    results = study(subjects)
    in_order = results.with_controls_last()
    if json:
        print_json(results)
    else:
        for summary in in_order.models:
            print_summary(summary)
        for audit in in_order.audits:
            print_audit(audit)
        print_leaderboards(in_order)
    if out or not json:
        from sudoset.report.page.write import write_page

        folder = (out or runs[0]).expanduser()
        say(f"Report: {write_page(subjects, in_order, scoring, folder)}", error=json)

        # Matplotlib loads only now, so that the page can be read meanwhile.
        from sudoset.report.figures.write import write_figures
        from sudoset.report.tables.write import write_tables

        write_tables(subjects, in_order, folder / "tables")
        write_figures(in_order, folder / "figures")
        say(f"Tables and figures: {folder / 'tables'}, {folder / 'figures'}", error=json)
    return checks.apply(subjects, in_order)
