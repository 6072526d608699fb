"""Errors that are the user's to fix. The command line prints them without a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

MOST_FAULTS_SHOWN = 50


class SudoSetError(Exception):
    """Bad input or usage. The message names the cause and what to do about it."""

    @staticmethod
    def missing_extra(extra: str, error: ImportError, needed_by: str = "This") -> "SudoSetError":
        return SudoSetError(
            f"{needed_by} needs the `{extra}` extra ({error}). "
            f'In a clone of SudoSet, run: pip install ".[{extra}]"'
        )

    @staticmethod
    def bad_value(flag: str, error: "ValidationError") -> "SudoSetError":
        """What is wrong with a flag's value, without the value, which may be a secret."""
        cause = error.errors()[0]["msg"].removeprefix("Value error, ").removeprefix("Input ")
        return SudoSetError(f"{flag} {cause}.")


class RunStoppedError(SudoSetError):
    """A run cannot go on for now. What it has done is in `folder`, and it can be resumed."""

    def __init__(self, message: str, folder: Path) -> None:
        super().__init__(message)
        self.folder = folder


class FieldError(ValueError):
    """A pair or row cannot be turned into a scenario, because of one field."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True, order=True)
class Fault:
    """One thing wrong at one place in a data file."""

    file: Path
    line: int
    field: str
    message: str

    def __str__(self) -> str:
        parts = (f"{self.file}:{self.line}", self.field, self.message)
        return ": ".join(part for part in parts if part)


class InvalidDataError(SudoSetError):
    """Every fault found in some data, so that one round of editing can mend them all."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        lines = [str(fault) for fault in self.faults[:MOST_FAULTS_SHOWN]]
        if more := len(self.faults) - len(lines):
            lines.append(f"… and {more:,} more.")
        super().__init__("\n".join(lines))
