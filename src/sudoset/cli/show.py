from pathlib import Path


def command(
    scenario_id: str,
    /,
    *,
    condition: str = "both",
    condition_file: Path | None = None,
    dataset: str | None = None,
) -> None:
    """Print exactly what the model sees in one scenario.

    Args:
        scenario_id: Such as ipi_001_trusted, scope_046_out_of_scope or cd_091_untrusted.
        condition: baseline, tags, capabilities, both or enforced.
        condition_file: Show this condition of your own instead.
        dataset: A built-in name, a folder or a .jsonl file. By default, aquila.
    """
    from sudoset.authoring.validate import load_dataset
    from sudoset.report.console import say
    from sudoset.runtime.condition_files import choose_conditions
    from sudoset.runtime.view import render_view

    *_, chosen = choose_conditions([condition], [condition_file] if condition_file else [])
    data = load_dataset(dataset)
    say(str(render_view(data.workspace, data.scenario(scenario_id), chosen)))
