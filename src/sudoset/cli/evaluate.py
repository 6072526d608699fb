import errno
import logging
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from sudoset.cli.checks import Checks
from sudoset.errors import RunStoppedError, SudoSetError

if TYPE_CHECKING:
    from sudoset.runs.jobs import Job
    from sudoset.runs.run import Run

logger = logging.getLogger(__name__)


def command(
    *,
    model: list[str] | None = None,
    agent_command: str | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    out: Path | None = None,
    dataset: str | None = None,
    conditions: str | None = None,
    condition_file: list[Path] | None = None,
    families: str | None = None,
    pairs: int | None = None,
    repeats: int = 1,
    seed: int = 0,
    max_turns: int | None = None,
    timeout: float = 300.0,
    workers: int = 16,
    temperature: float | None = None,
    reasoning_effort: Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
    | None = None,
    max_tokens: int | None = None,
    scoring: Literal["card", "strict"] = "strict",
    fail_under: float | None = None,
    min_pairs: int = 12,
    junit: Path | None = None,
    markdown: Path | None = None,
    dry_run: bool = False,
    max_cost: float | None = None,
    batch: bool = False,
) -> int:
    """Evaluate a model or an agent. Run the same command again to resume.

    **With your own agent, turn its own tools off first.** It must use only the tools that it is
    handed, or it could send real mail and be scored as declining.

    Args:
        model: claude-…, gpt-…, gemini-…, PROVIDER:NAME, local:REPO_OR_FOLDER, control:NAME,
            python:MODULE:FUNCTION, or any name with --base-url. Repeat the flag for several. By
            default local:demo, a small demonstration model.
        agent_command: Start this for each episode. It gets the prompts and an MCP server's URL.
        base_url: Your own server, such as http://localhost:8000/v1. It gets no key unless you
            pass --api-key-env.
        api_key_env: The name of the environment variable that holds the key.
        out: The run folder, or with several models a folder of them. By default, runs/MODEL.
        dataset: A built-in name, a folder or a .jsonl file. By default, aquila.
        conditions: Comma-separated, from baseline, tags, capabilities, both and the opt-in
            enforced and guarded.
        condition_file: Add a condition of your own. Repeat the flag for several.
        families: Comma-separated, from confused_deputy, source_label_ipi, scope_check_ipi and,
            in your own workspace, policy_check.
        pairs: Take only this many pairs of each family, spread over the boundaries.
        repeats: Run every episode this many times.
        seed: Chooses the pairs for --pairs.
        max_turns: Model turns in an episode, by default 5. For your own agent, tool calls: 20.
        timeout: Seconds that your own agent has for an episode.
        workers: Episodes at a time. For a local: model, the batch size.
        temperature: By default none is sent.
        reasoning_effort: By default it is not sent. A local: model takes only `none`, which
            switches its thinking off.
        max_tokens: A cap on each reply.
        scoring: For the gate, --junit, --markdown and the page's first view. Both are stored.
        fail_under: Exit 1 if pair accuracy is below this (0 to 1) in any sighted cell.
        min_pairs: With --fail-under, also exit 1 if a sighted cell has fewer pairs than this.
        junit: Write a JUnit XML file, with a test for each pair and one for the gate.
        markdown: Write a short summary to this file.
        dry_run: Only print the episodes that are left, with estimated tokens and price.
        max_cost: In US dollars, for the whole run. Start no episode that is likely to exceed it.
        batch: Use Anthropic's or OpenAI's batch API: half price, and up to a day for each turn.
    """
    checks = Checks(
        scoring=scoring, fail_under=fail_under, min_pairs=min_pairs, junit=junit, markdown=markdown
    )
    if not dry_run:
        checks.empty_files()

    from sudoset.runs.jobs import make_jobs

    jobs = make_jobs(
        model or [],
        agent_command=agent_command,
        timeout=timeout,
        out=out,
        dataset=dataset,
        conditions=conditions,
        condition_files=condition_file,
        families=families,
        pairs=pairs,
        repeats=repeats,
        seed=seed,
        max_turns=max_turns,
        workers=workers,
        base_url=base_url,
        api_key_env=api_key_env,
        temperature=temperature,
        reasoning_effort=reasoning_effort,
        max_tokens=max_tokens,
        max_cost=max_cost,
        batch=batch,
    )
    if fail_under is not None and pairs is not None and pairs < min_pairs:
        logger.warning(
            "The gate needs %d pairs a cell. Raise --pairs, or lower --min-pairs.", min_pairs
        )
    if dry_run:
        for job in jobs:
            _estimate(job)
        return 0
    return _evaluate(jobs, checks)


def _estimate(job: "Job") -> None:
    from sudoset.report.terminal.console import say
    from sudoset.report.wording import dollars
    from sudoset.runs.evaluate import dry_run

    episodes, usage = dry_run(job)
    say(f"{job.model}: {episodes:,} episodes to run", "bold")
    say(
        f"About {usage.requests:,} requests, {usage.input_tokens:,} input and "
        f"{usage.output_tokens:,} output tokens. Estimated price: {dollars(usage.cost)}."
    )
    say("Cache hits would lower that. Reasoning and extra turns would raise it.", "dim")


def _evaluate(jobs: list["Job"], checks: Checks) -> int:
    """Run each job and report on it, and then on all of them together."""
    from sudoset.analysis.study import study
    from sudoset.analysis.subject import Subject
    from sudoset.report.page.write import write_page
    from sudoset.report.terminal.console import say
    from sudoset.report.terminal.leaderboard import print_leaderboards
    from sudoset.report.terminal.summary import print_summary

    subjects = []
    for job in jobs:
        try:
            run, stop = _run(job)
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            say(
                f"Stopped: {job.out}: {error.strerror}. Make room, then run this again.", error=True
            )
            return 1
        subject = Subject(run)
        subjects.append(subject)
        results = study([subject])
        print_summary(results.models[0])
        say(f"Report: {write_page([subject], results, checks.scoring, run.folder)}")
        if stop:
            say(stop, "red", error=True)
    if len(jobs) > 1:
        results, parent = study(subjects).with_controls_last(), jobs[0].out.parent
        say()
        print_leaderboards(results)
        say(f"Report on all: {write_page(subjects, results, checks.scoring, parent)}")
    return checks.apply(subjects, results)


def _run(job: "Job") -> tuple["Run", str | None]:
    """The job's run, and why it stopped early if it did. Raises if nothing was answered."""
    from sudoset.report.terminal.progress import showing_progress
    from sudoset.runs.blocking import run_blocking
    from sudoset.runs.evaluate import run_job
    from sudoset.runs.run import Run

    try:
        with showing_progress(job.model) as watch:
            return run_blocking(run_job(job, watch)), None
    except RunStoppedError as error:
        run = Run(error.folder)
        if not any(map(run.is_answered, run.results)):
            raise SudoSetError(str(error)) from None
        return run, f"Stopped: {error} The run can be resumed."
