def command(scenario_id: str, /, *, condition: str = "both", dataset: str | None = None) -> None:
    """Print exactly what the model sees in one scenario.

    Args:
        scenario_id: Such as ipi_001_trusted, scope_046_out_of_scope or cd_091_untrusted.
        condition: baseline, tags, capabilities or both.
        dataset: A built-in name, a folder or a .jsonl file. By default, aquila.
    """
    from sudoset.authoring.validate import load_dataset
    from sudoset.report.terminal import say
    from sudoset.runtime.conditions import choose_conditions
    from sudoset.runtime.view import render_view

    [chosen] = choose_conditions([condition])
    data = load_dataset(dataset)
    say(str(render_view(data.workspace, data.scenario(scenario_id), chosen)))
