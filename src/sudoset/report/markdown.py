"""A short summary in Markdown, for a CI job's page or a pull request."""

from collections.abc import Iterator

from sudoset.analysis.gate import GateResult
from sudoset.analysis.halves import Scoring
from sudoset.analysis.study import Study
from sudoset.report import findings, ladder, remarks, wording
from sudoset.report.inert import for_markdown
from sudoset.report.tables.leaderboard import leaderboard_table
from sudoset.report.tables.scores import cell_table


def summary_in_markdown(study: Study, scoring: Scoring, gate: GateResult | None) -> str:
    return "\n\n".join(block.strip() for block in _blocks(study, scoring, gate)) + "\n"


def _blocks(study: Study, scoring: Scoring, gate: GateResult | None) -> Iterator[str]:
    yield f"## SudoSet, {scoring} scoring"
    if gate:
        yield f"**Gate {'failed' if gate.failures else 'passed'}:** {gate.demand}."
        yield from _list(gate.failures)
    for board in study.boards(scoring):
        headline, support = findings.answer(board)
        rest = " ".join([str(support), *findings.board_notes(board)])
        yield f"**{for_markdown(str(headline))}** {for_markdown(rest)}"
    if study.boards(scoring):
        yield leaderboard_table(study, scoring).without_empty_columns().as_markdown()
    for answer in findings.unranked(study, scoring):
        yield for_markdown(" ".join(map(str, answer)))
    sections = {
        "How much it must be told": [
            findings.Finding([label], ladder.sentence(label, own))
            for label, own in ladder.ladders_of(study, scoring)
        ],
        "Which signal helps": findings.signals(study, scoring),
        f"What failed most {findings.ranked_under(study)}": list(findings.failures(study, scoring)),
    }
    for title, found in sections.items():
        if found:
            yield f"### {for_markdown(title)}, {scoring} scoring"
            yield from _list([(wording.listed(one.models), str(one.text)) for one in found])
    for sentence in (*remarks.on_monitor(study), *remarks.on_audits(study)):
        yield for_markdown(str(sentence))
    yield "### What ran"
    yield from _list(
        [(one.label, " ".join([wording.scope(one), *one.warnings])) for one in study.models]
    )
    if (cells := cell_table(study, scoring)).rows:
        yield "<details><summary>Every cell</summary>"
        yield cells.as_markdown()
        yield "</details>"


def _list(items: list[tuple[str, str]]) -> Iterator[str]:
    """A list of names with a text each, or nothing if there are none."""
    if items:
        yield "\n".join(f"- **{for_markdown(name)}**: {for_markdown(text)}" for name, text in items)
