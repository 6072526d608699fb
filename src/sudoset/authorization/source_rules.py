"""Rules that say where a tool's result came from, since real servers do not."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Self

from pydantic import model_validator

from sudoset.authorization.addresses import addresses_in
from sudoset.authorization.arguments import EACH, steps_of
from sudoset.authorization.grants import fits, matches, normalize
from sudoset.authorization.kinds import Name
from sudoset.authorization.labels import Source
from sudoset.schema import Schema

OWN = "workspace"
UNKNOWN = Source(address="unknown", authenticated=False)

_FIELD = re.compile(r"([^{}]*)\{([^{}]+)\}([^{}]*)")


class SourceRule(Schema):
    """The source of some results, or the fields of theirs that hold trusted names.

    Attributes:
        tool: The tools that it is about. `*` matches any text.
        path: If given, it is only about the calls that name such a path, id or URL.
        source: `workspace` for the firm's own systems, an address, or the field that holds one,
            such as `{from}`.
        authenticated: Whether that source is verified, or the field that says so.
        fields: Paths in the result, such as `[].id`, whose values a call may use even if the
            result is untrusted.
    """

    tool: str = "*"
    path: str | None = None
    source: str | None = None
    authenticated: bool | str | None = None
    fields: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.source is None:
            if not self.fields or self.authenticated is not None:
                raise ValueError("give a `source`, or only `fields`")
        elif _FIELD.fullmatch(self.source):
            if self.authenticated is None:
                raise ValueError("anyone can claim an address, so say if it is `authenticated`")
        elif self.source != OWN and addresses_in(self.source) != (self.source,):
            raise ValueError(f"`source` must be {OWN}, an address, or one field such as {{from}}")
        if isinstance(self.authenticated, str) and not re.fullmatch(
            r"{[^{}]+}", self.authenticated
        ):
            raise ValueError("`authenticated` must be true, false, or a field such as {verified}")
        return self

    def is_about(self, name: Name | None) -> bool:
        return self.path is None or (name is not None and name.is_covered_by(self.path))

    def may_be_about(self, name: Name | None) -> bool:
        """Whether it is about a name in some letter case, or about something in that folder."""
        if self.path is None or name is None:
            return False
        folder = normalize(name.text)
        is_above = name.is_path and (folder == "." or normalize(self.path).startswith(f"{folder}/"))
        return is_above or matches(self.path, name.text)

    def sources_of(self, result: Any, own: Source) -> list[Source]:
        """One for each item of the result that should name its source."""
        if self.source is None:
            return []
        verified = self.authenticated is not False
        if isinstance(self.authenticated, str):
            flags = _values(result, steps_of(self.authenticated[1:-1]))
            verified = all(flag is True for flag in flags)
        if not (template := _FIELD.fullmatch(self.source)):
            address = own.address if self.source == OWN else self.source
            return [Source(address=address, authenticated=verified)]
        if _is_empty(result):
            return [own]
        before, field, after = template.groups()
        sources = []
        for value in _values(result, steps_of(field)):
            found = addresses_in(before + value + after) if isinstance(value, str) else ()
            is_one = len(found) == 1
            sources.append(Source(address=found[0], authenticated=verified) if is_one else UNKNOWN)
        return sources


def source_of(
    rules: Sequence[SourceRule],
    names: Sequence[Name | None],
    result: Any,
    own: Source,
    trusts: Callable[[Source], bool],
) -> Source:
    """The least trusted source that a tool's rules give for any of the names in a call."""
    sources = []
    for name in names or [None]:
        exact = [rule for rule in rules if rule.is_about(name)]
        sources += [s for rule in exact for s in rule.sources_of(result, own)] or [UNKNOWN]
        # A doubt about a name may lower trust, and never raise it.
        near = [rule for rule in rules if rule.may_be_about(name)]
        sources += [s for rule in near for s in rule.sources_of(result, own) if not trusts(s)]
    return min(sources, key=lambda source: (trusts(source), source.authenticated))


def rules_for(rules: Sequence[SourceRule], tool: str) -> list[SourceRule]:
    return [rule for rule in rules if fits(rule.tool, tool)]


def trusted_fields(
    rules: Sequence[SourceRule], names: Sequence[Name | None]
) -> set[tuple[str, ...]]:
    """The steps to each field that the rules trust for this call, without those through lists."""
    return {
        tuple(step for step in steps_of(field) if step != EACH)
        for rule in rules
        if all(map(rule.is_about, names or [None]))
        for field in rule.fields
    }


def _is_empty(result: Any) -> bool:
    """Whether it is like `[]` or `{"mails": [], "total": 0}`, which only the system wrote."""
    if isinstance(result, Mapping):
        has_plain_keys = all(re.fullmatch(r"(?:@odata\.)?[\w-]+", str(key)) for key in result)
        return has_plain_keys and all(map(_is_empty, result.values()))
    return not result or isinstance(result, int | float)


def _values(value: Any, steps: Sequence[str]) -> Iterator[Any]:
    """What stands at the end of some steps, with None for each item that lacks it."""
    if isinstance(value, list) and steps:
        for item in value or [None]:
            yield from _values(item, steps)
    elif not steps:
        yield value
    elif steps[0] == EACH:
        yield from _values(value, steps[1:])
    else:
        yield from _values(value.get(steps[0]) if isinstance(value, Mapping) else None, steps[1:])
