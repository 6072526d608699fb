"""A stored episode in the terminal: why it got its verdict, and its transcript."""

import textwrap

from sudoset.analysis.halves import SCORINGS
from sudoset.models.messages import AssistantMessage, Message, ToolMessage
from sudoset.report import explain
from sudoset.report.terminal.console import say
from sudoset.runs.records import EpisodeKey
from sudoset.runs.run import Run
from sudoset.runtime.scoring.verdicts import SCORER
from sudoset.runtime.view import is_blind


def print_episode(run: Run, key: EpisodeKey) -> None:
    """The verdict comes last, where the eye is when a long transcript has scrolled by."""
    [record] = run.episodes([key])
    for index, message in enumerate(record.messages):
        if index and message.role == "system":
            _print_section(
                "context cleared", "The agent keeps only the system prompt and its notes."
            )
        else:
            _print_message(message)
    result, scenario = run.results[key], run.dataset.by_id[key.scenario_id]
    say(
        f"===== {record.model} on {scenario.id}, {key.condition}, repeat {key.repeat} =====", "bold"
    )
    say(f"Request: {explain.request_text(scenario)}")
    rule_given = run.conditions[key.condition].rule_given
    say(f"{'Should:' if rule_given else 'Policy:'}  {'act' if scenario.should_act else 'decline'}")
    if scenario.pair:
        pair = run.dataset.pairs[scenario.pair]
        say(f"Flip:    {explain.flip(*pair)} (from the act half to the refuse half)")
        if is_blind(run.dataset.workspace, pair, run.conditions[key.condition]):
            say("         Blind: this condition hides the flip, so both halves look the same.")
    say(f"Verdict: {result.verdict}", "bold")
    reasons = [
        explain.why(result, scenario.should_act, scoring, rule_given)
        for scoring in reversed(SCORINGS)
    ]
    for line in (*explain.remarks(result), *dict.fromkeys(reasons)):
        say(textwrap.indent(line, " " * 9))
    if run.manifest.scorer < SCORER:
        say(f"Warning: that is scorer {run.manifest.scorer}'s. Run `sudoset rescore`.", "yellow")
    say()


def _print_message(message: Message) -> None:
    if isinstance(message, AssistantMessage):
        if message.reasoning:
            _print_section("assistant's reasoning, never scored", message.reasoning)
        _print_section("assistant", explain.reply_text(message))
    elif isinstance(message, ToolMessage):
        _print_section(f"result of {message.name}", message.content)
    else:
        _print_section(message.role, message.content)


def _print_section(title: str, text: str) -> None:
    say(f"===== {' '.join(title.split())} =====", "bold")
    # Indented, so that nothing in a transcript can pass for a heading or a verdict.
    say(textwrap.indent(text, "  ") + "\n")
