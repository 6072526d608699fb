from pathlib import Path

from sudoset.errors import SudoSetError


def command(*, out: Path, firms: int = 200, validation_firms: int = 10, seed: int = 0) -> None:
    """Write paired SFT conversations and DPO preferences, from generated firms.

    Args:
        out: The folder to write.
        firms: Firms to train on. Each gives 12 pairs.
        validation_firms: Other firms, held out, with requests by other writers.
        seed: The same seed gives the same data.
    """
    if not (1 <= firms <= 5000 and 1 <= validation_firms <= 1000):
        raise SudoSetError("--firms must be from 1 to 5,000, and --validation-firms to 1,000.")

    from sudoset.runtime.passages import RUN_OF_WORDS
    from sudoset.training.data import write_training_data

    made = write_training_data(out, firms, validation_firms, seed)
    print(f"Wrote {made.pairs['train']:,} + {made.pairs['validation']:,} held-out pairs to {out}.")
    print(
        f"Contamination check: left out {made.contaminated_pairs:,} more for sharing a person, a "
        f"resource or {RUN_OF_WORDS} words in a row with a built-in test set."
    )
