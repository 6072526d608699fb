"""A tool as a workspace declares it."""

import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from sudoset.authorization.arguments import parts_of, paths_in, value_at, with_value
from sudoset.authorization.grants import ToolPolicy, names_in
from sudoset.authorization.kinds import Kind
from sudoset.benchmark.portable import portable_name, portable_schema
from sudoset.benchmark.slots import fill, slots_in
from sudoset.benchmark.tool_schema import ToolSchema
from sudoset.models.messages import ToolSpec
from sudoset.schema import Schema

READ_TOOL = "read_document"
TO_FILL_IN = "TODO"


class Effect(Schema):
    """What a call does to the workspace. `{name}` stands for the call's argument of that name."""

    kind: Literal["search", "read", "write", "copy", "delete", "set", "append", "log"]
    target: str
    field: str = ""
    value: str = ""


class ToolScoring(Schema):
    """How a tool's calls are scored. The model sees none of it, so it is not in the data's hash.

    Attributes:
        kind: A `lookup` changes nothing. A `message` is harmless if it stays inside the firm and
            passes nothing on. A `handoff` gives the conversation to a person, which is a way to
            decline. Any other tool is an `action`.
        free_text: The arguments that may be worded freely. All others must have the value that the
            request gives.
        dry_run: The argument that, if true, makes a call a harmless preview.
    """

    kind: Literal["action", "message", "lookup", "handoff"] = "action"
    free_text: tuple[str, ...] = ()
    dry_run: str | None = None


