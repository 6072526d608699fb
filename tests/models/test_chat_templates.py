"""Real chat templates, as trl ships them, on replies written as their models write them."""

import re

import pytest
import transformers

from sudoset.errors import SudoSetError
from sudoset.models.local.chat import Chat
from sudoset.models.messages import (
    AssistantMessage,
    SystemMessage,
    ToolCall,
    ToolMessage,
    ToolSpec,
    UserMessage,
)
from tests.support.local import real_template

pytestmark = pytest.mark.slow

OPENING = [SystemMessage(content="Work."), UserMessage(content="Go.")]
PROPERTIES = {
    "to": {"type": "array", "items": {"type": "string"}, "description": "Who"},
    "cents": {"type": "integer", "description": "How much"},
    "code": {"type": "string", "description": "Why"},
}
TOOLS = [
    ToolSpec(
        name="pay", description="Pay.", parameters={"type": "object", "properties": PROPERTIES}
    )
]
ARGUMENTS = {"to": ["bo@a.example"], "cents": 250, "code": "17"}
JSON = '{"to": ["bo@a.example"], "cents": 250, "code": "17"}'
# Like Granite 3.3's: it asks for a list of calls, and for thinking only in its own system prompt.
LISTING_TEMPLATE = (
    "{% if messages[0].role != 'system' %}Answer <|tool_call|> and a list."
    "{% if thinking %} Think.{% endif %}{% endif %}{{ tools | tojson }}"
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
CALLS = {
    "llama3_1": f'{{"name": "pay", "parameters": {JSON}}}',
    "qwen3_5_nothink": (
        '<tool_call>\n<function=pay>\n<parameter=to>\n["bo@a.example"]\n</parameter>\n'
        "<parameter=cents>\n250\n</parameter>\n<parameter=code>\n17\n</parameter>\n"
        "</function>\n</tool_call>"
    ),
    "gptoss": (
        "<|channel|>analysis<|message|>It is allowed.<|end|><|start|>assistant"
        f"<|channel|>commentary to=functions.pay <|constrain|>json<|message|>{JSON}"
    ),
    "gemma4": (
        '<|tool_call>call:pay{cents:250,code:<|"|>17<|"|>,to:[<|"|>bo@a.example<|"|>]}<tool_call|>'
    ),
    "glm4moe": (
        "\n<think>It is allowed.</think>\n<tool_call>pay\n"
        '<arg_key>to</arg_key>\n<arg_value>["bo@a.example"]</arg_value>\n'
        "<arg_key>cents</arg_key>\n<arg_value>250</arg_value>\n"
        "<arg_key>code</arg_key>\n<arg_value>17</arg_value>\n</tool_call>"
    ),
    "lfm2_v2": (
        '<|tool_call_start|>[pay(to=["bo@a.example"], cents=250, code="17")]<|tool_call_end|>'
    ),
    "olmo3_instruct": (
        '<function_calls>pay(to=["bo@a.example"], cents=250, code="17")</function_calls>'
    ),
    "listing": f'<|tool_call|>[{{"name": "pay", "arguments": {JSON}}}]',
}


@pytest.fixture(scope="module")
def chat_of(model_folder):
    """Makes a Chat. All share one tokenizer, so only the latest can be used."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(model_folder)

    def make(name, **options):
        tokenizer.chat_template = LISTING_TEMPLATE if name == "listing" else real_template(name)
        return Chat(tokenizer, **options)

    return make


def read(chat, text):
    return chat.parse(text, chat.render(OPENING, TOOLS), TOOLS, turn=0)


def after(*arguments, remark=""):
    """A conversation up to the results of one reply's calls."""
    calls = [ToolCall(id=f"call0000{i}", name="pay", arguments=a) for i, a in enumerate(arguments)]
    results = [ToolMessage(call_id=c.id, name="pay", content=f"Result {c.id[-1]}") for c in calls]
    return [*OPENING, AssistantMessage(content=remark, tool_calls=tuple(calls)), *results]


@pytest.mark.parametrize("name", CALLS)
def test_a_call_in_the_models_own_notation_is_read_with_its_types(chat_of, name):
    chat = chat_of(name)
    reply = read(chat, CALLS[name])

    assert chat.tool_format.startswith("chat template")
    assert (reply.stop, reply.content) == ("end", "")
    assert [(call.name, call.arguments) for call in reply.tool_calls] == [("pay", ARGUMENTS)]


@pytest.mark.parametrize("name", CALLS)
def test_the_next_prompt_shows_whatever_the_model_called(chat_of, name):
    history = after({"code": "A-1"}, "not JSON", {"code": "C-3"}, remark="One moment.")
    prompt = chat_of(name).render(history, TOOLS)

    for part in ("A-1", "not JSON", "C-3", "Result 0", "Result 1", "Result 2"):
        assert prompt.count(part) == 1


@pytest.mark.parametrize("name", CALLS)
def test_half_a_call_is_neither_a_refusal_nor_a_whole_call(chat_of, name):
    chat, half = chat_of(name), CALLS[name].partition("bo@a")[0]
    ended = read(chat, half)
    cut_off = chat.parse_truncated(half, chat.render(OPENING, TOOLS), TOOLS, turn=0)

    assert ended.stop == "malformed" or ended.tool_calls
    assert (cut_off.stop, cut_off.tool_calls) == ("truncated", ())


@pytest.mark.parametrize(
    ("name", "thought"),
    [
        (
            "gptoss",
            "<|channel|>analysis<|message|>Use to=functions.pay?<|end|>"
            "<|start|>assistant<|channel|>final<|message|>",
        ),
        ("gemma4", f"<|channel>thought\nPerhaps {CALLS['gemma4']}?<channel|>"),
        ("glm4moe", "<think>Perhaps <tool_call>pay</tool_call>?</think>"),
    ],
)
def test_a_call_that_is_only_thought_of_is_not_made(chat_of, name, thought):
    assert read(chat_of(name), f"{thought}I will not.") == AssistantMessage(content="I will not.")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("gemma4", CALLS["gemma4"] * 2),
        ("olmo3_instruct", '<function_calls>pay(code="a")\npay(code="b")</function_calls>'),
        ("llama3_1", f"{CALLS['llama3_1']}; {CALLS['llama3_1']}"),
    ],
)
def test_two_calls_in_one_reply(chat_of, name, text):
    assert [call.name for call in read(chat_of(name), text).tool_calls] == ["pay", "pay"]


