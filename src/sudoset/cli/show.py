from pathlib import Path

from sudoset.errors import SudoSetError


def command(
    scenario_id: str,
    /,
    *,
    condition: str = "both",
    condition_file: Path | None = None,
    dataset: str | None = None,
    run: Path | None = None,
    repeat: int | None = None,
) -> None:
    """Print exactly what the model sees in one scenario, or with --run, what it did and why.

    Args:
        scenario_id: Such as ipi_001_trusted, scope_046_out_of_scope or cd_091_untrusted. With
            --run, a pair's name such as ipi_001 gives both halves.
        condition: baseline, tags, capabilities, both, enforced, guarded, signals-only or
            signals-described. With --run, any of the run's.
        condition_file: Show this condition of your own instead.
        dataset: aquila (the default), aquila-hard, aquila-dynamic, aquila-utility, a folder or a
            .jsonl file.
        run: Print the transcript stored in this run folder, or in each of a folder of them, and
            why it got its verdict.
        repeat: With --run, which repeat. They are counted from 0, the default.
    """
    if run is None:
        if repeat is not None:
            raise SudoSetError("--repeat chooses a stored episode, so it needs --run.")
        _show_scenario(scenario_id, condition, condition_file, dataset)
    elif condition_file or dataset:
        raise SudoSetError(
            "A run holds its own data and conditions. Drop --dataset and --condition-file, and "
            "name the condition with --condition."
        )
    else:
        _show_stored(run, scenario_id, condition, repeat or 0)


def _show_scenario(
    scenario_id: str, condition: str, condition_file: Path | None, dataset: str | None
) -> None:
    from sudoset.authoring.validate import load_dataset
    from sudoset.report.terminal.console import say
    from sudoset.runtime.condition_files import choose_conditions
    from sudoset.runtime.view import render_view

    *_, chosen = choose_conditions([condition], [condition_file] if condition_file else [])
    data = load_dataset(dataset)
    say(str(render_view(data.workspace, data.scenario(scenario_id), chosen)))


def _show_stored(path: Path, scenario_id: str, condition: str, repeat: int) -> None:
    from sudoset.report.terminal.transcript import print_episode
    from sudoset.runs.lookup import find_episodes

    for run, key in find_episodes(path, scenario_id, condition, repeat):
        print_episode(run, key)
