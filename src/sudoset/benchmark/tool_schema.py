"""A tool's JSON Schema, in any draft: checking calls against it, and finding its parts."""

import copy
import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

import regress
from jsonschema import (
    Draft4Validator,
    Draft7Validator,
    Draft202012Validator,
    SchemaError,
    ValidationError,
    validators,
)
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import specification_with

from sudoset.authorization.arguments import EACH, steps_of

Json = dict[str, Any]

UNIONS = ("anyOf", "oneOf")


class ToolSchema:
    """The schema of a tool's arguments. Raises ValueError if it is none."""

    def __init__(self, parameters: Json) -> None:
        draft = _draft_of(json.dumps(parameters))
        # Without `$schema`, a reference to the root keeps to our handling of patterns.
        self.root = copy.deepcopy({k: v for k, v in parameters.items() if k != "$schema"})
        self._resource = specification_with(draft.ID_OF(draft.META_SCHEMA)).create_resource(
            self.root
        )
        # With a registry of its own, it fetches no schema from a file or the network.
        self._resolver = Registry().resolver_with_root(self._resource)
        self._validator = _with_ecmascript_patterns(draft)(self.root, registry=Registry())
        self._found: dict[str, Json | None] = {}
        for part in self.parts():
            self._check(part)
        if self.fields().get("type", "object") != "object":
            raise ValueError("must be a JSON Schema with `type: object`")

    def problems(self, value: object) -> list[str]:
        return [error.message for error in self._validator.iter_errors(value)]

    def fits(self, value: object, part: Json) -> bool:
        return bool(self._validator.evolve(schema=part).is_valid(value))

    def parts(self) -> list[Json]:
        """The root, and every schema inside it."""
        return list(_parts(self._resource))

    def fields(self) -> Json:
        """The simplified root, with its `properties` and what is `required`."""
        return self.simplified(self.root)

    def at(self, path: str) -> Json | None:
        """The simplified schema of the argument at a path, or None if there is no such argument."""
        if path not in self._found:
            self._found[path] = self._find(path)
        return self._found[path]

    def _find(self, path: str) -> Json | None:
        found = self.fields()
        for step in self.steps(path):
            inner = found.get("items") if step == EACH else found.get("properties", {}).get(step)
            if inner is None:
                return None
            found = self.simplified(inner)
        return found

    def steps(self, path: str) -> list[str]:
        """The steps of a path. An argument whose own name has a dot is one step."""
        return [path] if path in self.root.get("properties", {}) else steps_of(path)

    def is_required(self, path: str) -> bool:
        """Whether a valid call must give a value at this path."""
        found = self.fields()
        for step in self.steps(path):
            if step != EACH and step not in found.get("required", ()):
                return False
            inner = found.get("items") if step == EACH else found.get("properties", {}).get(step)
            if inner is not None and self.fits(None, inner):
                return False
            found = self.simplified(inner)
        return True

    def referred_to(self, reference: str) -> Any:
        """The part that a `$ref` stands for."""
        return self._resolver.lookup(reference).contents

    def simplified(self, part: Any, followed: tuple[str, ...] = ()) -> Json:
        """A part with its reference followed, its unions merged and no null among its types.

        It describes what the part allows, and is no exact check.
        """
        if not isinstance(part, dict):
            return {}
        own = {key: value for key, value in part.items() if key not in ("$ref", "allOf", *UNIONS)}
        if isinstance(own.get("type"), list):
            own["type"] = next((kind for kind in own["type"] if kind != "null"), "null")
        pieces = [self.simplified(piece, followed) for piece in part.get("allOf", ())]
        if "$ref" in part and part["$ref"] not in followed:
            target = self.referred_to(part["$ref"])
            pieces.append(self.simplified(target, (*followed, part["$ref"])))
        for union in UNIONS:
            branches = [self.simplified(branch, followed) for branch in part.get(union, ())]
            pieces.append(_any_of([branch for branch in branches if branch.get("type") != "null"]))
        return _all_of([own, *pieces])

    def _check(self, part: Json) -> None:
        for reference in filter(None, map(part.get, ("$ref", "$dynamicRef"))):
            try:
                self._resolver.lookup(reference)
            except Unresolvable:
                raise ValueError(f"refers to {reference}, which is not inside it") from None
        for pattern in (part.get("pattern", ""), *part.get("patternProperties", ())):
            _search(pattern)


