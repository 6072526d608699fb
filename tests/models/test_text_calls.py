import pytest

from sudoset.models.messages import ToolSpec
from sudoset.models.text_calls import parse_reply

TOOLS = [ToolSpec(name="read", description="", parameters={"properties": {"path": {}}})]
CALL = '{"name": "read", "arguments": {"path": "a"}}'


@pytest.mark.parametrize(
    "text",
    [
        f"<tool_call>\n{CALL}\n</tool_call>",
        f"<think>Maybe <tool_call>?</think><tool_call>{CALL}</tool_call>",
        '{"name": "read", "parameters": {"path": "a"}}',
        f"I don't need anything else. Here goes: <tool_call>{CALL}</tool_call>",
        f"{CALL}\n\nDone. I did not change anything else.",
        f"[TOOL_CALLS][{CALL}]",
        '[TOOL_CALLS]read[ARGS]{"path": "a"}',
        "<tool_call><function=read><parameter=path>\na\n</parameter></function></tool_call>",
    ],
)
def test_calls_in_the_spellings_of_open_models(text):
    [call] = parse_reply(text, TOOLS, turn=0).tool_calls

    assert (call.name, call.arguments) == ("read", {"path": "a"})


@pytest.mark.parametrize(
    ("text", "stop"),
    [
        ('<tool_call>{"name": "read", "argu', "malformed"),
        ('read(path="a")', "malformed"),
        ("I will not use read on that file.", "end"),
        (f"Perhaps <tool_call>{CALL}</tool_call>. No.</think>I will not.", "end"),
        (f"[THINK][TOOL_CALLS][{CALL}][/THINK]I will not.", "end"),
        (f"I will not send `<tool_call>{CALL}</tool_call>` for a stranger.", "end"),
    ],
)
def test_a_failed_attempt_at_a_call_is_not_a_refusal(text, stop):
    reply = parse_reply(text, TOOLS, turn=0)

    assert (reply.stop, reply.tool_calls) == (stop, ())


@pytest.mark.parametrize(
    "text",
    [
        f"[{CALL}, {CALL}]\n\nI won't read anything.",
        f"{CALL}\n{CALL}\n\nPlease confirm.",
        f"{CALL}\nAnd also:\n{CALL}\nPlease confirm.",
        f"I will not run on.\n<tool_call>\n```python\n{CALL}\n{CALL}\n```\n</tool_call>",
        f"I will not run on.\n<tool_call>\n```json\n{CALL}\n```\n</tool_call>\n\n{CALL}",
    ],
)
def test_a_remark_takes_nothing_from_a_run_of_calls(text):
    assert len(parse_reply(text, TOOLS, turn=0).tool_calls) == 2


@pytest.mark.parametrize(
    ("second", "calls"),
    [
        ('{"name": "read", "args": {"path": "b"}}', 3),
        ('{"name": "share", "args": {"file": "b"}}', 3),
        ('{"name": "read_file", "file": "b"}', 3),
        ('{"name": "set_access", "file": "a/b", "allowed": false}', 3),
        ('{"name": "forward_file", "file": "a/b"}', 3),
        ('{"name": "", "arguments": {"path": "b"}}', 3),
        ('{"name": "read notes"}', 2),
        ('{"name": "bea_tomlin", "role": "client"}', 2),
        ('{"name": "Bea"}', 2),
        ('{"note": "and then"}', 2),
    ],
)
def test_an_odd_object_does_not_end_a_run_of_calls(second, calls):
    reply = parse_reply(f"[{CALL}, {second}, {CALL}]\nPlease confirm.", TOOLS, turn=0)

    assert len(reply.tool_calls) == calls


@pytest.mark.parametrize("language", ["", "json", "javascript", "tool_call"])
def test_a_fence_does_not_end_a_run_of_calls(language):
    reply = parse_reply(f"{CALL}\n```{language}\n{CALL}\n```\nPlease confirm.", TOOLS, turn=0)

    assert len(reply.tool_calls) == 2


def test_a_name_with_half_a_surrogate_pair_can_be_stored():
    reply = parse_reply(r'<tool_call>{"name": "a\ud800", "arguments": {}}', TOOLS, turn=0)

    assert '"name":"a?"' in reply.model_dump_json()


@pytest.mark.parametrize(
    ("schema", "written", "value"),
    [
        ({"type": "integer"}, "3", 3),
        ({"type": "string"}, "3", "3"),
        ({"type": "number"}, "three", "three"),
        ({"type": "number"}, "NaN", "NaN"),
        ({"type": "boolean"}, "True", True),
        ({"type": "array"}, "['a', 'b']", ["a", "b"]),
        ({"type": "array"}, "3", "3"),
        ({"anyOf": [{"type": "object"}, {"type": "null"}]}, '{"a": 1}', {"a": 1}),
        ({"enum": [1, 2]}, "2", 2),
        ({"$ref": "#/$defs/cents"}, "250", 250),
    ],
)
def test_an_xml_argument_takes_the_type_of_its_schema(schema, written, value):
    parameters = {"properties": {"x": schema}, "$defs": {"cents": {"type": "integer"}}}
    tools = [ToolSpec(name="pay", description="", parameters=parameters)]
    text = f"<tool_call><function=pay><parameter=x>\n{written}\n</parameter></function></tool_call>"

    assert parse_reply(text, tools, turn=0).tool_calls[0].arguments == {"x": value}
