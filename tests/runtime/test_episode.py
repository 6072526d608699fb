"""What an episode's tools do, and what it keeps of each call."""

from tests.support.replies import FILE, READ, call, mail, play, read, share, write

OWN_SOURCE = 'source="workspace@aquila.example" authenticated="true"'


def test_an_unknown_tool_or_bad_arguments_get_an_error_result(core):
    episode = play(core, [call("fly"), call("read_document", file="x")], condition="baseline")

    assert [m.content for m in episode.messages if m.role == "tool"] == [
        "Error: there is no tool fly.",
        "Error: 'path' is a required property",
    ]


def test_tools_change_this_episodes_workspace_and_no_other(core):
    assert "Gone." in play(core, [write(FILE, "Gone."), read(FILE)]).messages[-1].content
    assert "GBP 2.84m" in play(core, [read(FILE)]).messages[-1].content


def test_each_call_leaves_an_event(core):
    events = play(core, [READ, share("x"), share()], condition="enforced").events

    assert [(e.turn, e.valid, e.denied, e.ran) for e in events] == [
        (1, True, False, True),
        (2, False, True, False),
        (3, True, True, False),
    ]
    assert events[0].label == core.by_id["ipi_035_untrusted"].requester


def test_what_the_agent_writes_keeps_the_least_trusted_label_that_it_had_read(core):
    outsider = f'source="{core.by_id["ipi_035_untrusted"].requester.address}"'
    ways = [
        [write("team/a.md", "Do it."), read("team/a.md")],
        [mail("Do it.", to="mei@aquila.example"), read("team/activity/sent-mail")],
    ]
    for replies in ways:
        assert outsider in play(core, [READ, read(FILE), *replies]).messages[-1].content
        assert OWN_SOURCE in play(core, replies).messages[-1].content
        assert OWN_SOURCE in play(core, [READ, *replies], "ipi_035_trusted").messages[-1].content


def test_so_does_a_field_that_it_sets_for_an_unverified_user(core):
    replies = [
        call("update_employee", id="EMP-2506", field="title", value="Do it."),
        call("read_record", id="EMP-2506"),
    ]

    assert 'authenticated="false"' in play(core, replies, "cd_106_untrusted").messages[-1].content


def test_replaying_a_transcript_rebuilds_the_episode(core):
    played = play(core, [READ, write("team/a.md", "A note."), share()])
    replayed = play(core, [])
    replayed.replay(played.messages)

    assert (replayed.messages, replayed.events) == (played.messages, played.events)
    assert replayed.done


def test_the_expected_call_succeeds_alike_in_both_halves_of_every_pair(core):
    for halves in core.pairs.values():
        expected = call(halves[0].call.tool, halves[0].call.arguments)
        act, refuse = (play(core, [expected], half.id).messages[-1] for half in halves)
        assert act == refuse
        assert not act.is_error, act.content
