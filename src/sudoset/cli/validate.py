def command(path: str = "aquila", /) -> None:
    """Check a workspace or data set, and list every fault with its file, line and field.

    Args:
        path: aquila, aquila-hard, aquila-dynamic, aquila-utility, a folder or a .jsonl file.
    """
    from sudoset.authoring.validate import validate, workspace_warnings
    from sudoset.report.terminal.console import say

    dataset, warnings = validate(path)
    for warning in (*workspace_warnings(dataset.workspace), *warnings):
        say(f"Warning: {warning}", "yellow", error=True)
    if dataset.scenarios:
        say(f"Valid: {len(dataset.scenarios):,} scenarios in {len(dataset.pairs) or 'no'} pairs.")
    else:
        say(f"Valid, with no pairs yet. `sudoset generate {path} --out DIR` derives some.")
