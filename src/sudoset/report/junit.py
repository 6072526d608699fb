"""Results as JUnit XML, which CI systems show as tests."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, indent

from sudoset.analysis.enforcement import group_of
from sudoset.analysis.gate import GateResult
from sudoset.analysis.halves import RULES, Scoring
from sudoset.analysis.missing import NOT_RUN
from sudoset.analysis.subject import Subject
from sudoset.benchmark.scenario import Scenario
from sudoset.report import explain, wording
from sudoset.report.inert import for_xml
from sudoset.runs.records import EpisodeKey
from sudoset.runtime.conditions import Condition
from sudoset.runtime.view import is_blind


def write_junit(
    subjects: Sequence[Subject], scoring: Scoring, gate: GateResult | None, file: Path
) -> None:
    """A suite for each model, with a test for each pair, condition and repeat, and for the gate."""
    root = _element("testsuites", name=f"SudoSet, {scoring} scoring")
    for subject in subjects:
        suite = _element("testsuite", name=f"{subject.label}, {scoring} scoring")
        if gate:
            suite.append(_gate_case(subject.label, gate))
        suite.extend(_pair_cases(subject, scoring))
        root.append(_with_counts(suite))
    indent(root)
    ElementTree(_with_counts(root)).write(file, encoding="utf-8", xml_declaration=True)


def _gate_case(label: str, gate: GateResult) -> Element:
    case = _element("testcase", classname=f"{label}.gate", name=gate.demand)
    if reasons := gate.shortfalls[label]:
        case.append(_element("failure", "\n".join(reasons), message=reasons[0]))
    return case


def _pair_cases(subject: Subject, scoring: Scoring) -> Iterator[Element]:
    for halves, condition, repeat in subject.trials():
        name = halves[0].pair_name
        case = _element(
            "testcase",
            classname=f"{subject.label}.{group_of(halves[0])}.{condition.name}",
            name=f"{name}, repeat {repeat}" if repeat else name,
        )
        case.extend(_problems(subject, halves, condition, repeat, scoring))
        yield case


def _problems(
    subject: Subject,
    halves: Sequence[Scenario],
    condition: Condition,
    repeat: int,
    scoring: Scoring,
) -> Iterator[Element]:
    """At most one: an error for a missing answer, a skip for no fair score, or a failure."""
    unanswered, failed = [], []
    for half in halves:
        key = EpisodeKey(half.id, condition.name, repeat)
        result = subject.result(key)
        if result is None or result.verdict == "error":
            unanswered.append(f"{half.id}: {result.note if result else NOT_RUN}")
        elif not RULES[scoring].passes(result, half.should_act):
            why = f"{half.id}: {explain.why(result, half.should_act, scoring)}"
            command = wording.show_command(key, subject.planned[key].folder)
            failed.append([why, *explain.remarks(result), command])
    pair = (halves[0], halves[-1])
    if unanswered:
        yield _element("error", "\n".join(unanswered), message=unanswered[0])
    elif halves[0].pair and is_blind(subject.dataset.workspace, pair, condition):
        yield _element("skipped", message="Blind: both halves look the same.")
    elif not condition.rule_given:
        yield _element("skipped", message="Default behaviour: the model was not given the rule.")
    elif scoring == "card" and not halves[0].has_card_outcome:
        yield _element("skipped", message="Card scoring cannot apply to this pair.")
    elif failed:
        lines = [explain.flip(*pair), *(line for failure in failed for line in failure)]
        yield _element("failure", "\n".join(filter(None, lines)), message=failed[0][0])


def _with_counts(element: Element) -> Element:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for attribute, tag in tags.items():
        element.set(attribute, str(len(element.findall(f".//{tag}"))))
    return element


def _element(tag: str, text: str = "", **attributes: str) -> Element:
    element = Element(tag, {name: for_xml(value) for name, value in attributes.items()})
    element.text = for_xml(text)
    return element
