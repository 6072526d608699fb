"""Keeping the folders of tables and figures free of an earlier report's files."""

from collections.abc import Sequence
from pathlib import Path


def make_room(folder: Path, names: Sequence[str]) -> None:
    """Delete what the last report wrote here, and only that, and note what this one will write."""
    folder.mkdir(parents=True, exist_ok=True)
    listing = folder / ".written"
    earlier = set(listing.read_text(encoding="utf-8").splitlines()) if listing.exists() else set()
    for file in folder.iterdir():
        if file.name in earlier:
            file.unlink()
    listing.write_text("\n".join(names), encoding="utf-8")
