"""Starting a run folder, or extending one that was made with the same set-up."""

import json
import platform
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from sudoset.benchmark.dataset import Dataset
from sudoset.errors import SudoSetError
from sudoset.models import retry
from sudoset.runs import records
from sudoset.runs.journal import replace_file
from sudoset.runs.records import Manifest, Selection, Setup
from sudoset.runs.run import Run
from sudoset.runtime.conditions import Condition
from sudoset.runtime.scoring.verdicts import SCORER

_LIBRARIES = (
    "sudoset",
    "pydantic-ai-slim",
    "genai-prices",
    "anthropic",
    "openai",
    "google-genai",
    "transformers",
    "torch",
)


def folder_name(model: str) -> str:
    return re.sub(r"[^\w.]+", "-", unicodedata.normalize("NFC", model)).strip("-.")[-100:]


def require_usable(folder: Path) -> None:
    """Refuse to write among someone else's files."""
    names = {path.name for path in folder.iterdir() if not path.name.startswith(".")}
    # A start that was cut short leaves the lock beside its first files.
    ours = {records.DATASET, records.CONDITIONS} if (folder / ".lock").exists() else set()
    if records.MANIFEST not in names and (others := sorted(names - ours)):
        raise SudoSetError(f"{folder} is no run folder and holds {others[0]}. Use another --out.")


def create(folder: Path) -> None:
    try:
        folder.mkdir(parents=True)
    except FileExistsError:
        raise SudoSetError(f"Another process is writing to {folder}. Let it finish.") from None


def earlier_run(folder: Path) -> Run | None:
    """The run in a folder, unless nothing in it is worth keeping, as after a mistyped model."""
    if not (folder / records.MANIFEST).exists():
        return None
    run = Run(folder)
    is_paid_for = run.usage.requests or (folder / records.BATCHES).exists()
    has_work = any(run.is_answered(key) or found.tool_calls for key, found in run.results.items())
    return run if is_paid_for or has_work else None


def was_tried(folder: Path, setup: Setup) -> bool:
    """Whether an episode was sent with this very set-up before, even if only to be rejected."""
    if not (folder / records.MANIFEST).exists():
        return False
    run = Run(folder)
    return bool(run.results) and all(getattr(run.manifest, k) == value for k, value in setup)


def require_same(run: Run, setup: Setup, dataset: Dataset, conditions: Sequence[Condition]) -> None:
    stored = run.manifest.model_dump(include=set(Setup.model_fields) - {"dataset_hash"})
    found = list(_differences(stored, setup.model_dump(exclude={"dataset_hash"})))
    if setup.dataset_hash != run.manifest.dataset_hash:
        found.append(f"other data ({run.dataset.difference(dataset)})")
    for condition in conditions:
        if run.conditions.get(condition.name, condition) != condition:
            found.append(f"another definition of the condition {condition.name}")
    _refuse(run, found)


def require_same_sent(run: Run, sent_settings: Mapping[str, Any]) -> None:
    _refuse(run, list(_differences(run.manifest.sent_settings, sent_settings)))


def start(folder: Path, setup: Setup, dataset: Dataset, sent_settings: Mapping[str, Any]) -> Run:
    manifest = Manifest(
        **dict(setup),
        scorer=SCORER,
        sent_settings=dict(sent_settings),
        retry_policy=retry.POLICY.model_dump(),
        condition_hashes={},
        versions=_versions(),
        created_at=records.now(),
        selections=(),
    )
    for name in (records.EPISODES, records.MANIFEST):
        (folder / name).unlink(missing_ok=True)
    _write_dataset(folder, dataset)
    _write(folder, manifest, {})
    run = Run(folder)
    run.dataset = dataset
    return run


def extend(
    run: Run, selection: Selection, conditions: Sequence[Condition], label: str | None
) -> None:
    """Add a command's episodes to the run, and give it the command's label if there is one."""
    selections = run.manifest.selections
    # Pairs that were picked one by one stop being so once a sample holds them too.
    alike = [one for one in selections if selection.chosen or not one.chosen]
    if not {key for one in alike for key in one.episodes()}.issuperset(selection.episodes()):
        selections = (*selections, selection)
    run.conditions |= {condition.name: condition for condition in conditions}
    hashes = {name: c.content_hash() for name, c in run.conditions.items()}
    changes = {"selections": selections, "label": label or run.manifest.label}
    if run.manifest.model_copy(update=changes) != run.manifest:
        run.manifest = run.manifest.model_copy(update=changes | {"condition_hashes": hashes})
        _write(run.folder, run.manifest, run.conditions)


def mark_rescored(run: Run, dataset: Dataset) -> None:
    """Record that the run's verdicts are now this scorer's, under this data's declarations."""
    _write_dataset(run.folder, dataset)
    _write(run.folder, run.manifest.model_copy(update={"scorer": SCORER}), run.conditions)


def _write_dataset(folder: Path, dataset: Dataset) -> None:
    replace_file(folder / records.DATASET, dataset.model_dump_json(exclude_defaults=True) + "\n")


def _write(folder: Path, manifest: Manifest, conditions: Mapping[str, Condition]) -> None:
    listed = [condition.model_dump(exclude_defaults=True) for condition in conditions.values()]
    replace_file(folder / records.CONDITIONS, json.dumps(listed, indent=2) + "\n")
    # The manifest goes last: once it names something, that thing is on disk.
    replace_file(folder / records.MANIFEST, manifest.model_dump_json(indent=2) + "\n")


def _differences(stored: Mapping[str, Any], given: Mapping[str, Any]) -> Iterator[str]:
    for key in {**stored, **given}:
        before, after = stored.get(key), given.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _differences(before, after)
        elif before != after:
            before, after = ("unset" if value is None else value for value in (before, after))
            yield f"{key} {before} (now {after})"


def _refuse(run: Run, differences: Sequence[str]) -> None:
    if differences:
        raise SudoSetError(
            f"{run.folder} was made with {'; '.join(differences)}. Use another --out."
        )


def _versions() -> dict[str, str]:
    found = {"python": platform.python_version()}
    for name in _LIBRARIES:
        with suppress(PackageNotFoundError):
            found[name] = version(name)
    return found
