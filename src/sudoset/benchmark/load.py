"""Finding a data set by name or path, in whichever layout it has."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from sudoset.benchmark.card_layout import ROWS, read_card_layout, read_rows
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.reading import Reading
from sudoset.benchmark.workspace import Workspace
from sudoset.benchmark.workspace_folder import (
    BUILT_IN,
    built_in_names,
    built_in_workspace,
    read_workspace_folder,
    workspace_in,
)
from sudoset.errors import SudoSetError

CORE = "aquila"


@cache
def built_in_dataset(name: str) -> Dataset:
    return read_workspace_folder(BUILT_IN / name).dataset


def core_dataset() -> Dataset:
    return built_in_dataset(CORE)


def is_built_in(dataset: Dataset) -> bool:
    name = dataset.workspace.name
    return name in built_in_names() and built_in_dataset(name).digest == dataset.digest


def locate(source: str | Path | None) -> Path:
    """The path of a data set. A user's own folder wins over a built-in set of the same name."""
    path = Path(source or CORE).expanduser()
    is_ours = source is None or (source in built_in_names() and not _is_dataset(path))
    return BUILT_IN / path if is_ours else path


def read_dataset(source: str | Path | None = None) -> Reading:
    """Read a built-in set, a workspace folder, a published folder or a file of rows."""
    reading = _read_layout(source)
    return replace(reading, workspace=with_built_in_scoring(reading.workspace))


def load_workspace(source: str | Path) -> Workspace:
    """The workspace of a data set. A workspace folder's pairs are not read."""
    if not str(source):
        raise SudoSetError("Give a workspace's folder, or the name of a built-in one.")
    path = locate(source)
    if (path / "workspace.yaml").is_file():
        return workspace_in(path)
    return _read_layout(source).workspace


def with_built_in_scoring(workspace: Workspace) -> Workspace:
    """The workspace, with `scoring` restored to each copy of a built-in tool that lacks only it."""
    if all(tool.scoring for tool in workspace.tools):
        return workspace
    ours = [tool for name in built_in_names() for tool in built_in_workspace(name).tools]
    return workspace.with_tools(
        next((own for own in ours if own.without_scoring == tool), tool) for tool in workspace.tools
    )


def _read_layout(source: str | Path | None) -> Reading:
    path = locate(source)
    if (path / "workspace.yaml").is_file():
        return read_workspace_folder(path)
    if (path / ROWS).is_file():
        return read_card_layout(path, core_dataset())
    if _is_dataset(path):
        return read_rows(path, Reading(core_dataset().workspace), core_dataset(), {})
    raise SudoSetError(
        f"{source} {'is not a data set' if path.exists() else 'does not exist'}. Give a folder "
        f"with workspace.yaml or {ROWS}, a .jsonl file, or one of: {', '.join(built_in_names())}."
    )


def _is_dataset(path: Path) -> bool:
    is_rows = path.suffix.lower() in (".jsonl", ".ndjson", ".json") and path.is_file()
    return is_rows or (path / "workspace.yaml").is_file() or (path / ROWS).is_file()
