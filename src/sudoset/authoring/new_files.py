"""Writing files without changing any that a user has."""

from collections.abc import Mapping
from pathlib import Path

from sudoset.errors import SudoSetError


def write_new_files(folder: Path, files: Mapping[str, str]) -> None:
    """Write texts by their relative paths, or raise first if that would change an existing file."""
    for name, text in files.items():
        if (folder / name).exists() and (folder / name).read_bytes() != text.encode():
            raise SudoSetError(f"{folder / name} exists. Remove it, or give a new folder.")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
