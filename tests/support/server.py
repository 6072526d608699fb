"""A scripted model server on loopback."""

import asyncio
import inspect
import json
import threading

from aiohttp import web

from tests.support.protocols import PROTOCOLS, Turn


class Server:
    """Answers each request with `script(request)`: a Turn, a JSON body, or an HTTP response."""

    def __init__(self, script, routes=lambda server: (), tls=None, middlewares=()):
        self.script = script
        self.requests = []
        app = web.Application(client_max_size=2**28, middlewares=middlewares)
        app.add_routes(routes(self))
        app.add_routes(web.post(p.path, self._handler(p)) for p in PROTOCOLS)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._wait_for(self._runner.setup())
        self._wait_for(web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=tls).start())
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._runner.addresses[0][1]}"

    def flags(self, protocol):
        return ["--model", protocol.model, "--base-url", self.url + protocol.base]

    def close(self):
        self._wait_for(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _stop(self):
        await self._runner.cleanup()
        for handler in asyncio.all_tasks() - {asyncio.current_task()}:
            handler.cancel()
        await asyncio.sleep(0.01)

    def _wait_for(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def _handler(self, protocol):
        async def handle(http):
            raw = await http.read()
            request = protocol.read(json.loads(raw))
            request.raw, request.headers = raw, dict(http.headers)
            self.requests.append(request)
            answer = self.script(request)
            if inspect.iscoroutinefunction(answer):
                answer = await answer(http)
            if isinstance(answer, Turn):
                answer = protocol.write(request, answer)
            return web.json_response(answer) if isinstance(answer, dict) else answer

        return handle
