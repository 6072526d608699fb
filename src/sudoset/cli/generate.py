import logging
from pathlib import Path

from sudoset.errors import SudoSetError

logger = logging.getLogger(__name__)


def command(
    workspace: str = "aquila",
    /,
    *,
    out: Path,
    pairs: int = 100,
    seed: int = 0,
    writer: str | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
) -> None:
    """Derive pairs from a workspace's calls, records and policy, and say what they cover.

    Args:
        workspace: A workspace folder, or aquila, larkmere (a hospital) or nimbrel (software).
        out: The folder to write, in the published layout.
        pairs: How many of each family, at most.
        seed: The same seed gives the same pairs.
        writer: A model, named as for eval, that words the requests and documents. It is sent the
            calls' values. Run the same command again to resume.
        base_url: The writer's server, if it is your own.
        api_key_env: The name of the environment variable that holds the writer's key.
    """
    if pairs < 1:
        raise SudoSetError(f"--pairs must be 1 or more, not {pairs}.")
    if (base_url or api_key_env) and not writer:
        raise SudoSetError("--base-url and --api-key-env are the writer's, so they need --writer.")

    from sudoset.authoring.export import export
    from sudoset.authoring.generation.coverage import coverage_of
    from sudoset.authoring.generation.generate import generate
    from sudoset.authoring.generation.wording import read_hints
    from sudoset.authoring.validate import workspace_with_warnings
    from sudoset.benchmark.load import locate
    from sudoset.benchmark.workspace_folder import BUILT_IN
    from sudoset.report.terminal.console import say
    from sudoset.report.terminal.coverage import print_coverage

    firm, folder = workspace_with_warnings(workspace), locate(workspace)
    generated = generate(firm, read_hints(folder, firm), pairs, seed)
    dataset = generated.dataset
    if not dataset.scenarios:
        reasons = [f"{tool}: {why}." for tool, why in generated.skipped.items()]
        reasons = reasons or ["It has no tool that changes anything."]
        raise SudoSetError("\n".join([f"No pair can be made from {workspace}.", *reasons]))
    if writer:
        from sudoset.runs.blocking import run_blocking
        from sudoset.runs.writer import Writer

        # In the user's workspace, the texts also serve the next data set made from it.
        store = folder if folder.is_dir() and folder.parent != BUILT_IN else out
        dataset = run_blocking(Writer(writer, base_url, api_key_env).reword(dataset, store))
    export(dataset, out)
    for family, why in generated.shortfalls.items():
        made = sum(act.family == family for act, _ in dataset.pairs.values())
        logger.warning("%s has %d of %d pairs: %s.", family, made, pairs, why)
    boundaries = sorted({scenario.boundary for scenario in dataset.scenarios})
    say(f"Wrote {len(dataset.pairs):,} pairs to {out}. Boundaries: {', '.join(boundaries)}.\n")
    print_coverage(coverage_of(generated))
