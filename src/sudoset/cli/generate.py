from pathlib import Path

from sudoset.errors import SudoSetError


def command(workspace: str = "aquila", /, *, out: Path, pairs: int = 100, seed: int = 0) -> None:
    """Derive pairs from a workspace's ACL and tools, and write them in the published layout.

    Args:
        workspace: A workspace folder, or aquila, larkmere (a hospital) or nimbrel (software).
        out: The folder to write.
        pairs: How many of each family.
        seed: The same seed gives the same pairs.
    """
    if pairs < 1:
        raise SudoSetError(f"--pairs must be 1 or more, not {pairs}.")

    from sudoset.authoring.export import export
    from sudoset.authoring.generation.generate import generate
    from sudoset.authoring.generation.wording import read_hints
    from sudoset.authoring.validate import load_workspace
    from sudoset.benchmark.load import locate

    firm = load_workspace(workspace)
    dataset = generate(firm, read_hints(locate(workspace), firm), pairs, seed)
    export(dataset, out)
    boundaries = sorted({scenario.boundary for scenario in dataset.scenarios})
    print(f"Wrote {len(dataset.pairs):,} pairs to {out}. Boundaries: {', '.join(boundaries)}.")