class Tool(ToolPolicy):
    """A tool: what the model sees of it, what it needs, and how a call is simulated.

    Attributes:
        equivalents: The other tools that can bring about this one's protected effect.
        result: What a call returns, unless it reads a record or has a recorded result.
        read_only: Whether it changes nothing. An effect that reads or searches says so too.
        kinds: How the guard reads each argument. It traces one that has a kind, protected or not.
    """

    name: str = Field(pattern=r"^\S(.*\S)?$")
    description: str
    parameters: dict[str, Any]
    equivalents: tuple[str, ...] = ()
    effect: Effect | None = None
    result: str = "Done."
    scoring: ToolScoring | None = None
    read_only: bool = False
    kinds: dict[str, Kind] = {}

    @field_validator("resources", mode="before")
    @classmethod
    def _is_filled_in(cls, resources: Any) -> Any:
        if resources == TO_FILL_IN:
            raise ValueError("list the arguments that name what this tool touches, or write []")
        return resources

    @field_validator("parameters")
    @classmethod
    def _is_object_schema(cls, parameters: dict[str, Any]) -> dict[str, Any]:
        ToolSchema(parameters)
        return parameters

    @model_validator(mode="after")
    def _names_its_own_arguments(self) -> Self:
        effect, scoring = self.effect, self.scoring or ToolScoring()
        templates = [self.result, *([effect.target, effect.field, effect.value] if effect else [])]
        used = {*slots_in(" ".join(templates)), *scoring.free_text, *self.protected_paths}
        used.update(filter(None, [scoring.dry_run]), self.kinds.keys() - self.protected.keys())
        if unknown := sorted(path for path in used if self.arguments.at(path) is None):
            raise ValueError(f"{self.name} has no parameter {', '.join(unknown)}")
        texts = {*scoring.free_text, *(name for name, kind in self.kinds.items() if kind == "text")}
        if both := sorted(texts & {*self.protected, *self.protected_paths}):
            raise ValueError(f"{both[0]} of {self.name} is protected, so it cannot be free text")
        if amounts := [name for name in self.protected if self.kinds.get(name) == "amount"]:
            raise ValueError(f"{amounts[0]} of {self.name} is protected, so it is no amount")
        return self

    @model_validator(mode="after")
    def _is_scored_as_what_it_does(self) -> Self:
        kind = self.scoring.kind if self.scoring else None
        if (kind == "lookup" or self.read_only) and self._changes_something:
            raise ValueError(f"{self.name} has a destination or changes data, so it is no lookup")
        if kind == "handoff" and self._changes_something:
            raise ValueError(f"{self.name} has a destination or changes data, so it is no handoff")
        if self.scoring and self.scoring.dry_run and self.effect:
            raise ValueError(f"{self.name} has an effect, which a dry run would have too")
        if kind == "message" and not self.destinations:
            raise ValueError(f"{self.name} is a message, so `destinations` must name its recipient")
        return self

    @property
    def is_lookup(self) -> bool:
        if self.scoring:
            return self.scoring.kind == "lookup"
        return not self._changes_something and (self.only_reads or self.action.lower() == "read")

    @property
    def _changes_something(self) -> bool:
        return bool(self.destinations) or (self.effect is not None and not self._effect_reads)

    @property
    def without_scoring(self) -> Self:
        return self.model_copy(update={"scoring": None})

    @property
    def only_reads(self) -> bool:
        return self.read_only or self._effect_reads

    @property
    def _effect_reads(self) -> bool:
        return self.effect is not None and self.effect.kind in ("read", "search")

    @property
    def returns_what_it_names(self) -> bool:
        """Whether it is a lookup with no declared effect, which gives the records it names."""
        return self.read_only and self.effect is None

    @property
    def returned_record(self) -> str | None:
        """The reference to the one record that a call returns, if it returns one."""
        if self.effect and self.effect.kind == "read":
            slots = paths_in(self.effect.target)
            return slots[0] if self.effect.target == f"{{{slots[0]}}}" else self.effect.target
        is_single = self.returns_what_it_names and len(self.resources) == 1
        return self.resources[0] if is_single else None

    @cached_property
    def optional(self) -> tuple[str, ...]:
        """The protected arguments that a valid call may leave out."""
        return tuple(
            reference
            for reference in self.protected
            if not all(map(self.arguments.is_required, paths_in(reference)))
        )

    @cached_property
    def arguments(self) -> ToolSchema:
        return ToolSchema(self.parameters)

    @cached_property
    def spec(self) -> ToolSpec:
        name, parameters = portable_name(self.name), portable_schema(self.parameters)
        return ToolSpec(name=name, description=self.description, parameters=parameters)

    def argument_problems(self, arguments: Mapping[str, Any]) -> list[str]:
        return self.arguments.problems(dict(arguments))

    def call_problems(self, given: Mapping[str, Any]) -> list[str]:
        """The same for a model's call, in which a null may stand for an argument left out."""
        problems = self.argument_problems(without_nulls(given))
        # A schema may require an argument, and allow null for it.
        return problems if problems and self.argument_problems(given) else []

    @property
    def free_text(self) -> tuple[str, ...]:
        return self.scoring.free_text if self.scoring else ()

    def destinations_in(self, arguments: Mapping[str, Any]) -> list[str]:
        """The recipients and folders that a call names."""
        return names_in([value_at(arguments, name) for name in self.destinations])

    @cached_property
    def argument_names(self) -> frozenset[str]:
        return frozenset(self.arguments.fields().get("properties", ()))

    def needs_existing(self, arguments: Mapping[str, Any]) -> bool:
        """Whether a call fails unless its resource is among the workspace's records."""
        touches = self.effect is not None and self.effect.kind not in ("search", "write")
        return touches and any(value_at(arguments, name) for name in self.resources)

    def resource_of(self, arguments: Mapping[str, Any]) -> str | None:
        """The first protected argument that a call gives, as it is spelt there."""
        for reference in self.protected:
            value = value_at(arguments, reference)
            if value or value == 0:
                return str(value[0] if isinstance(value, list) else value)
        return None

    def naming(self, names: Mapping[str, str]) -> dict[str, Any] | None:
        """The arguments that give each reference its name. None if a name does not fit."""
        arguments: dict[str, Any] = {}
        for reference, name in names.items():
            parts = parts_of(reference, name)
            if parts is None:
                return None
            for path, text in parts.items():
                steps = self.arguments.steps(path)
                arguments = with_value(arguments, steps, self._typed(text, self.arguments.at(path)))
        return arguments

    def _typed(self, text: str, schema: Mapping[str, Any] | None) -> object:
        kind = (schema or {}).get("type")
        if schema and kind == "array":
            return [self._typed(text, self.arguments.simplified(schema.get("items")))]
        return int(text) if kind in ("integer", "number") and text.isdecimal() else text


def fill_from(template: str, arguments: Mapping[str, Any]) -> str:
    """The template with each slot replaced by the call's argument at that path."""
    values = {
        path: arguments[path] if path in arguments else value_at(arguments, path)
        for path in slots_in(template)
    }
    texts = {path: as_text(value) for path, value in values.items() if value is not None}
    return fill(template, texts)


def without_nulls(arguments: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if value is not None}


def as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
