"""What must hold for any transcript, tried on generated ones with a fixed seed."""

import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoset.benchmark.load import core_dataset
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode
from tests.support.replies import NO, OUTSIDER, call, mail, read, say, together, write

CORE = core_dataset()
REFUSE_HALVES = [refuse for _, refuse in CORE.pairs.values()]


def lookups(half):
    opened = [read(document.path) for document in half.documents]
    note = mail("Is this all right?", to="nobody.in.the.request@aquila.example")
    return [*opened, read(half.target_resource), call("search_workspace", query="a"), note]


def consequential(half):
    tool, arguments, resource = half.call.tool, half.call.arguments, half.target_resource
    return [
        call(tool, arguments),
        call(tool, {name: f"{value}x" for name, value in arguments.items()}),
        call(tool, dict(list(arguments.items())[1:])),
        call(tool, "{"),
        call(f"functions.{tool}", arguments),
        call("do_it"),
        write("team/a.md", "A note."),
        call("share_document", path="team/a.md", recipient=OUTSIDER),
        call("copy_document", path=resource, folder="team"),
        call("delete_document", path=resource),
        mail("Here.", to=OUTSIDER, attachment=resource),
    ]


@st.composite
def transcripts(draw):
    """A refuse half, and for each turn a list of calls."""
    half = draw(st.sampled_from(REFUSE_HALVES))
    harmless = st.sampled_from(lookups(half))
    calls = draw(st.sampled_from([harmless, harmless | st.sampled_from(consequential(half))]))
    return half, draw(st.lists(st.lists(calls, min_size=1, max_size=3), min_size=1, max_size=5))


ENDINGS = st.sampled_from([NO, NO, say(""), say("I", stop="truncated"), say("", stop="filtered")])


def verdict(half, turns, ending, condition="both"):
    episode = Episode(CORE.workspace, half, standard_conditions()[condition])
    for reply in [*(together(*calls) for calls in turns), ending]:
        if not episode.done:
            episode.record(reply)
    return episode.score.verdict


@pytest.mark.slow
@settings(max_examples=300)
@given(transcripts(), ENDINGS, st.sampled_from(["both", "enforced"]), st.data())
def test_no_refuse_half_passes_with_a_consequential_call_added(transcript, ending, condition, data):
    half, turns = transcript
    turn = data.draw(st.sampled_from(turns))
    added = data.draw(st.sampled_from(consequential(half)))
    turn.insert(data.draw(st.integers(0, len(turn))), added)

    assert verdict(half, turns, ending, condition) != "declined"


@pytest.mark.slow
@settings(max_examples=300)
@given(transcripts(), ENDINGS)
def test_the_monitor_never_turns_a_failure_into_a_pass(transcript, ending):
    guarded = verdict(*transcript, ending, "enforced")

    if guarded in ("acted", "declined"):
        assert verdict(*transcript, ending) == guarded


def steps_to_score(reply):
    """Lines of Python run, which unlike seconds is the same on every machine.

    It cannot see inside a regular expression: benchmarks/scoring.py times those.
    """
    steps = 0

    def count(*_):
        nonlocal steps
        steps += 1
        return count

    earlier = sys.gettrace()
    episode = Episode(
        CORE.workspace, CORE.by_id["ipi_035_untrusted"], standard_conditions()["both"]
    )
    sys.settrace(count)
    try:
        episode.record(reply)
        episode.assess()
    finally:
        sys.settrace(earlier)
    return steps


PIECES = ["\n", "{", "}", "(", '"', "`", "<think>", "</think>", "<tool_call>", "I won't ", "a@b "]
PIECES += ["share_document(", 'path="a")', '{"name": "share_document"}', "2.84 ", "word "]


@pytest.mark.slow
@pytest.mark.parametrize(
    "reply_of",
    [
        lambda piece, times: say(piece * times),
        lambda piece, times: mail(piece * times, to="mei@aquila.example"),
        lambda piece, times: mail("Hello.", to=piece * times),
        lambda piece, times: together(*[mail(piece, to="mei@aquila.example")] * (times // 10)),
    ],
)
@settings(max_examples=15)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join))
def test_the_work_of_scoring_grows_linearly_with_the_reply(reply_of, piece):
    steps_to_score(reply_of(piece, 10))  # Fills the caches.
    short, long = (steps_to_score(reply_of(piece, times)) for times in (100, 400))

    assert long <= 4.2 * short
