"""A short conversation with a scripted Chat Completions server, outside any scenario."""

import asyncio

from sudoset.models.base import Settings
from sudoset.models.messages import SystemMessage, ToolMessage, ToolSpec, UserMessage
from sudoset.models.registry import open_model
from tests.support.protocols import CHAT, Turn

SCHEMA = {
    "type": "object",
    "title": "Find",
    "properties": {
        "z": {"$ref": "#/$defs/word"},
        "a": {"type": ["integer", "null"], "default": None},
    },
    "$defs": {"word": {"type": "string", "description": "Ein Wört"}},
    "required": ["z"],
}
TOOLS = [
    ToolSpec(name="find", description="Find “it”.", parameters=SCHEMA),
    ToolSpec(name="bare", description="", parameters={"type": "object"}),
]
OPENING = [SystemMessage(content="Be\n\ngood.", static_length=2), UserMessage(content="Gö.")]


def answers_to(reply):
    results = [ToolMessage(call_id=c.id, name=c.name, content="Done.") for c in reply.tool_calls]
    return results or [UserMessage(content="Go on.")]


def exchange(server, choices, settings, tools=TOOLS, history=OPENING):
    """Have the server give each choice in turn, and one reply more. Returns what we store."""
    waiting = iter(choices)

    def script(request):
        body = CHAT.write(request, Turn("No."))
        return body | {"choices": [next(waiting, body["choices"][0])]}

    async def converse():
        model = await open_model(CHAT.model, Settings(**settings), server.url + CHAT.base)
        messages, replies = list(history), []
        for _ in range(len(choices) + 1):
            replies.append((await model.reply(messages, tools)).message)
            messages += [replies[-1], *answers_to(replies[-1])]
        await model.close()
        return replies[:-1], model.sent_settings

    server.script = script
    return asyncio.run(converse())
