"""YAML as plain data: no surprising types, no code, and no expansion without limit."""

import math
import re
from collections.abc import Hashable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any

import yaml

MAX_DEPTH = 50
MAX_EXPANDED_CHARACTERS = 64_000_000

_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SafeDumper: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_FLOAT = "tag:yaml.org,2002:float"


class _Loader(_SafeLoader):  # type: ignore[misc]
    """Leaves `no`, `10:30`, `007` and dates as text, and refuses a repeated key."""

    yaml_implicit_resolvers: dict[str, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, Hashable):
                if key.value in seen:
                    raise _refusal(f"the key {key.value!r} is given twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern in {
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "-?(0|[1-9][0-9]{0,30})",
    "float": r"-?(0|[1-9][0-9]*)\.[0-9]+",
    "null": "~|null|Null|NULL|",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


class _Dumper(_SafeDumper):  # type: ignore[misc]
    """Writes only what `_Loader` reads back the same."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_plain_float(self, number: float) -> Any:
        if not math.isfinite(number):
            return self.represent_none(None)
        digits = f"{Decimal(repr(number)):f}"
        return self.represent_scalar(_FLOAT, digits if "." in digits else f"{digits}.0")


_Dumper.add_representer(float, _Dumper.represent_plain_float)


def dump_yaml(value: object, *, compact: bool = False) -> str:
    """Plain data as YAML. `compact` puts each innermost list and mapping on one line."""
    text: str = yaml.dump(
        value,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None if compact else False,
        width=100,
    )
    return text


def load_yaml(text: str) -> Any:
    _check_limits(text)
    return yaml.load(text, _Loader)


def line_of(text: str, keys: tuple[str | int, ...]) -> int:
    """The line of the deepest of `keys` that a YAML or JSON text has."""
    node, line = _outline(text), 0
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            children = {str(name.value).lower(): (name, value) for name, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            children = {str(index): (item, item) for index, item in enumerate(node.value)}
        else:
            break
        if str(key).lower() not in children:
            break
        start, node = children[str(key).lower()]
        line = start.start_mark.line
    return line + 1


@dataclass
class _OpenCollection:
    """A list or mapping whose end has not been reached yet."""

    anchor: str | None
    size_at_start: int
    tallest_child: int = 0


def _check_limits(text: str) -> None:
    """Raise if the text has tags, or is too deep or too large with its aliases expanded.

    It is measured on the stream of events, before anything is built or expanded.
    """
    size = 0
    anchors: dict[str, tuple[int, int]] = {}  # The size and height of what each one names.
    opened: list[_OpenCollection] = []
    for event in yaml.parse(text, _Loader):
        if getattr(event, "tag", None) not in (None, "!", "tag:yaml.org,2002:str"):
            raise _refusal("tags are not allowed", event.start_mark)
        start, height, anchor = size, 0, getattr(event, "anchor", None)
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append(_OpenCollection(anchor, size))
            size, anchor = size + 32, None
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = opened.pop()
            anchor, start = closed.anchor, closed.size_at_start
            height = closed.tallest_child + 1
        elif isinstance(event, yaml.AliasEvent):
            if anchor not in anchors:
                raise _refusal(f"*{anchor} refers to nothing that is complete", event.start_mark)
            copied, height = anchors[anchor]
            anchor = None
            size += copied
        elif isinstance(event, yaml.ScalarEvent):
            size += 32 + len(event.value)
        if anchor:
            anchors[anchor] = size - start, height
        if opened:
            opened[-1].tallest_child = max(opened[-1].tallest_child, height)
        if len(opened) + height > MAX_DEPTH:
            raise _refusal(f"it is nested more than {MAX_DEPTH} deep", event.start_mark)
        if size > MAX_EXPANDED_CHARACTERS:
            raise _refusal("it is over 64 MB with its aliases expanded", event.start_mark)


def _refusal(problem: str, mark: Any) -> yaml.YAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


@lru_cache(maxsize=8)
def _outline(text: str) -> yaml.Node | None:
    try:
        node: yaml.Node | None = yaml.compose(text.replace("\t", " "), _Loader)
    except yaml.YAMLError:
        return None
    return node
