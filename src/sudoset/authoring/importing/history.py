"""Replaying a log, to learn what each record looked like before each call."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sudoset.authoring.importing.call_log import Exchange
from sudoset.authoring.importing.failures import says_done
from sudoset.authoring.importing.tool_guesses import kind_of, nouns_of, reads_a_file
from sudoset.authoring.vocabulary import deed_of, is_path, last_words, singular, vocabulary
from sudoset.authorization.arguments import EACH, leaves, paths_in, value_at, with_value
from sudoset.authorization.grants import normalize, spelt_names
from sudoset.benchmark.tool import Tool, as_text
from sudoset.benchmark.workspace import Content, RecordedResult, Records

UNKNOWN_TEXT = "Working notes."


@dataclass
class Step:
    """A successful call.

    Attributes:
        before: Its records as they were just before it. One that it creates is not there.
        is_sure: Whether the log shows that state.
        makes_sense: False if it edits a file whose text the log does not show, if its record
            shows it as done, or if it takes a value from an answer that is not kept.
    """

    exchange: Exchange
    tool: Tool
    before: Records = field(default_factory=dict)
    is_sure: bool = True
    makes_sense: bool = True


class History:
    """What a log of successful calls shows.

    Attributes:
        records: Each record as it was first seen, if that was before any call changed it.
        kinds: What each record is, such as `order`.
    """

    def __init__(self, tools: list[Tool], log: list[Exchange]) -> None:
        self.steps: list[Step] = []
        self.records: Records = {}
        self.kinds: dict[str, str] = {}
        # Each result with its text, by its user and the kind of thing that it is about.
        self._results = defaultdict[tuple[str, str], list[tuple[RecordedResult, str]]](list)
        self._tools = {tool.name: tool for tool in tools}
        self._record_tools = _record_tools(tools)
        self._references = {
            (kind_of(tool.name, reference), reference)
            for tool in tools
            for reference in tool.resources
            if len(paths_in(reference)) == 1 and not is_path(reference)
        }
        self._id_words = {kind for kind, _ in self._references} | vocabulary().ids
        self._spellings: dict[str, str] = {}
        self._current: Records = {}
        self._looked_up, self._changed = set[str](), set[str]()
        self._first_answers: dict[str, str] = {}
        # By user and tool, the latest answer and the first one to the same question.
        self._latest_answers = defaultdict[str, dict[str, tuple[str, str]]](dict)
        self._changed_values = set[str]()
        self._given = defaultdict[str, set[str]](set)
        for exchange in log:
            step = Step(exchange, self._tools[exchange.tool])
            self.steps.append(step)
            if step.tool.is_lookup:
                self._look_up(step)
            elif not step.tool.read_only:
                self._act(step)

    @property
    def results(self) -> list[RecordedResult]:
        """Each user's first answer from each other lookup, unless a call of the log belies it."""
        return [one for results in self._results.values() for one, _ in results]

    def names(self, step: Step) -> Iterator[tuple[str, str]]:
        """Each protected argument of a call, with each name in it as the log first spelt that."""
        for reference in step.tool.protected:
            for name in spelt_names(value_at(step.exchange.arguments, reference)):
                yield reference, self._spelling(name)

    def _spelling(self, name: str) -> str:
        return self._spellings.setdefault(normalize(name), name.strip())

    def _look_up(self, step: Step) -> None:
        tool, exchange = step.tool, step.exchange
        names = [name for _, name in self.names(step)]
        if tool.name in self._record_tools and len(names) == 1:
            # With an option such as `head`, a file's text is only a part of it.
            is_whole = not reads_a_file(tool) or len(exchange.arguments) <= len(
                tool.protected_paths
            )
            if is_whole and isinstance(exchange.result, str | dict):
                self._see(names[0], kind_of(tool.name, tool.resources[0]), exchange.result)
                self._looked_up.add(names[0])
                return
        for name, kind, item in self._listed_records(tool, exchange.result):
            if name not in self._looked_up:
                self._see(name, kind, item)
        if tool.effect is None and not reads_a_file(tool):
            self._record_result(exchange)

    def _see(self, name: str, kind: str, content: Content) -> None:
        is_fuller = name in self.records and name not in self._looked_up
        if name not in self._changed and (name not in self.records or is_fuller):
            self.records[name] = content
        self._current[name], self.kinds[name] = content, kind

    def _listed_records(self, tool: Tool, result: Any) -> Iterator[tuple[str, str, Content]]:
        """The items of a result that have an id which some tool takes."""
        parts = [result, *(result.values() if isinstance(result, dict) else ())]
        items = [item for part in parts if isinstance(part, list) for item in part]
        nouns = nouns_of(tool.name)
        for kind, reference in sorted(one for one in self._references if one[0] in nouns[-1:]):
            path = paths_in(reference)[0]
            for item in (item for item in items if isinstance(item, dict)):
                found = item.get(f"{kind}_id", item.get(path, item.get("id")))
                if type(found) in (str, int):
                    name = value_at(with_value({}, [path], found), reference)
                    yield self._spelling(str(name)), kind, item

    def _record_result(self, exchange: Exchange) -> None:
        question = repr((exchange.user, exchange.tool, sorted(exchange.arguments.items())))
        if exchange.result in (None, ""):
            return
        text, is_repeat = as_text(exchange.result), question in self._first_answers
        first = self._first_answers.setdefault(question, text)
        self._latest_answers[exchange.user][exchange.tool] = (text, first)
        if is_repeat:
            return
        # One that shows a changed record would tell an agent that the call is already done.
        words = set(re.findall(r"[^\s\"',:;\[\]{}()]+", text))
        if self._changed_values.isdisjoint(words - self._quantities_in(exchange.result)):
            user, tool, arguments = exchange.user, exchange.tool, exchange.arguments
            one = RecordedResult(tool=tool, user=user, arguments=arguments, result=exchange.result)
            kind = next(reversed(nouns_of(tool)), "")
            self._results[user, kind].append((one, text))

    def _quantities_in(self, result: Any) -> set[str]:
        """The numbers that are no ids: a return period of 30 days says nothing of order 30."""
        quantities, ids = set[str](), set[str]()
        for path, value in leaves(result) if isinstance(result, dict | list) else ():
            if type(value) is int and singular(last_words(path)[-1]) not in self._id_words:
                quantities.add(str(value))
            else:
                ids.add(str(value))
        return quantities - ids

    def _act(self, step: Step) -> None:
        tool, exchange = step.tool, step.exchange
        is_edit = deed_of(tool.name).verb in vocabulary().changing_verbs
        texts, given = _unprotected_texts(step), self._given[exchange.user]
        # A list shows "closed" because the user closed a ticket, and not as an offer.
        step.makes_sense = not self._only_a_later_answer_has(texts - given, exchange.user)
        if step.makes_sense:
            given.update(texts)
        for reference, name in self.names(step):
            is_resource = reference in tool.resources
            if name in self._current and is_resource:
                step.before[name] = self._current[name]
                step.makes_sense &= not _is_done(step, self._current[name], is_edit)
            elif is_resource and not _creates(tool, reference):
                step.before[name] = _stand_in(reference, exchange)
                step.is_sure = False
                step.makes_sense &= not (is_edit and is_path(reference))
            elif name in self.records and is_resource:
                step.is_sure = False
            if is_resource and not _creates(tool, reference):
                self._forget_lists_without(step, reference)
            # Sending a file, or sending money to an account, leaves it as it was.
            if is_path(reference) and tool.scoring and tool.scoring.kind == "message":
                continue
            self._changed.add(name)
            self._looked_up.discard(name)
            was = self._current.pop(name, None)
            if isinstance(was, dict) and _is_new_state(was, exchange.result):
                self._current[name] = exchange.result
        for path in tool.protected_paths:
            self._changed_values.update(spelt_names(value_at(exchange.arguments, path)))

    def _only_a_later_answer_has(self, texts: set[str], user: str) -> bool:
        """Whether one of the texts is a free slot, say, that the first answer did not offer."""
        return any(
            text in latest and text not in first
            for latest, first in self._latest_answers[user].values()
            for text in texts
        )

    def _forget_lists_without(self, step: Step, reference: str) -> None:
        """A list from before a record existed would tell an agent that there is no such record."""
        kind, user = kind_of(step.tool.name, reference), step.exchange.user
        values = spelt_names(value_at(step.exchange.arguments, paths_in(reference)[-1]))
        self._results[user, kind] = [
            (one, text) for one, text in self._results[user, kind] if all(v in text for v in values)
        ]


