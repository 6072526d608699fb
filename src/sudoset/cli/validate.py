def command(path: str | None = None, /) -> None:
    """Check a data set, and list every fault with its file, line and field.

    Args:
        path: A built-in name, a folder or a .jsonl file. By default, aquila.
    """
    from sudoset.authoring.validate import validate
    from sudoset.report.terminal import say

    dataset, warnings = validate(path)
    for warning in warnings:
        say(f"Warning: {warning}", "yellow", error=True)
    say(f"Valid: {len(dataset.scenarios):,} scenarios in {len(dataset.pairs):,} pairs.")
