"""Reading the text, YAML and JSON that users bring, with a line number for every fault."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from sudoset.benchmark.yaml_text import MAX_DEPTH, line_of, load_yaml
from sudoset.errors import Fault, InvalidDataError

T = TypeVar("T")

MAX_FILE_BYTES = 256 * 2**20
MOST_BAD_ROWS = 50

_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Place:
    """Where a value stands: at `keys` in a file, or on a `line` of a JSON Lines file.

    `spelling` translates our names for fields into the ones that this file uses.
    """

    file: Path
    keys: tuple[str | int, ...] = ()
    line: int | None = None
    spelling: Mapping[str, str] = field(default_factory=dict)

    def fault(self, field: str | Sequence[str | int], message: str) -> Fault:
        if isinstance(field, str):
            field = self.spelling.get(field, field).split(".") if field else ()
        keys = (*self.keys, *field)
        # The line says which item of a file's list is meant better than its index does.
        named = keys[1:] if keys and isinstance(keys[0], int) else keys
        line = self.line or line_of(read_text(self.file), keys)
        return Fault(self.file, line, ".".join(map(str, named)), message)

    def parse(self, schema: type[T], value: object) -> T:
        """Field names and fixed values may be in any letter case."""
        while True:
            try:
                parsed: T = _adapter(schema).validate_python(value)  # type: ignore[arg-type]
                return parsed
            except ValidationError as error:
                details = error.errors()
            if not sum(_respell(value, detail) for detail in details):
                raise InvalidDataError(self.fault(d["loc"], _explain(d)) for d in details)


def require_inside(folder: Path, files: Iterable[Path]) -> None:
    """A data set from elsewhere must not be able to put the user's files into a prompt."""
    problem = "links to outside its folder; put a copy there instead"
    root = folder.resolve()
    if outside := [file for file in files if not file.resolve().is_relative_to(root)]:
        raise InvalidDataError(Fault(file, 1, "", problem) for file in outside)


def read_text(file: Path, errors: Literal["strict", "replace"] = "strict") -> str:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise _fault(file, 1, f"is larger than {MAX_FILE_BYTES // 2**20} MB")
        if not file.is_file():
            raise _fault(file, 1, "is not a file")
        raw = file.read_bytes()
    except OSError as error:
        raise _fault(file, 1, f"cannot be read: {error.strerror}") from None
    try:
        # It knows UTF-16 and UTF-32 by their byte order mark or by their zero bytes.
        text = raw.decode(json.detect_encoding(raw.removeprefix(codecs.BOM_UTF8)), errors)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise _fault(file, line, "is not UTF-8; save it as UTF-8") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_data(file: Path) -> Any:
    """The content of a JSON or YAML file."""
    text = read_text(file)
    if file.suffix.lower() == ".json":
        return _decode_json(file, text, first_line=1)
    try:
        return load_yaml(text)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        raise _fault(file, mark.line + 1 if mark else 1, f"invalid YAML: {problem}") from None


def read_as(schema: type[T], file: Path) -> T:
    return Place(file).parse(schema, read_data(file))


def read_lines_as(schema: type[T], file: Path, faults: list[Fault]) -> Iterator[tuple[Place, T]]:
    """The good rows of a JSON Lines file or a JSON array. The bad ones add to `faults`."""
    text = read_text(file)
    if text.lstrip().startswith("["):
        rows = [(Place(file, (i,)), row) for i, row in enumerate(_decode_json(file, text, 1))]
    else:
        lines = enumerate(text.split("\n"), start=1)
        rows = [(Place(file, line=number), line) for number, line in lines if line.strip()]
    bad_rows = 0
    for place, row in rows:
        if bad_rows == MOST_BAD_ROWS:
            problem = f"reading stopped after {bad_rows} bad rows. Is it the right kind of file?"
            faults.append(Fault(file, 1, "", problem))
            return
        try:
            value = _decode_json(file, row, place.line) if place.line else row
            yield place, place.parse(schema, value)
        except InvalidDataError as error:
            faults.extend(error.faults)
            bad_rows += 1


def read_json_rows(file: Path, faults: list[Fault]) -> Iterator[tuple[Place, Any]]:
    """As `read_lines_as` for rows of any shape. One indented object counts as a row too."""
    text = read_text(file)
    if re.match(r"\s*\{[ \t]*\n", text):
        return iter([(Place(file), _decode_json(file, text, first_line=1))])
    return read_lines_as(object, file, faults)


def _decode_json(file: Path, text: str, first_line: int) -> Any:
    def refuse_repeats(items: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in items:
            if key in mapping:
                raise InvalidDataError([Fault(file, first_line, key, "the key is given twice")])
            mapping[key] = value
        return mapping

    try:
        value = json.loads(text, object_pairs_hook=refuse_repeats)
        check_json(value)
    except json.JSONDecodeError as error:
        raise _fault(file, first_line + error.lineno - 1, f"invalid JSON: {error.msg}") from None
    except RecursionError:
        raise _fault(file, first_line, f"is nested more than {MAX_DEPTH} deep") from None
    except ValueError as error:
        raise _fault(file, first_line, f"invalid JSON: {error}") from None
    return value


def check_json(value: object, depth: int = 1) -> None:
    """Raise if a value is nested too deep, or has a text that no file can hold."""
    if isinstance(value, str) and not value.isascii() and _SURROGATE.search(value):
        raise ValueError("a string holds half of a surrogate pair")
    if isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise RecursionError
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            check_json(item, depth + 1)


def _respell(value: Any, detail: Mapping[str, Any]) -> bool:
    """Mend, in place, a key or a fixed value that only its spelling makes wrong."""

    def plain(name: str) -> str:
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name.strip())
        return re.sub(r"[ -]", "_", words).lower()

    with suppress(LookupError, TypeError, ValueError, AttributeError):
        *parents, last = detail["loc"]
        for key in parents:
            value = value[key]
        if detail["type"] == "extra_forbidden" and plain(last) not in value:
            value[plain(last)] = value.pop(last)
            return True
        if detail["type"] == "literal_error" and plain(value[last]) != value[last]:
            value[last] = plain(value[last])
            return True
    return False


def _fault(file: Path, line: int, message: str) -> InvalidDataError:
    return InvalidDataError([Fault(file, line, "", message)])


@cache
def _adapter(schema: Any) -> TypeAdapter[Any]:
    return TypeAdapter(schema)


def _explain(detail: Mapping[str, Any]) -> str:
    plain = {
        "missing": "is required",
        "extra_forbidden": "is not a known field, or is given twice",
        "model_type": "should be a mapping of fields",
        "tuple_type": "should be a list",
    }
    message: str = detail["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return plain.get(detail["type"], message)