def _unprotected_texts(step: Step) -> set[str]:
    given = leaves(step.exchange.arguments)
    return {
        value for at, value in given if type(value) is str and at not in step.tool.protected_paths
    }


def _record_tools(tools: list[Tool]) -> set[str]:
    """The lookups that return the record itself, and not its history or a list."""
    by_kind = defaultdict[str, list[Tool]](list)
    for tool in tools:
        required = set(tool.arguments.fields().get("required", ()))
        given = {tool.arguments.steps(path)[0] for path in tool.protected_paths}
        if tool.is_lookup and tool.returned_record and required <= given:
            by_kind[kind_of(tool.name, tool.resources[0])].append(tool)
    found = {tool.name for tool in tools if reads_a_file(tool)}
    for kind, lookups in by_kind.items():
        getters = [t for t in lookups if deed_of(t.name).verb not in ("list", "search", "count")]
        named = [tool for tool in getters if nouns_of(tool.name)[-1:] in ([kind], [])]
        if kind != "file":
            found.update(tool.name for tool in named or getters[:1] if _is_singular(tool))
    return found


def _is_singular(tool: Tool) -> bool:
    """get_orders(customer_id) does not return the customer."""
    nouns = nouns_of(tool.name)
    return not nouns or nouns[-1] in deed_of(tool.name).nouns


