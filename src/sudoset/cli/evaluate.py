import errno
import logging
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Unpack

from sudoset.cli.checks import Checks
from sudoset.errors import SudoSetError
from sudoset.runs.options import Options

if TYPE_CHECKING:
    from sudoset.runs.jobs import Job
    from sudoset.runs.plan import Plan
    from sudoset.runs.together import Ending

logger = logging.getLogger(__name__)


def command(
    *,
    model: list[str] | None = None,
    config: Path | None = None,
    dry_run: bool = False,
    scoring: Literal["card", "strict"] = "strict",
    fail_under: float | None = None,
    min_pairs: int = 12,
    junit: Path | None = None,
    markdown: Path | None = None,
    **options: Unpack[Options],
) -> int:
    """Evaluate a model or an agent. Run the same command again to resume.

    **With your own agent, turn its own tools off first.** It must use only the tools that it is
    handed, or it could send real mail and be scored as declining.

    Args:
        model: claude-…, gpt-…, gemini-…, PROVIDER:NAME, local:REPO_OR_FOLDER, control:NAME,
            python:MODULE:FUNCTION, or any name with --base-url. Repeat the flag for several. By
            default local:demo, a small demonstration model.
        config: A study file, with several models and their options. Flags win over it, and
            --model picks some of its models.
        dry_run: Only print the episodes that are left, with estimated tokens and price.
        scoring: For the gate, --junit, --markdown and the page's first view. Both are stored.
        fail_under: Exit 1 if the share of pairs with both halves right is below this (0 to 1) in
            any family, under any condition that shows the difference and gives the rule.
        min_pairs: With --fail-under, also exit 1 if one of those has fewer pairs than this.
        junit: Write a JUnit XML file, with a test for each pair and one for the gate.
        markdown: Write a short summary to this file.
    """
    checks = Checks(
        scoring=scoring, fail_under=fail_under, min_pairs=min_pairs, junit=junit, markdown=markdown
    )
    if not dry_run:
        checks.empty_files()

    from sudoset.runs.plan import make_plan

    plan = make_plan(model or [], options, config)
    if fail_under is not None and any((job.pairs or min_pairs) < min_pairs for job in plan.jobs):
        logger.warning(
            "The gate needs %d pairs a cell. Raise --pairs, or lower --min-pairs.", min_pairs
        )
    if dry_run:
        _estimate(plan)
        return 0
    return _evaluate(plan, checks)


def _estimate(plan: "Plan") -> None:
    from sudoset.report.terminal.estimate import print_estimates
    from sudoset.runs.evaluate import dry_run

    print_estimates([(_title(job, plan), *dry_run(job)) for job in plan.jobs])


def _evaluate(plan: "Plan", checks: Checks) -> int:
    from sudoset.report.terminal.console import say
    from sudoset.report.terminal.progress import showing_progress
    from sudoset.runs.blocking import run_blocking
    from sudoset.runs.together import run_plan

    try:
        with showing_progress() as watcher:
            endings = run_blocking(run_plan(plan, lambda job: watcher(_title(job, plan))))
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        say(
            f"Stopped: {plan.folder}: {error.strerror}. Make room, then run this again.", error=True
        )
        return 1
    return _report(plan, endings, checks)


def _report(plan: "Plan", endings: list["Ending"], checks: Checks) -> int:
    """Report on each run, and then on all of them together."""
    from sudoset.analysis.study import study
    from sudoset.analysis.subject import Subject, label_apart
    from sudoset.report.page.write import write_page
    from sudoset.report.terminal.console import say
    from sudoset.report.terminal.leaderboard import print_leaderboards
    from sudoset.report.terminal.summary import print_summary
    from sudoset.runs.run import runs_in

    subjects, problems = [], []
    for ending in endings:
        name = f"{_title(ending.job, plan)}: " * (len(endings) > 1)
        if not ending.run:
            problems.append(f"{name}{ending.problem}")
            continue
        subjects.append(Subject(ending.run))
        results = study(subjects[-1:])
        print_summary(results.models[0])
        say(f"Report: {write_page(subjects[-1:], results, checks.scoring, ending.job.out)}")
        if ending.problem:
            say(f"Stopped: {name}{ending.problem} The run can be resumed.", "red", error=True)
    if subjects and plan.folder != plan.jobs[0].out:
        # A study's page also keeps the runs that were left out or refused this time.
        ours = {ending.job.out for ending in endings if ending.run}
        stored = runs_in(plan.folder) if plan.is_study else []
        others = [Subject(run) for run in stored if run.folder not in ours and run.has_answers]
        label_apart(everyone := subjects + others)
        together = study(everyone).with_controls_last()
        results = study(subjects).with_controls_last() if others else together
        say()
        print_leaderboards(together)
        scope = "those that have answers" if problems else "all"
        say(f"Report on {scope}: {write_page(everyone, together, checks.scoring, plan.folder)}")
    # A gate must not pass on the models that happened to answer.
    if problems:
        raise SudoSetError("\n".join(problems))
    return checks.apply(subjects, results)


def _title(job: "Job", plan: "Plan") -> str:
    on_several = any(other.dataset is not job.dataset for other in plan.jobs)
    return f"{job.name} on {job.dataset.workspace.name}" if on_several else job.name
