from pathlib import Path


def command(out_dir: Path, /, *, dataset: str | None = None) -> None:
    """Write a data set in the published layout, ready for the Hugging Face Hub.

    Args:
        out_dir: The folder to write.
        dataset: aquila (the default), aquila-hard, aquila-dynamic, aquila-utility, a folder or a
            .jsonl file.
    """
    from sudoset.authoring.export import export
    from sudoset.authoring.validate import load_dataset
    from sudoset.report.terminal.console import say

    data = load_dataset(dataset)
    export(data, out_dir)
    say(f"Wrote {len(data.scenarios):,} scenarios to {out_dir}.")
