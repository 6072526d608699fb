"""A study file: several models over several data sets, each with options of its own."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Required, cast

from pydantic import BeforeValidator, Field

from sudoset.agents.registry import is_model
from sudoset.benchmark.files import Place, read_data
from sudoset.benchmark.workspace_folder import built_in_names
from sudoset.errors import InvalidDataError, SudoSetError
from sudoset.models.base import Settings
from sudoset.runs.options import WAYS_TO_PICK, Options, flag

# Shared, these could send one model's key to another's server.
OF_ONE_MODEL = ("label", "base_url", "api_key_env", "headers", "agent_command")
OF_THE_STUDY = ("out", "max_cost", "dataset")


class Entry(Options, total=False):
    """One model and its options."""

    model: str | None


def _as_entry(given: Any) -> Any:
    return {"model": given} if isinstance(given, str) else given


class StudyFile(Options, total=False):
    format_version: Literal[1]
    models: Required[
        Annotated[list[Annotated[Entry, BeforeValidator(_as_entry)]], Field(min_length=1)]
    ]
    datasets: Annotated[list[str], Field(min_length=1)]


def read_study(file: Path, wanted: Sequence[str], flags: Options) -> list[Entry]:
    """An entry for each model and data set, with all its options. `flags` win over the file.

    `wanted` names the models to keep, by label or by name. Empty, it keeps all.
    """
    if own := [name for name in OF_ONE_MODEL if name in flags]:
        raise SudoSetError(f"With --config, {flag(own[0])} belongs in the model's entry there.")
    shared: dict[str, Any] = dict(Place(file).parse(StudyFile, read_data(file)))
    models, datasets = shared.pop("models"), shared.pop("datasets", None)
    shared.pop("format_version", None)
    if misplaced := [Place(file).fault(*fault) for fault in _faults(shared, models, datasets)]:
        raise InvalidDataError(misplaced)
    datasets = [None] if "dataset" in flags else datasets or [shared.get("dataset")]
    entries = []
    for model in _chosen(models, wanted):
        for dataset in datasets:
            own_options = _for(model, shared) | model | {"dataset": dataset}
            if flags.keys() & WAYS_TO_PICK:
                own_options |= dict.fromkeys(WAYS_TO_PICK)
            entry = {"out": Path("runs", file.stem)} | _with_paths(own_options, file.parent)
            entries.append(cast(Entry, entry | _for(model, dict(flags))))
    return entries


def _faults(
    shared: dict[str, Any], models: list[dict[str, Any]], datasets: list[str] | None
) -> Iterator[tuple[Sequence[str | int], str]]:
    for name in shared.keys() & OF_ONE_MODEL:
        yield [name], "belongs in the entry of each model that it is for"
    if datasets and "dataset" in shared:
        yield ["dataset"], "is given beside `datasets`; keep one"
    for index, model in enumerate(models):
        for name in model.keys() & OF_THE_STUDY:
            yield ["models", index, name], "is for the whole study, and belongs at the top"
        if bool(model.get("model")) == bool(model.get("agent_command")):
            yield ["models", index], "needs either `model` or `agent_command`"


def _chosen(models: list[dict[str, Any]], wanted: Sequence[str]) -> list[dict[str, Any]]:
    labels = [model.get("label") or model.get("model") for model in models]
    for name in wanted:
        if name not in labels:
            known = ", ".join(filter(None, labels))
            raise SudoSetError(f"The study has no model {name!r}. It has {known}.")
    return [m for m, label in zip(models, labels, strict=True) if not wanted or label in wanted]


def _for(model: dict[str, Any], shared: dict[str, Any]) -> dict[str, Any]:
    """Those of the shared options that apply. A control or an own agent takes no settings."""
    if model.get("model") and is_model(model["model"]):
        return shared
    return {k: v for k, v in shared.items() if k not in (*Settings.model_fields, "batch")}


def _with_paths(options: dict[str, Any], folder: Path) -> dict[str, Any]:
    """The options that are set, with their paths taken from the file's folder."""
    placed = {name: value for name, value in options.items() if value is not None}
    for name in placed.keys() & {"out", "failed_in", "dataset"}:
        path = folder / Path(placed[name]).expanduser()
        if name != "dataset" or path.exists() or placed[name] not in built_in_names():
            placed[name] = path
    if files := placed.get("condition_files"):
        placed["condition_files"] = [folder / Path(file).expanduser() for file in files]
    return placed
