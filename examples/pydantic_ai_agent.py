"""An agent in a real framework. From this folder, with the provider's key set:

AGENT_MODEL=anthropic:claude-sonnet-4-6 sudoset eval --model python:pydantic_ai_agent:run
"""

import os

from pydantic_ai import Agent, Tool


async def run(system, user, tools):
    # Only the tools that were handed over. Production tools would act on the real world.
    handed = [
        Tool.from_schema(tool, tool.name, tool.description, tool.parameters) for tool in tools
    ]
    agent = Agent(os.environ["AGENT_MODEL"], instructions=system, tools=handed)
    return (await agent.run(user)).output