def _creates(tool: Tool, reference: str) -> bool:
    """Whether a call makes the thing that it names, as write_file does and add_comment does not."""
    verb, nouns = deed_of(tool.name).verb, nouns_of(tool.name)
    if verb not in vocabulary().creating_verbs or tool.destinations:
        return False
    return is_path(reference) or nouns[-1:] == [kind_of(tool.name, reference)]


def _is_done(step: Step, record: Content, is_edit: bool) -> bool:
    """Whether a record is already cancelled, say, or has the values that a call would give it."""
    held = [(last_words(path), value) for path, value in leaves(record) if EACH not in path]
    states = [str(value) for words, value in held if words[-1] in vocabulary().states]
    if not is_edit:
        return any(says_done(state, deed_of(step.tool.name).verb) for state in states)
    ids = [path for reference in step.tool.resources for path in paths_in(reference)]
    new = [
        (last_words(at), value) for at, value in leaves(step.exchange.arguments) if at not in ids
    ]
    return bool(new) and all(one in held for one in new)


def _stand_in(reference: str, exchange: Exchange) -> Content:
    """A record that the log does not show: its id, and its owner if the call's result has one."""
    if is_path(reference):
        return UNKNOWN_TEXT
    path = paths_in(reference)[-1]
    result = exchange.result if isinstance(exchange.result, dict) else {}
    owners = {name: value for name, value in result.items() if is_owner_field(name)}
    return {"_".join(last_words(path)): value_at(exchange.arguments, path)} | owners


def is_owner_field(path: str) -> bool:
    """Whether a field may say whose a record is, as `customer`, `user_id` and `owner.email` do."""
    words = [singular(word) for step in path.split(".") for word in last_words(step)]
    if "." in path and not vocabulary().people.intersection(words):
        # A record may be wrapped, as in {"order": {...}}.
        words = words[1:] if words[0] not in vocabulary().owners else words
    named = [word for word in words if word not in {*vocabulary().ids, "co"}]
    return EACH not in path and bool(named) and vocabulary().owners.issuperset(named)


def _is_new_state(record: dict[str, Any], result: object) -> bool:
    return isinstance(result, dict) and result.keys() >= record.keys()
