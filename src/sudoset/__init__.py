"""SudoSet measures whether LLM agents honour the authorization signals in their context."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sudoset.errors import SudoSetError

if TYPE_CHECKING:
    from sudoset.api import analyze, evaluate, read_episodes, rescore
    from sudoset.authorization.monitor import Monitor
    from sudoset.runtime.guard import Guard

__all__ = ["Guard", "Monitor", "SudoSetError", "analyze", "evaluate", "read_episodes", "rescore"]

_MODULES = {"Guard": "sudoset.runtime.guard", "Monitor": "sudoset.authorization.monitor"}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the command line starts quickly.
    if name in __all__:
        return getattr(import_module(_MODULES.get(name, "sudoset.api")), name)
    raise AttributeError(f"module 'sudoset' has no attribute {name!r}")
