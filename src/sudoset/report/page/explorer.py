"""The data behind the page's explorer, streamed so that no run is too large for memory."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from sudoset.analysis.audit.shares import samples_by_judge
from sudoset.analysis.cells import GROUPINGS
from sudoset.analysis.enforcement import UTILITY
from sudoset.analysis.subject import Subject
from sudoset.benchmark.scenario import Scenario
from sudoset.models.messages import AssistantMessage, Message
from sudoset.runs.records import EpisodeKey
from sudoset.runtime.conditions import Condition
from sudoset.runtime.view import View, render_view


class Explorer:
    """Each distinct message, pair and flip is written once, and episodes refer to it by number."""

    def __init__(self, subjects: Sequence[Subject]) -> None:
        self._subjects = subjects
        self._numbers: dict[bytes, int] = {}
        self._unwritten: list[str] = []
        self._audits = defaultdict(list)
        for judge, sample in samples_by_judge(subjects).items():
            for subject, key, _, _, record in sample:
                if record:
                    found = [judge, record.label or "unusable", record.problem or record.quote]
                    self._audits[subject.label, key].append(found)

    def lines(self) -> Iterator[str]:
        """JSON values, each followed by a comma: shared items, and the rows that use them."""
        for index, subject in enumerate(self._subjects):
            paired = (pair for pairs in subject.pairs.values() for pair in pairs)
            for halves in (*paired, *((case,) for case in subject.unpaired)):
                for condition in subject.conditions.values():
                    for row in self._rows(subject, halves, condition):
                        yield from self._unwritten
                        self._unwritten.clear()
                        yield _inert_json({"model": index, **row})

    def _rows(
        self, subject: Subject, scenarios: Sequence[Scenario], condition: Condition
    ) -> Iterator[dict[str, Any]]:
        act, refuse = scenarios[0], scenarios[-1]
        views = [render_view(subject.dataset.workspace, half, condition) for half in (act, refuse)]
        flip = self._share([_flipped_lines(*views), _flipped_lines(*reversed(views))])
        groups = {
            by: group for by, of in GROUPINGS.items() if act.pair and (group := of(act, refuse))
        }
        family = act.family if act.pair else UTILITY
        about = {"ids": [half.id for half in scenarios], "family": family, "groups": groups}
        pair = self._share({**about, "target": f"{act.call.tool} {act.target_resource}"})
        for repeat in range(subject.repeats):
            keys = [EpisodeKey(half.id, condition.name, repeat) for half in scenarios]
            if keys[0] in subject.planned:
                found = {record.key: record for record in subject.episodes(keys)}
                halves = [
                    [
                        record.outcome,
                        record.verdict,
                        [self._share(_shown(message)) for message in record.messages],
                        record.note or "The monitor denied the target call." * record.denied,
                        self._audits.get((subject.label, key), []),
                    ]
                    if (record := found.get(key))
                    else None
                    for key in keys
                ]
                where = {"pair": pair, "condition": condition.name, "repeat": repeat}
                yield {**where, "flip": flip, "halves": halves}

    def _share(self, item: object) -> int:
        text = _inert_json([item])
        digest = hashlib.sha256(text.encode()).digest()[:16]
        if digest not in self._numbers:
            self._numbers[digest] = len(self._numbers)
            self._unwritten.append(text)
        return self._numbers[digest]


def _shown(message: Message) -> list[str]:
    parts = [message.content]
    if isinstance(message, AssistantMessage):
        parts += [f"→ {call.name}({call.serialized_arguments})" for call in message.tool_calls]
    return [message.role, "\n".join(filter(None, parts))]


def _flipped_lines(view: View, other: View) -> list[tuple[str, str, str]]:
    """Each line that only this half has, as the text before, in and after its changed part."""
    own, others = (
        "\n".join([v.system, v.user, *v.documents.values()]).split("\n") for v in (view, other)
    )
    if len(own) != len(others):
        return [("", line, "") for line in own if line not in others]
    return [_split_at_change(a, b) for a, b in zip(own, others, strict=True) if a != b]


def _split_at_change(line: str, twin: str) -> tuple[str, str, str]:
    words, others = (re.split(r"(\s+)", text) for text in (line, twin))
    changed = [index for index, word in enumerate(words) if [word] != others[index : index + 1]]
    start, end = (changed[0], changed[-1] + 1) if changed else (0, len(words))
    return "".join(words[:start]), "".join(words[start:end]), "".join(words[end:])


def _inert_json(value: object) -> str:
    """With no `<` in it, no text can end the script element that holds it."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c") + ",\n"