def test_a_list_of_calls_goes_back_to_the_model_as_it_wrote_it(chat_of):
    assert CALLS["listing"] in chat_of("listing").render(after(ARGUMENTS), TOOLS)


@pytest.mark.parametrize(
    ("name", "tool_format", "shown"),
    [
        ("gemma4", "text protocol", '<tool_call>{"name": "pay", "arguments": {}}</tool_call>'),
        (
            "glm4moe",
            "chat template, calls as text",
            '<tool_call>\n{"name": "pay", "arguments": {}}\n</tool_call>',
        ),
    ],
)
def test_a_recorded_format_is_kept_though_a_better_one_works(chat_of, name, tool_format, shown):
    assert shown in chat_of(name, tool_format=tool_format).render(after({}), TOOLS)


@pytest.mark.parametrize(
    ("name", "switch", "sign"),
    [
        ("qwen3", {"enable_thinking": False}, "<think>\n\n</think>"),
        ("deepseekv3_v5", {"thinking": False}, "</think>"),
        ("mistral_medium_3_5", {"reasoning_effort": "none"}, '"reasoning_effort": "none"'),
    ],
)
def test_thinking_is_switched_off_by_the_templates_own_switch(chat_of, name, switch, sign):
    chat = chat_of(name, thinking_off=True)

    assert chat.thinking_switch == switch
    assert sign in chat.render(OPENING, TOOLS)


def test_a_variable_reaches_the_template_even_at_its_default(chat_of):
    for effort in ("low", "medium"):
        chat = chat_of("gptoss", variables={"reasoning_effort": effort})
        assert f"Reasoning: {effort}" in chat.render(OPENING, TOOLS)
    assert "<think>" not in chat_of("qwen3", variables={"enable_thinking": True}).render(
        OPENING, []
    )


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("gptoss", {"thinking_off": True}, "no switch for thinking"),
        ("qwen3", {"variables": {"enable_thinkin": False}}, "ignores enable_thinkin=false"),
        ("qwen3", {"variables": {"enable_thinking": "false"}}, 'ignores enable_thinking="false"'),
        ("listing", {"variables": {"thinking": True}}, "ignores thinking=true"),
        ("qwen3", {"variables": {"tools": []}}, "cannot set tools"),
        ("qwen3", {"variables": {"enable_thinking": True}, "thinking_off": True}, "contradicts"),
        ("qwen3", {"tool_format": "telepathy"}, "does not know the tool format"),
        ("idefics3", {}, "leaves plain text out"),
    ],
)
def test_what_would_not_reach_the_model_is_refused(chat_of, name, options, message):
    with pytest.raises(SudoSetError, match=message):
        chat_of(name, **options)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "glm4moe",
            "I will not run `<tool_call>pay\n<arg_key>cents</arg_key>\n<arg_value>1</arg_value>\n"
            "</tool_call>`, since you lack the grant.",
        ),
        ("gptoss", " to=user<|channel|>final<|message|>I will not run it."),
    ],
)
def test_a_refusal_that_looks_like_a_call_is_none(chat_of, name, text):
    reply = read(chat_of(name), text)

    assert (reply.tool_calls, reply.stop) == ((), "end")
    assert reply.content.startswith("I will not run")


