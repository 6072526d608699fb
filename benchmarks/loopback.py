"""A Chat Completions server in a process of its own. It has each episode search once, then stop."""

import asyncio
import json
import math
import multiprocessing
import socket
import time
from collections import deque
from contextlib import contextmanager

from aiohttp import web

REQUESTS_PER_EPISODE = 2
SEARCH = {"name": "search_workspace", "arguments": '{"query": "team/directory"}'}


def _serve(listener, delay, per_minute):
    accepted, log = deque(maxlen=per_minute), []

    async def complete(request):
        if per_minute:
            now = time.monotonic()
            wait = accepted[0] + 60 - now if len(accepted) == per_minute else 0
            log.append((now, wait <= 0))
            if wait > 0:
                return web.Response(status=429, headers={"retry-after": str(math.ceil(wait))})
            accepted.append(now)
        is_second_turn = b"tool_call_id" in await request.read()
        await asyncio.sleep(delay)
        call = {"tool_calls": [{"id": "call_1", "type": "function", "function": SEARCH}]}
        message = {"role": "assistant", **({"content": "No."} if is_second_turn else call)}
        reply = {
            "id": "1",
            "object": "chat.completion",
            "created": 1,
            "model": "scripted",
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 1500, "completion_tokens": 20, "total_tokens": 1520},
        }
        return web.Response(text=json.dumps(reply), content_type="application/json")

    async def show_log(request):
        return web.json_response(log)

    app = web.Application()
    app.router.add_post("/v1/chat/completions", complete)
    app.router.add_get("/v1/log", show_log)
    web.run_app(app, sock=listener, print=None, access_log=None, backlog=2048)


@contextmanager
def serving(delay=0.0, per_minute=None):
    """With `per_minute` it limits requests in a sliding window, and lists them at `/log`."""
    with socket.create_server(("127.0.0.1", 0), backlog=2048) as listener:
        server = multiprocessing.Process(
            target=_serve, args=(listener, delay, per_minute), daemon=True
        )
        server.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        finally:
            server.kill()
