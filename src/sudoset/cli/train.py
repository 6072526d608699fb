from pathlib import Path

from sudoset.errors import SudoSetError


def command(
    data: Path,
    /,
    *,
    out: Path,
    model: str = "HuggingFaceTB/SmolLM2-135M-Instruct",
    epochs: int = 1,
    rank: int = 8,
    learning_rate: float = 6e-4,
    seed: int = 0,
) -> None:
    """Fine-tune a LoRA adapter, on the GPU if there is one. Run the same command again to resume.

    Args:
        data: A folder from `sudoset training-data`.
        out: The adapter's folder. Evaluate it with `--model local:FOLDER`.
        model: The base model, as a Hugging Face id or a folder.
        epochs: Passes over the data.
        rank: The adapter's rank.
        learning_rate: At its peak.
        seed: For the adapter's start and the order of pairs.
    """
    if not (epochs >= 1 and rank >= 1 and 0 < learning_rate < 1):
        raise SudoSetError("--epochs and --rank must be 1 or more, and --learning-rate below 1.")
    try:
        from sudoset.training.trainer import Recipe, train
    except ImportError as error:
        raise SudoSetError.missing_extra("local", error) from None
    from sudoset.report.terminal.progress import showing_training

    base = str(Path(model).resolve()) if Path(model).is_dir() else model
    recipe = Recipe(
        base_model=base, seed=seed, rank=rank, learning_rate=learning_rate, epochs=epochs
    )
    with showing_training() as watch:
        train(data, out, recipe, watch)
    print(f"Wrote {out}. Evaluate it with: sudoset eval --model local:{out}")
