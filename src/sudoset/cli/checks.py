"""The flags for CI that `eval` and `report` share: the gate, and the files that CI reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from sudoset.errors import SudoSetError

if TYPE_CHECKING:
    from sudoset.analysis.study import Study
    from sudoset.analysis.subject import Subject


@dataclass(frozen=True, kw_only=True)
class Checks:
    """The flags' values. Bad ones are refused at once, before a run is paid for."""

    scoring: Literal["card", "strict"]
    fail_under: float | None
    min_pairs: int
    junit: Path | None
    markdown: Path | None

    def __post_init__(self) -> None:
        if self.fail_under is not None and not 0 <= self.fail_under <= 1:
            raise SudoSetError(
                f"--fail-under is a share from 0 to 1, such as 0.8, not {self.fail_under:g}."
            )
        if self.min_pairs < 1:
            raise SudoSetError(f"--min-pairs must be 1 or more, not {self.min_pairs}.")
        for file in self._files:
            if file.is_dir():
                raise SudoSetError(f"--junit and --markdown take a file, and {file} is a folder.")
            nearest = next(path for path in (file, *file.absolute().parents) if path.exists())
            if nearest != file and not nearest.is_dir():
                raise SudoSetError(f"{file} cannot be written, since {nearest} is not a folder.")

    @property
    def _files(self) -> list[Path]:
        return [file.expanduser() for file in (self.junit, self.markdown) if file]

    def empty_files(self) -> None:
        """Wipe an earlier command's results, lest they pass for this one's if it fails."""
        for file in self._files:
            if file.is_file():
                file.write_bytes(b"")

    def apply(self, subjects: Sequence["Subject"], study: "Study") -> int:
        """Write the files, say how the gate went, and return the exit status."""
        from sudoset.analysis.gate import Gate
        from sudoset.report.junit import write_junit
        from sudoset.report.markdown import summary_in_markdown
        from sudoset.report.terminal.console import say

        gate = None
        if self.fail_under is not None:
            gate = Gate(self.fail_under, self.scoring, self.min_pairs).check(study.models)
            for label, why in gate.failures:
                say(f"Gate failed for {label}: {why}.", "red", error=True)
            if not gate.failures:
                say(f"Gate passed: {gate.demand}.", "green", error=True)
        if self.junit:
            write_junit(subjects, self.scoring, gate, _with_its_folder(self.junit))
        if self.markdown:
            summary = summary_in_markdown(study, self.scoring, gate)
            _with_its_folder(self.markdown).write_text(summary, encoding="utf-8")
        is_incomplete = any(summary.missing for summary in study.models)
        return 1 if is_incomplete or (gate and gate.failures) else 0


def _with_its_folder(file: Path) -> Path:
    file = file.expanduser()
    file.parent.mkdir(parents=True, exist_ok=True)
    return file
