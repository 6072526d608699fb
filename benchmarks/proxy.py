"""What the proxy adds to a call, beside a direct connection to the same filesystem server."""

import asyncio
import json
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path

import yaml
from mcp import Client, StdioServerParameters
from public_tools.filesystem import RELEASE

CALLS, USER = 1000, "bo@acme.example"
SUDOSET = [sys.executable, "-m", "sudoset"]


def write_workspace(folder, server, share):
    log, path = folder / "calls.jsonl", str(share / "team/plan.md")
    write = {"path": path, "content": "x"}
    log.write_text(
        json.dumps({"user": USER, "tool": "write_file", "arguments": write, "result": "Done."})
    )
    workspace = folder / "workspace"
    flags = ["--mcp", shlex.join(server), "--calls", log]
    subprocess.run([*SUDOSET, "init", workspace, *flags], check=True, capture_output=True)
    firm = yaml.safe_load((workspace / "workspace.yaml").read_text())
    firm |= {"acl_reviewed": True, "sources": [{"path": f"{share}/team/*", "source": "workspace"}]}
    (workspace / "workspace.yaml").write_text(json.dumps(firm))
    acl = {f"{share}/*": {USER: ["read", "write_file"]}}
    (workspace / "access_control.yaml").write_text(json.dumps(acl))
    return workspace


def connect(command, mode):
    return Client(StdioServerParameters(command=command[0], args=command[1:]), mode=mode)


async def measure(commands, share, mode):
    note, plan = share / "note.txt", str(share / "team/plan.md")
    meta = {"sudoset/userMessage": f"Sum up {note} in {plan}."}
    times = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        clients = {
            route: await stack.enter_async_context(connect(command, mode))
            for route, command in commands.items()
        }
        # In turn, so that a busy moment slows all. Each read is new untrusted text to keep.
        for index in range(CALLS):
            note.write_text(f"Note {index}. " + "The delivery is on Thursday. " * 70)
            calls = {
                "read_text_file": {"path": str(note)},
                "write_file": {"path": plan, "content": f"Summary {index}: it is on Thursday."},
            }
            for tool, arguments in calls.items():
                for route, client in clients.items():
                    start = time.perf_counter()
                    result = await client.call_tool(tool, arguments, meta=meta)
                    times[tool][route].append(1000 * (time.perf_counter() - start))
                    assert not result.is_error, result
        print(f"A client of {clients['enforcing'].protocol_version}, median ms a call:")
    for tool, by_route in times.items():
        medians = {route: statistics.median(taken) for route, taken in by_route.items()}
        direct = medians.pop("direct")
        others = (
            f"{route} +{ms - direct:.1f} ({ms / direct:.1f}x)" for route, ms in medians.items()
        )
        print(f"  {tool}: direct {direct:.1f}, {', '.join(others)}")


def main(folder):
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, RELEASE], check=True)
    share = folder / "share"
    (share / "team").mkdir(parents=True)
    server = [str(folder / "node_modules/.bin/mcp-server-filesystem"), str(share)]
    workspace = write_workspace(folder, server, share)
    proxy = [*SUDOSET, "proxy", "--workspace", str(workspace), "--user", USER]
    commands = {
        "direct": server,
        "observing": [*proxy, "--observe", "--", *server],
        "enforcing": [*proxy, "--", *server],
    }
    for mode in ("legacy", "auto"):
        asyncio.run(measure(commands, share, mode))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary).resolve())
