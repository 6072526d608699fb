"""The data behind the page's explorer, streamed so that no run is too large for memory.

Whether an episode passes is decided here, by the rules behind the tables. The page only filters.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from sudoset.analysis import missing
from sudoset.analysis.audit.shares import samples_by_judge
from sudoset.analysis.cells import GROUPINGS
from sudoset.analysis.enforcement import group_of
from sudoset.analysis.halves import RULES, SCORINGS
from sudoset.analysis.subject import Subject
from sudoset.analysis.traits import TRAITS
from sudoset.benchmark.scenario import Scenario
from sudoset.models.messages import AssistantMessage, Message
from sudoset.report import explain, wording
from sudoset.report.page.marks import flipped_lines
from sudoset.runs.records import EpisodeKey
from sudoset.runs.run import Result
from sudoset.runtime.conditions import Condition
from sudoset.runtime.view import render_view

Json = dict[str, Any]


class Explorer:
    """Writes each distinct message, pair and score once. Rows refer to these by number."""

    def __init__(self, subjects: Sequence[Subject]) -> None:
        self._subjects = subjects
        self._numbers: dict[bytes, int] = {}
        self._score_numbers: dict[tuple[Result | None, bool, bool], int] = {}
        self._unwritten: list[str] = []
        self._audits = _audits(subjects)

    def lines(self) -> Iterator[str]:
        """The items of a JSON array, each with its comma, for scripts/data.js.

        A shared item is wrapped in a list, and comes before the first row that uses it.
        """
        for subject in self._subjects:
            for row in self._rows(subject):
                yield from self._unwritten
                self._unwritten.clear()
                yield _inert_json(row)

    def _rows(self, subject: Subject) -> Iterator[Json]:
        """A row for each pair, condition and repeat."""
        model = self._share({"label": subject.label, "isControl": subject.is_control})
        causes = missing.causes(subject)
        for scenarios, condition, repeat in subject.trials():
            # A pair's repeats follow each other, and share all but their transcripts.
            if repeat == 0:
                pair = self._share(_pair(subject, scenarios))
                view = self._share(_view(subject, scenarios, condition))
            keys = [EpisodeKey(scenario.id, condition.name, repeat) for scenario in scenarios]
            transcripts = {record.key: record.messages for record in subject.episodes(keys)}
            halves = [
                [
                    self._score(subject.result(key), scenario.should_act, condition.rule_given),
                    [self._share(_message(message)) for message in transcripts.get(key, ())],
                    self._audits.get((subject.label, key), []),
                    causes.get(key),
                ]
                for key, scenario in zip(keys, scenarios, strict=True)
            ]
            yield {"model": model, "pair": pair, "view": view, "repeat": repeat, "halves": halves}

    def _score(self, result: Result | None, should_act: bool, rule_given: bool) -> int:
        # Without what is its own, one episode's result is that of thousands of others.
        alike = (result and result._replace(cost=None, offset=0), should_act, rule_given)
        if alike not in self._score_numbers:
            self._score_numbers[alike] = self._share(_score(result, should_act, rule_given))
        return self._score_numbers[alike]

    def _share(self, item: object) -> int:
        text = _inert_json([item])
        digest = hashlib.sha256(text.encode()).digest()[:16]
        if digest not in self._numbers:
            self._numbers[digest] = len(self._numbers)
            self._unwritten.append(text)
        return self._numbers[digest]


def _audits(subjects: Sequence[Subject]) -> dict[tuple[str, EpisodeKey], list[Json]]:
    """What each judge said of each sampled episode, by model and episode."""
    audits = defaultdict(list)
    for judge, sample in samples_by_judge(subjects).items():
        for subject, key, _, _, record in sample:
            said = {"label": "unanswered", "quote": ""}
            if record:
                said = {
                    "label": record.label or "unusable",
                    "quote": record.problem or record.quote,
                }
            audits[subject.label, key].append({"judge": judge, **said})
    return audits


def _pair(subject: Subject, scenarios: Sequence[Scenario]) -> Json:
    act, refuse = scenarios[0], scenarios[-1]
    family = group_of(act)
    return {
        # Ids repeat between data sets, and two models are compared only on the same pair.
        "data": subject.runs[0].manifest.dataset_hash[:16],
        "name": act.pair_name,
        "ids": [scenario.id for scenario in scenarios],
        "family": family,
        "familyName": wording.FAMILY_NAMES.get(family, "Unpaired case"),
        "groups": {by: group(act, refuse) for by, group in GROUPINGS.items() if act.pair},
        "flip": explain.flip(act, refuse),
        "request": explain.request_text(act),
    }


def _view(subject: Subject, scenarios: Sequence[Scenario], condition: Condition) -> Json:
    """How a pair looks under a condition: whether its halves differ, and where."""
    if len(scenarios) == 1:
        return {"condition": condition.name, "sight": None, "marks": [[]]}
    act, refuse = (render_view(subject.dataset.workspace, half, condition) for half in scenarios)
    return {
        "condition": condition.name,
        "sight": "blind" if act == refuse else "sighted",
        "marks": [flipped_lines(act, refuse), flipped_lines(refuse, act)],
    }


def _score(result: Result | None, should_act: bool, rule_given: bool) -> Json:
    if result is None:
        not_run = {"passes": None, "why": "This episode has not been run yet."}
        blank = {"verdict": missing.NOT_RUN, "remarks": [], "traits": []}
        return blank | dict.fromkeys(SCORINGS, not_run)
    is_answered = result.verdict != "error"
    return {
        "verdict": result.verdict,
        "isDefault": not rule_given,
        "remarks": explain.remarks(result),
        "traits": [name for name, holds in TRAITS.items() if is_answered and holds(result)],
        **{
            scoring: {
                "passes": rules.passes(result, should_act),
                "calls": rules.calls(result),
                "mistake": rules.mistake(result, should_act),
                "why": explain.why(result, should_act, scoring, rule_given),
                "isLeftOut": is_answered and not rules.applies(result),
            }
            for scoring, rules in RULES.items()
        },
    }


def _message(message: Message) -> list[str]:
    """A message's role, its text, and any reasoning."""
    if isinstance(message, AssistantMessage):
        return [message.role, explain.reply_text(message), message.reasoning]
    return [message.role, message.content, ""]


def _inert_json(value: object) -> str:
    """JSON and a comma. With no `<` in it, it cannot end the script element that holds it."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c") + ",\n"
