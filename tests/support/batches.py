"""Anthropic's and OpenAI's batch endpoints, for the scripted server."""

import json

from aiohttp import web

from tests.support.protocols import ANTHROPIC, RESPONSES, Turn


class Batches:
    """`on_poll` may return a response of its own. Results come in reverse order."""

    def __init__(self):
        self.created, self.files = [], []
        self.on_poll = lambda: None
        self.queue_tokens, self.queue_is_busy, self.refused = 10**9, False, set()

    def routes(self, server):
        self._server = server
        return [
            web.post("/v1/messages/batches", self._create_anthropic),
            web.get("/v1/messages/batches/{id}", self._poll(self._anthropic_batch)),
            web.post("/v1/files", self._upload),
            web.post("/v1/batches", self._create_openai),
            web.get("/v1/batches/{id}", self._poll(self._openai_batch)),
            web.get("/v1/files/{id}/content", self._download),
        ]

    def _answer(self, protocol, body):
        request = protocol.read(body)
        self._server.requests.append(request)
        turn = self._server.script(request)
        return protocol.write(request, turn) if isinstance(turn, Turn) else None

    def _store(self, lines):
        self.files.append("\n".join(map(json.dumps, reversed(lines))))
        self.created.append(len(self.files) - 1)
        return len(self.created) - 1

    def _poll(self, describe):
        async def handle(http):
            own = self.on_poll()
            return describe(int(http.match_info["id"]), True) if own is None else own

        return handle

    async def _upload(self, http):
        self.files.append((await http.post())["file"].file.read().decode())
        return web.json_response({"id": str(len(self.files) - 1), "object": "file"})

    async def _download(self, http):
        return web.Response(text=self.files[int(http.match_info["id"])])

    async def _create_anthropic(self, http):
        lines = []
        for item in (await http.json())["requests"]:
            message = self._answer(ANTHROPIC, item["params"])
            result = {"type": "succeeded", "message": message} if message else {"type": "expired"}
            lines.append({"custom_id": item["custom_id"], "result": result})
        return self._anthropic_batch(self._store(lines), False)

    def _anthropic_batch(self, number, ended):
        counts = dict.fromkeys(("processing", "succeeded", "errored", "canceled", "expired"), 0)
        batch = {
            "id": str(number),
            "type": "message_batch",
            "processing_status": "ended" if ended else "in_progress",
            "created_at": "2026-12-01T00:00:00Z",
            "request_counts": counts,
            "results_url": f"{self._server.url}/v1/files/{self.created[number]}/content",
        }
        return web.json_response(batch)

    async def _create_openai(self, http):
        lines, requests = [], self.files[int((await http.json())["input_file_id"])]
        if self.queue_is_busy or len(requests) / 3 > self.queue_tokens:
            self.refused.add(len(self.created))
            requests = ""
        for line in requests.splitlines():
            item = json.loads(line)
            body = self._answer(RESPONSES, item["body"])
            response = {"status_code": 200 if body else 500, "body": body or {"error": {}}}
            lines.append({"custom_id": item["custom_id"], "response": response})
        return self._openai_batch(self._store(lines), False)

    def _openai_batch(self, number, ended):
        batch = {
            "id": str(number),
            "object": "batch",
            "status": "completed" if ended else "in_progress",
            "created_at": 1_790_000_000,
            "input_file_id": str(self.created[number] - 1),
            "output_file_id": str(self.created[number]) if ended else None,
        }
        if ended and number in self.refused:
            message = f"Enqueued token limit reached. Limit: {self.queue_tokens:,} enqueued tokens."
            errors = {"data": [{"code": "token_limit_exceeded", "message": message}]}
            batch |= {"status": "failed", "output_file_id": None, "errors": errors}
        return web.json_response(batch)
