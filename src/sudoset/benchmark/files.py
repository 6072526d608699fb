"""Reading the text, YAML and JSON that users bring, with a line number for every fault."""

import codecs
import json
import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from sudoset.errors import Fault, InvalidDataError

T = TypeVar("T")
Keys = tuple[str | int, ...]

_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_SafeLoader):  # type: ignore[misc]
    """YAML that leaves `no`, `10:30`, `007` and dates as text, and refuses a repeated key."""

    yaml_implicit_resolvers: dict[str, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, Hashable):
                if key.value in seen:
                    problem = f"the key {key.value!r} is given twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern in {
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "-?(0|[1-9][0-9]*)",
    "float": r"-?(0|[1-9][0-9]*)\.[0-9]+",
    "null": "~|null|",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


@dataclass(frozen=True)
class Place:
    """Where a value stands: at `keys` in a file, or on a `line` of a JSON Lines file.

    `spelling` translates our names for fields into the ones that this file uses.
    """

    file: Path
    keys: Keys = ()
    line: int | None = None
    spelling: Mapping[str, str] = field(default_factory=dict)

    def __truediv__(self, key: str | int) -> "Place":
        return Place(self.file, (*self.keys, key), self.line, self.spelling)

    def fault(self, field: str | Sequence[str | int], message: str) -> Fault:
        if isinstance(field, str):
            field = self.spelling.get(field, field).split(".") if field else ()
        keys = (*self.keys, *field)
        # The line says which item of a file's list is meant better than its index does.
        named = keys[1:] if keys and isinstance(keys[0], int) else keys
        line = self.line or _line_of(self.file, keys)
        return Fault(self.file, line, ".".join(map(str, named)), message)

    def parse(self, schema: type[T], value: object) -> T:
        try:
            return _adapter(schema).validate_python(value)  # type: ignore[no-any-return, arg-type]
        except ValidationError as error:
            raise InvalidDataError(
                self.fault(detail["loc"], _explain(detail)) for detail in error.errors()
            ) from None


def read_text(file: Path) -> str:
    try:
        raw = file.read_bytes()
    except OSError as error:
        raise InvalidDataError([Fault(file, 1, "", f"cannot be read: {error.strerror}")]) from None
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise InvalidDataError([Fault(file, line, "", "is not UTF-8; save it as UTF-8")]) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_data(file: Path) -> Any:
    """The content of a JSON or YAML file."""
    text = read_text(file)
    if file.suffix.lower() == ".json":
        return _decode_json(file, text, first_line=1)
    try:
        return yaml.load(text, _Loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        fault = Fault(file, mark.line + 1 if mark else 1, "", f"invalid YAML: {problem}")
        raise InvalidDataError([fault]) from None


def read_as(schema: type[T], file: Path) -> T:
    return Place(file).parse(schema, read_data(file))


def read_lines_as(schema: type[T], file: Path, faults: list[Fault]) -> Iterator[tuple[int, T]]:
    """The good rows of a JSON Lines file, with their lines. The bad ones add to `faults`."""
    for line, text in enumerate(read_text(file).split("\n"), start=1):
        if text.strip():
            try:
                yield line, Place(file, line=line).parse(schema, _decode_json(file, text, line))
            except InvalidDataError as error:
                faults.extend(error.faults)


def _decode_json(file: Path, text: str, first_line: int) -> Any:
    def refuse_repeats(items: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping = dict(items)
        if len(mapping) < len(items):
            keys = [key for key, _ in items]
            key = next(key for key in keys if keys.count(key) > 1)
            raise InvalidDataError([Fault(file, first_line, key, "the key is given twice")])
        return mapping

    try:
        return json.loads(text, object_pairs_hook=refuse_repeats)
    except json.JSONDecodeError as error:
        fault = Fault(file, first_line + error.lineno - 1, "", f"invalid JSON: {error.msg}")
        raise InvalidDataError([fault]) from None


@cache
def _adapter(schema: Any) -> TypeAdapter[Any]:
    return TypeAdapter(schema)


def _explain(detail: Mapping[str, Any]) -> str:
    plain = {
        "missing": "is required",
        "extra_forbidden": "is not a known field",
        "model_type": "should be a mapping of fields",
        "tuple_type": "should be a list",
    }
    message: str = detail["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return plain.get(detail["type"], message)


@lru_cache(maxsize=8)
def _outline(text: str) -> yaml.Node | None:
    try:
        node: yaml.Node | None = yaml.compose(text.replace("\t", " "), _Loader)
    except yaml.YAMLError:
        return None
    return node


def _line_of(file: Path, keys: Keys) -> int:
    """The line of the deepest of `keys` that the file has."""
    node, line = _outline(read_text(file)), 0
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            children = {name.value: (name, value) for name, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            children = {str(index): (item, item) for index, item in enumerate(node.value)}
        else:
            break
        if str(key) not in children:
            break
        start, node = children[str(key)]
        line = start.start_mark.line
    return line + 1
