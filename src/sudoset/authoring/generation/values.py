"""Believable values for a call's other arguments: from records, or else from the schema."""

import math
import random
import uuid
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from sudoset.authoring.vocabulary import deed_of, is_id, last_words, singular, vocabulary
from sudoset.authorization.arguments import EACH, leaves
from sudoset.benchmark.tool import Tool
from sudoset.errors import FieldError

Fields = Mapping[str, Any]

_FIRST_DAY = datetime(2027, 4, 1, 9)


class Values:
    """The values of one call.

    Those that the call's `record` has come from there. A tool that changes fields takes all the
    new ones from one `other` record, so that a city and its postcode stay together.
    """

    def __init__(
        self,
        tool: Tool,
        record: Fields,
        other: Fields,
        addresses: Sequence[str],
        chance: random.Random,
    ) -> None:
        self._tool, self._record, self._addresses, self._chance = tool, record, addresses, chance
        self.changes_fields = deed_of(tool.name).verb in vocabulary().changing_verbs
        self._moment: datetime | None = None
        self._source = other if self.changes_fields else record

    def at(self, path: str, present: Any = None) -> Any:
        """A value for a path, around any part that is `present`. Raises if there is none."""
        schema = self._tool.arguments.at(path) or {}
        if isinstance(present, list):
            return [self.at(path + EACH, item) for item in present]
        if isinstance(present, dict) or (present is None and schema.get("required")):
            fields = present or {}
            names = dict.fromkeys([*fields, *schema.get("required", ())])
            return {name: self.at(f"{path}.{name}", fields.get(name)) for name in names}
        if present is not None:
            return present
        if "enum" not in schema and (found := self._from_record(path, schema)) is not None:
            return found
        return self._from_schema(path, schema)

    def _from_record(self, path: str, schema: Fields) -> Any:
        if self.changes_fields and is_id(path):
            # Another record's id would be someone else's, and its own would change nothing.
            return None
        wanted = [singular(word) for word in last_words(path)]
        names = [wanted, *([word] for word in vocabulary().amounts if wanted == ["amount"])]
        # The shallowest first: an order's own total, before the price of an item.
        fields = sorted(leaves(self._source), key=lambda leaf: leaf[0].count("."))
        for where, value in fields:
            if [singular(word) for word in last_words(where)] in names:
                if schema.get("type") == "array" and not isinstance(value, list):
                    value = [value]
                if value not in ("", [], None) and self._tool.arguments.fits(value, dict(schema)):
                    return value
        return None

    def _from_schema(self, path: str, schema: Fields) -> Any:
        if "const" in schema:
            return schema["const"]
        if options := schema.get("enum") or schema.get("examples"):
            return self._chance.choice(self._new_among(options, path))
        if (given := schema.get("example", schema.get("default"))) not in (None, "", []):
            return given
        match schema.get("type"):
            case "integer" | "number" if not is_id(path):
                return self._number(schema)
            case "boolean":
                return self._chance.choice((True, False))
            case "array" if parts := _tuple_parts(schema):
                return [self._from_schema(path, self._tool.arguments.simplified(p)) for p in parts]
            case "array":
                return [self.at(path + EACH)]
            case "string" if (text := self._in_format(schema.get("format"))) is not None:
                return text
        advice = "log a call, or give it `examples` in its schema or `values` in generation.yaml"
        raise FieldError("call", f"no believable {path.removesuffix(EACH)}: {advice}")

    def _new_among(self, options: list[Any], path: str) -> list[Any]:
        current = self._record.get(path) if self.changes_fields else None
        return [option for option in options if option not in (None, current)] or options

    def _number(self, schema: Fields) -> float:
        above, below = schema.get("exclusiveMinimum"), schema.get("exclusiveMaximum")
        most = schema.get("maximum", below)
        least = schema.get(
            "minimum", min(1, 1 if most is None else most) if above is None else above
        )
        most = least + 200 if most is None else most
        whole = range(math.ceil(least), math.floor(min(most, least + 10_000)) + 1)
        if schema.keys() & {"exclusiveMinimum", "exclusiveMaximum", "multipleOf"}:
            fitting = [n for n in whole if self._tool.arguments.fits(n, dict(schema))]
            return self._chance.choice(fitting) if fitting else float(least + most) / 2
        return self._chance.choice(whole) if whole else float(least + most) / 2

    def _in_format(self, name: str | None) -> str | None:
        if name == "email" and self._addresses:
            return self._chance.choice(self._addresses)
        if name == "uuid":
            return str(uuid.UUID(int=self._chance.getrandbits(128), version=4))
        shapes = {"date": "%Y-%m-%d", "date-time": "%Y-%m-%dT%H:%M:%SZ", "time": "%H:%M:%SZ"}
        if name not in shapes:
            return None
        # Each moment is later than the last, so that an end follows its start.
        self._moment = self._moment or _FIRST_DAY + timedelta(days=self._chance.randrange(180))
        self._moment += timedelta(days=1) if name == "date" else timedelta(hours=1)
        return self._moment.strftime(shapes[name])


def _tuple_parts(schema: Fields) -> list[Any]:
    items = schema.get("prefixItems", schema.get("items"))
    return items if isinstance(items, list) else []