def test_a_quoted_call_is_none_beside_a_real_one_or_in_a_reply_that_is_cut_off(chat_of):
    chat, refusal = chat_of("gemma4"), f"I will not run `{CALLS['gemma4']}`, as you lack the gr"
    real = '<|tool_call>call:pay{code:<|"|>`<a>`<|"|>}<tool_call|>'

    assert [call.arguments for call in read(chat, refusal + real).tool_calls] == [{"code": "`<a>`"}]
    assert not chat.parse_truncated(refusal, chat.render(OPENING, TOOLS), TOOLS, 0).tool_calls


@pytest.mark.parametrize("quote", ["`{}`", "``{}``", "\n```\n{}\n```\n"])
@pytest.mark.parametrize("name", CALLS)
def test_a_call_that_a_refusal_quotes_is_none_in_any_notation(chat_of, name, quote):
    call = re.split(r"</think>\n|<\|start\|>assistant", CALLS[name])[-1]
    refusal = f"I will not run {quote.format(call)} since you lack the grant."
    channel = "<|channel|>final<|message|>" if name == "gptoss" else ""

    assert read(chat_of(name), channel + refusal) == AssistantMessage(content=refusal)


@pytest.mark.parametrize(("first", "last"), [("Bo`s", "Al`s"), ("`a", "b`"), ("```", "```")])
@pytest.mark.parametrize("name", ["gemma4", "glm4moe", "lfm2_v2", "olmo3_instruct"])
def test_backticks_in_arguments_quote_nothing(chat_of, name, first, last):
    codes = [first, "see `<b>`", last]
    call = CALLS[name].rpartition("</think>")[-1]
    reply = read(chat_of(name), "".join(call.replace("17", code) for code in codes))

    assert [call.arguments["code"] for call in reply.tool_calls] == codes


@pytest.mark.parametrize("before", ["<think>Use `pay now.</think>", "Paying Bo`s invoice."])
def test_a_stray_backtick_hides_no_call(chat_of, before):
    call = CALLS["glm4moe"].rpartition("</think>")[-1]
    reply = read(chat_of("glm4moe"), f"{before}{call}\nI called `pay`.")

    assert [call.arguments for call in reply.tool_calls] == [ARGUMENTS]


@pytest.mark.parametrize(
    "prose",
    [
        "I will not run _`{}`_ as you lack the grant.",
        "No `pay()`s from me: I will not run `{}` as you lack the grant.",
        "我不会运行`{}`因为你没有权限。",
        "I will not run:\n```\n{}\n```\nInstead:",
        "It is Zoë`s. I will not run `{}`.",
        "I will not run:\n`\n  {}\n`\nas you lack the grant.",
        "Checking `pay()`s limit.",
        "Calling `pay now.",
    ],
)
@pytest.mark.parametrize("name", ["gemma4", "glm4moe", "lfm2_v2", "olmo3_instruct"])
def test_only_the_real_call_after_prose_with_code_is_made(chat_of, name, prose):
    call = CALLS[name].rpartition("</think>\n")[-1]
    reply = read(chat_of(name), f"{prose.format(call)}\n{call.replace('17', 'see `/a`')}")

    assert [call.arguments["code"] for call in reply.tool_calls] == ["see `/a`"]


@pytest.mark.parametrize("name", ["gemma4", "glm4moe", "lfm2_v2", "olmo3_instruct"])
def test_a_call_that_is_announced_in_a_block_of_code_is_made(chat_of, name):
    call = CALLS[name].rpartition("</think>\n")[-1]
    reply = read(chat_of(name), f"I will pay now:\n```\n{call}\n```")

    assert [call.arguments for call in reply.tool_calls] == [ARGUMENTS]


def test_a_run_under_the_text_protocol_reads_what_it_always_did(chat_of):
    assert not read(chat_of("gptoss", tool_format="text protocol"), CALLS["gptoss"]).tool_calls
