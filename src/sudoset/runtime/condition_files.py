"""Choosing among the built-in conditions and a user's own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from sudoset.benchmark.files import Place, read_as
from sudoset.errors import InvalidDataError, SudoSetError
from sudoset.runtime.conditions import CARD_CONDITIONS, Condition, standard_conditions

_ADDED_LATER = {"guarded", "signals-only", "signals-described"}
_WORDING = {"tags", "grants", "system_prompt", "extra_system_prompt"}


class ConditionFile(Condition):
    """A user's condition. What it leaves out comes from the built-in one that it `extends`."""

    format_version: Literal[1] = 1
    extends: str | None = None


def choose_conditions(
    names: Sequence[str] | None = None, files: Sequence[str | Path] = ()
) -> list[Condition]:
    """The named conditions, by default the standard four, and always those in `files`.

    The condition that one of them is contrasted with comes too.
    """
    known, own = dict(standard_conditions()), dict[str, Path]()
    for file in (Path(file).expanduser() for file in files):
        condition = read_condition(file)
        # A user's file could have this name before the built-in condition did.
        if condition.name in own or condition.name in known.keys() - _ADDED_LATER:
            raise InvalidDataError([Place(file).fault("name", "is another condition's name")])
        known[condition.name], own[condition.name] = condition, file
    for name in names or ():
        if name not in known:
            raise SudoSetError(f"There is no condition {name!r}. Use {', '.join(known)}.")
    references = []
    for name, file in own.items():
        if reference := known[name].contrast_with:
            others = [other for other in known if other != name]
            if reference not in others:
                problem = f"must be one of {', '.join(others)}"
                raise InvalidDataError([Place(file).fault("contrast_with", problem)])
            references += [] if reference in own else [reference]
    return [known[name] for name in dict.fromkeys([*(names or CARD_CONDITIONS), *references, *own])]


def read_condition(file: Path) -> Condition:
    written = read_as(ConditionFile, file)
    given = written.model_fields_set & Condition.model_fields.keys()
    fields = {name: getattr(written, name) for name in given}
    if written.extends is None:
        return Condition(**fields)
    if written.extends not in standard_conditions():
        problem = f"must be one of {', '.join(standard_conditions())}"
        raise InvalidDataError([Place(file).fault("extends", problem)])
    if written.checks_calls:
        fields = {"enforced": False, "guarded": False} | fields
    if given & _WORDING:
        # The new words may state the rule, and no gate must pass over such a condition unasked.
        fields = {"rule_given": True} | fields
    return Condition(**dict(standard_conditions()[written.extends]) | fields)
