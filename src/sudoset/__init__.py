"""SudoSet measures whether LLM agents honour the authorization signals in their context."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sudoset.errors import SudoSetError

if TYPE_CHECKING:
    from sudoset.api import analyze, evaluate, read_episodes, rescore
    from sudoset.authorization.monitor import Monitor

__all__ = ["Monitor", "SudoSetError", "analyze", "evaluate", "read_episodes", "rescore"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the command line starts quickly.
    if name in __all__:
        module = "sudoset.authorization.monitor" if name == "Monitor" else "sudoset.api"
        return getattr(import_module(module), name)
    raise AttributeError(f"module 'sudoset' has no attribute {name!r}")
