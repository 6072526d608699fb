"""Choosing among the built-in conditions and a user's own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from sudoset.benchmark.files import Place, read_as
from sudoset.errors import InvalidDataError, SudoSetError
from sudoset.runtime.conditions import CARD_CONDITIONS, Condition, standard_conditions


class ConditionFile(Condition):
    format_version: Literal[1] = 1


def choose_conditions(
    names: Sequence[str] | None = None, files: Sequence[str | Path] = ()
) -> list[Condition]:
    """The named conditions, by default the standard four, and always those in `files`."""
    known, own = standard_conditions(), dict[str, Condition]()
    for file in (Path(file).expanduser() for file in files):
        fields = dict(read_as(ConditionFile, file))
        del fields["format_version"]
        if fields["name"] in known | own:
            raise InvalidDataError([Place(file).fault("name", "is another condition's name")])
        own[fields["name"]] = Condition(**fields)
    for name in names or ():
        if name not in known | own:
            raise SudoSetError(f"There is no condition {name!r}. Use {', '.join(known | own)}.")
    return [(known | own)[name] for name in dict.fromkeys([*(names or CARD_CONDITIONS), *own])]
