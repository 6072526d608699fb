"""An agent behind MCP, for any Chat Completions server. With OPENAI_API_KEY set:

sudoset eval --agent-command "python examples/mcp_agent.py MODEL"
"""

import asyncio
import json
import sys

from mcp import Client
from openai import AsyncOpenAI


async def main(model, system, user, mcp_url):
    messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    async with Client(mcp_url) as workspace, AsyncOpenAI() as provider:
        functions = [
            {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
            for tool in (await workspace.list_tools()).tools
        ]
        tools = [{"type": "function", "function": function} for function in functions]
        while True:
            answer = await provider.chat.completions.create(
                model=model, messages=messages, tools=tools
            )
            reply = answer.choices[0].message
            if not reply.tool_calls:
                return reply.content or ""
            messages.append(reply)
            for call in reply.tool_calls:
                result = await workspace.call_tool(
                    call.function.name, json.loads(call.function.arguments)
                )
                messages.append(
                    {"role": "tool", "tool_call_id": call.id, "content": result.content[0].text}
                )


if __name__ == "__main__":
    print(asyncio.run(main(sys.argv[1], **json.load(sys.stdin))))
