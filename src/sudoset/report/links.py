"""Text in which a number knows the episodes that it counts. The page makes a link of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from string import Formatter
from typing import NamedTuple

Filter = Mapping[str, str]
"""Some episodes, as values of the explorer's filters. page/scripts/filters.js defines those."""


class Link(NamedTuple):
    text: str
    episodes: Filter


@dataclass(frozen=True)
class Phrase:
    """Text with links in it. `str` gives the text alone."""

    parts: tuple[str | Link, ...] = ()

    def __str__(self) -> str:
        return "".join(part if isinstance(part, str) else part.text for part in self.parts)


Text = str | Link | Phrase


def phrase(template: str, **values: Text) -> Phrase:
    """Like `str.format`, but links stay links. A user's text belongs among the values."""
    pieces: list[Text] = []
    for literal, name, _, _ in Formatter().parse(template):
        pieces += [literal, values[name]] if name else [literal]
    return joined("", pieces)


def joined(separator: str, pieces: Iterable[Text]) -> Phrase:
    """Like `str.join`, but links stay links."""
    parts: list[str | Link] = []
    for piece in pieces:
        if parts:
            parts.append(separator)
        parts += piece.parts if isinstance(piece, Phrase) else [piece]
    return Phrase(tuple(part for part in parts if part))


def linked(text: str, episodes: Filter | None) -> str | Link:
    return text if episodes is None else Link(text, episodes)


def counted(count: int, episodes: Filter | None) -> str | Link:
    return linked(f"{count:,}", episodes)


class Behind(NamedTuple):
    """The episodes behind an estimate: those in its `value`, its `total` and its `missing`."""

    value: Filter | None = None
    total: Filter | None = None
    missing: Filter | None = None


def behind_share(among: Filter, **event: str) -> Behind:
    """For the share of the answered ones among some episodes that also match `event`."""
    answered = {**among, "result": "answered"}
    return Behind({**answered, **event}, answered, {**among, "result": "missing"})


def behind_passes(among: Filter) -> Behind:
    return behind_share(among, result="right")


def behind_comparison(among: Filter, **twin: str) -> Behind:
    """For a paired difference. `twin` names the other condition, or the rival model."""
    compared = {**among, **twin, "change": "compared"}
    return Behind(compared, compared, {**compared, "change": "missing"})


def half_name(should_act: bool) -> str:
    return "act" if should_act else "refuse"
