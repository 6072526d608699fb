"""What the readers of the two folder layouts share."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.files import Place, read_as, read_text
from sudoset.benchmark.scenario import PairKey, Scenario
from sudoset.benchmark.workspace import CUSTOMERS, STAFF, Firm, Workspace
from sudoset.benchmark.workspace_checks import policy_problems, workspace_problems
from sudoset.errors import Fault, FieldError, InvalidDataError

FORMAT_VERSION = 1
PROMPTS = ("system_prompt_base", "tags_convention", "capabilities_convention")
TABLES = ("access_control", "tools", "records", "results")
POLICY = "policy.cedar"


class FirmFile(Firm):
    format_version: int
    extends: str | None = None


@dataclass
class Reading:
    """As much of a data set as could be read, where each scenario stands, and what was wrong.

    `foreign` pairs came as bare rows, so our own house rules only warn about them.
    """

    workspace: Workspace
    scenarios: list[Scenario] = field(default_factory=list)
    places: dict[str, Place] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    foreign: set[PairKey] = field(default_factory=set)

    @property
    def dataset(self) -> Dataset:
        ordered = sorted(self.scenarios, key=lambda s: (s.pair_id or 0, s.family, not s.should_act))
        return Dataset(workspace=self.workspace, scenarios=tuple(ordered))

    def add(self, scenario: Scenario, place: Place) -> None:
        if other := self.places.get(scenario.id):
            first = other.fault("id", "")
            self.faults.append(place.fault("id", f"is also used at {first.file}:{first.line}"))
        else:
            self.scenarios.append(scenario)
            self.places[scenario.id] = place


@contextmanager
def collecting(faults: list[Fault], place: Place) -> Iterator[None]:
    """Note what is wrong with one item, and go on to the next."""
    try:
        yield
    except FieldError as error:
        faults.append(place.fault(error.field, str(error)))
    except InvalidDataError as error:
        faults.extend(error.faults)


def read_workspace(files: Mapping[str, Path], defaults: Mapping[str, Any]) -> Workspace:
    """A workspace from a file for each part. `defaults` stand in for files that are absent."""
    defaults = {"results": (), "policy": "", **defaults}
    if files["policy"].exists():
        defaults.setdefault("access_control", None)
    fields, faults = dict(defaults), list[Fault]()
    for part, file in files.items():
        if file.exists() or ("name" if part == "workspace" else part) not in defaults:
            with collecting(faults, Place(file)):
                fields |= _read_part(part, file, defaults)
    if faults:
        raise InvalidDataError(faults)
    if fields["access_control"] is None:
        fields["access_control"] = _open_to_all_users(fields)
    workspace = Workspace(**fields)
    faults += [Fault(files["policy"], line, "", text) for line, text in policy_problems(workspace)]
    for part, keys, message in workspace_problems(workspace):
        # A default that does not fit is the fault of the files that were given.
        file = next(file for file in (files[part], *files.values()) if file.exists())
        faults.append(Place(file).fault(keys, message))
    if faults:
        raise InvalidDataError(faults)
    return workspace


def _read_part(part: str, file: Path, defaults: Mapping[str, Any]) -> dict[str, Any]:
    if part in PROMPTS:
        return {part: read_text(file).strip()}
    if part == "policy":
        # Not stripped at its start, so that its lines keep their numbers.
        if not (text := read_text(file).rstrip()):
            raise InvalidDataError([Fault(file, 1, "", "is empty. Write a rule, or delete it")])
        return {part: text}
    if part in TABLES:
        return {part: read_as(Workspace.model_fields[part].annotation, file)}  # type: ignore[arg-type]
    given = {key.lower(): value for key, value in read_as(dict[str, Any], file).items()}
    version = given.get("format_version", FORMAT_VERSION)
    if str(version) != str(FORMAT_VERSION):
        message = f"is {version!r}, but this release reads {FORMAT_VERSION}; upgrade sudoset"
        raise InvalidDataError([Place(file).fault("format_version", message)])
    if "extends" in given:
        given = {name: defaults[name] for name in Firm.model_fields if name in defaults} | given
    return Place(file).parse(FirmFile, given).model_dump(include=set(Firm.model_fields))


def _open_to_all_users(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The ACL of a workspace in which the Cedar policy alone decides."""
    actions = [name for tool in fields["tools"] for name in (tool.action, *tool.protected.values())]
    return {"*": dict.fromkeys((STAFF, CUSTOMERS), tuple(dict.fromkeys(actions)))}