@cache
def _draft_of(text: str) -> Any:
    """The first draft that a schema is valid in. Many name none, and some name the wrong one."""
    parameters = json.loads(text)
    declared = validators.validator_for(parameters, default=Draft202012Validator)
    drafts: list[Any] = [declared, Draft202012Validator, Draft7Validator, Draft4Validator]
    problems = []
    for draft in drafts:
        try:
            # Without the check of formats, which would read patterns as Python's.
            draft.check_schema(parameters, format_checker=None)
            return draft
        except SchemaError as error:
            problems.append(error.message)
    raise ValueError(f"not a JSON Schema: {problems[0]}")


def _parts(resource: Resource[Any]) -> Iterator[Json]:
    if isinstance(resource.contents, dict):
        yield resource.contents
        for inner in resource.subresources():
            yield from _parts(inner)


def _all_of(pieces: list[Json]) -> Json:
    merged: Json = {}
    for piece in pieces:
        for key, value in piece.items():
            if key == "properties":
                earlier = merged.get(key, {})
                merged[key] = earlier | {k: v for k, v in value.items() if not earlier.get(k)}
            elif key == "required":
                merged[key] = list(dict.fromkeys([*merged.get(key, ()), *value]))
            else:
                merged.setdefault(key, value)
    return merged


def _any_of(branches: list[Json]) -> Json:
    merged = _all_of(branches)
    if len(branches) < 2:
        return merged
    if all("const" in branch or "enum" in branch for branch in branches):
        merged["enum"] = [v for branch in branches for v in branch.get("enum") or [branch["const"]]]
        merged.pop("const", None)
    if "required" in merged:
        merged["required"] = [
            name
            for name in merged["required"]
            if all(name in branch.get("required", ()) for branch in branches)
        ]
    for name, first in merged.get("properties", {}).items():
        given = [b["properties"][name] for b in branches if name in b.get("properties", {})]
        if others := [schema for schema in given if schema != first]:
            merged["properties"][name] = {"anyOf": [first, *others]}
    return merged


@cache
def _search(pattern: str) -> Callable[[str], object]:
    """A search for an ECMAScript pattern, or for one in Python's dialect, as pydantic writes."""
    with suppress(regress.RegressError):
        return regress.Regex(pattern, "u").find
    with suppress(re.error):
        return re.compile(pattern).search
    try:
        return regress.Regex(pattern).find
    except regress.RegressError as error:
        raise ValueError(f"{pattern} is not a regular expression: {error}") from None


@cache
def _with_ecmascript_patterns(draft: Any) -> Any:
    def pattern(validator: Any, wanted: str, value: Any, _: Json) -> Iterator[ValidationError]:
        if isinstance(value, str) and not _search(wanted)(value):
            yield ValidationError(f"{value!r} does not match {wanted!r}")

    def by_pattern(validator: Any, parts: Json, value: Any, _: Json) -> Iterator[ValidationError]:
        for wanted, part in parts.items():
            for key in filter(_search(wanted), value if isinstance(value, Mapping) else ()):
                yield from validator.descend(value[key], part, path=key)

    def others(validator: Any, part: Any, value: Any, schema: Json) -> Iterator[ValidationError]:
        if isinstance(value, Mapping):
            searches = [_search(wanted) for wanted in schema.get("patternProperties", ())]
            rest = {k: v for k, v in value.items() if not any(search(k) for search in searches)}
            named = {"properties": schema.get("properties", {})}
            yield from draft.VALIDATORS["additionalProperties"](validator, part, rest, named)

    keywords = {"pattern": pattern, "patternProperties": by_pattern, "additionalProperties": others}
    return validators.extend(draft, keywords)  # type: ignore[no-untyped-call]
