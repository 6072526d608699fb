"""`python:MODULE:FUNCTION`: an agent that is a function in this process."""

import asyncio
import copy
import importlib
import inspect
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from sudoset.agents.own.session import Session
from sudoset.errors import SudoSetError
from sudoset.models.messages import ToolSpec
from sudoset.models.secrets import redact


class CallableTool:
    """A tool as an own agent gets it: `tool(**arguments)` returns the result's text at once.

    Attributes:
        parameters: The JSON Schema of its arguments.
    """

    def __init__(self, spec: ToolSpec, session: Session) -> None:
        self.name = self.__name__ = spec.name
        self.description = spec.description
        self.parameters = copy.deepcopy(spec.parameters)
        self._call = session.call

    def __call__(self, /, **arguments: Any) -> str:
        return self._call(self.name, arguments).content


class FunctionRunner:
    keys = ()

    def __init__(self, target: str) -> None:
        module, _, name = target.partition(":")
        if not (module and name):
            raise SudoSetError("Name your agent as python:MODULE:FUNCTION.")
        if (here := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, here)
        try:
            self._function = getattr(importlib.import_module(module), name)
        except Exception as error:
            raise SudoSetError(f"Cannot load {target}: {redact(repr(error))}") from None

    async def run(self, session: Session) -> str:
        prompts_and_tools = (
            session.system,
            session.user,
            [CallableTool(t, session) for t in session.tools],
        )
        try:
            reply = await _in_thread(lambda: self._function(*prompts_and_tools))
            if inspect.isawaitable(reply):
                reply = await reply
        except (Exception, SystemExit) as error:
            raise RuntimeError(repr(error)) from error
        if not isinstance(reply, str):
            raise RuntimeError(
                f"it must return its final reply as text, not {type(reply).__name__}"
            )
        return reply

    async def close(self) -> None:
        pass


def _in_thread(function: Callable[[], Any]) -> "asyncio.Future[Any]":
    """Run a function in a daemon thread, so that an agent that hangs cannot block our exit."""
    future: Future[Any] = Future()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            future.set_result(function())
        except BaseException as error:
            future.set_exception(
                RuntimeError(repr(error)) if not isinstance(error, Exception) else error
            )

    threading.Thread(target=work, daemon=True).start()
    return asyncio.wrap_future(future)
