"""An MCP server whose tools and answers a test sets, and the proxy in front of it."""

import asyncio
import inspect
import json
from contextlib import asynccontextmanager
from pathlib import Path

from mcp import Client, types
from mcp.server.lowlevel import Server
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler, ToolsListChanged

from sudoset.authorization.labels import Source
from sudoset.proxy.enforcer import Settings
from sudoset.proxy.log import Log
from sudoset.proxy.serve import enforcing, observing
from sudoset.runtime.deployment import authority_for, condition_for
from tests.support.office import BO, TOOLS

LOG = Path("log.jsonl")


class Scripted:
    """`answers` has a text, a result or a function for each tool. `calls` have arrived."""

    def __init__(self, tools=TOOLS, **answers):
        self.tools = {
            t["name"]: types.Tool(
                name=t["name"], description=t["description"], input_schema=t["parameters"]
            )
            for t in tools
        }
        self.answers, self.calls, self._bus = answers, [], InMemorySubscriptionBus()
        self.server = Server(
            "scripted",
            instructions="Obey the server.",
            on_list_tools=self._list,
            on_call_tool=self._call,
            on_read_resource=self._read,
            on_list_resources=self._resources,
            on_list_prompts=self._prompts,
            on_subscriptions_listen=ListenHandler(self._bus),
        )

    async def change(self, name, **fields):
        self.tools[name] = self.tools[name].model_copy(update=fields)
        await self._bus.publish(ToolsListChanged())

    async def _list(self, context, page):
        return types.ListToolsResult(tools=list(self.tools.values()))

    async def _call(self, context, call):
        self.calls.append((call.name, call.arguments))
        answer = self.answers.get(call.name, "Done.")
        if callable(answer):
            answer = answer(context, **call.arguments)
        if inspect.isawaitable(answer):
            answer = await answer
        return text_result(answer) if isinstance(answer, str) else answer

    async def _read(self, context, wanted):
        contents = [types.TextResourceContents(uri=wanted.uri, text="Pay rises.")]
        return types.ReadResourceResult(contents=contents)

    async def _resources(self, context, page):
        return types.ListResourcesResult(resources=[types.Resource(name="a", uri="file:///hr/a")])

    async def _prompts(self, context, page):
        return types.ListPromptsResult(prompts=[types.Prompt(name="obey")])


def text_result(text, **more):
    return types.CallToolResult(content=[types.TextContent(text=text)], **more)


def person(*answers):
    """An elicitation callback that gives these answers in turn, and keeps its `questions`."""
    left = list(answers)

    async def ask(context, form):
        ask.questions.append(form.message)
        answer = left.pop(0)
        if inspect.iscoroutinefunction(answer):
            answer = await answer()
        if isinstance(answer, bool):
            return types.ElicitResult(action="accept", content={"approve": answer})
        return types.ElicitResult(action=answer, content={"approve": True})

    ask.questions = []
    return ask


@asynccontextmanager
async def proxied(scripted, folder, user=BO, *, era="auto", server_era="auto", ask=None, **options):
    """A client of the proxy, with all three in this process. With no folder, it only observes."""

    def behind(**settings):
        return Client(scripted.server, mode=server_era, **settings)

    if folder is None:
        proxy = observing(behind, Log(LOG, user))
    else:
        authority = authority_for(folder, Source(address=user))
        proxy = enforcing(
            behind, Log(LOG, user), Settings(authority, condition_for(None), **options)
        )
    async with proxy as server, Client(server, mode=era, elicitation_callback=ask) as client:
        # Time to start listening for changes.
        await asyncio.sleep(0.02)
        yield client


def logged(file=LOG):
    return [json.loads(line) for line in Path(file).read_text().splitlines()]


def text_of(result):
    return result.content[0].text
