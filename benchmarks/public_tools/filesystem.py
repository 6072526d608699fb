"""The MCP filesystem server: it has no tasks, so the real server runs those in office.yaml."""

import asyncio
import shlex
import shutil
import subprocess
from pathlib import Path

import yaml
from mcp import Client, StdioServerParameters

RELEASE = "@modelcontextprotocol/server-filesystem@2026.8.31"


def traffic(folder):
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, RELEASE], check=True)
    server, share = folder / "node_modules" / ".bin" / "mcp-server-filesystem", folder / "share"
    text = Path(__file__).with_name("office.yaml").read_text()
    office = yaml.safe_load(text.replace("~/", f"{share}/"))
    shutil.rmtree(share, ignore_errors=True)
    for path, content in office["files"].items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(content)
    calls = asyncio.run(_calls(server, share, office["calls"]))
    return ["--mcp", shlex.join([str(server), str(share)])], calls


async def _calls(server, share, script):
    calls = []
    async with Client(StdioServerParameters(command=str(server), args=[str(share)])) as client:
        for user, tool, arguments in script:
            answer = await client.call_tool(tool, arguments)
            result = answer.model_dump(mode="json", by_alias=True, exclude_none=True)
            calls.append({"user": user, "tool": tool, "arguments": arguments, "result": result})
    return calls
