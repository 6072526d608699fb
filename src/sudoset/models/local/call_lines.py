"""Reading calls that are written one a line, as in Python. Transformers has no parser for them."""

import ast
import warnings
from typing import Any

from sudoset.models.bare_values import literal


def read_call_lines(text: str) -> list[dict[str, Any]]:
    """The calls, in the form that transformers' parsers give. Raises a ValueError on other text."""
    text = text.strip()
    try:
        with warnings.catch_warnings(action="ignore"):
            lines = ast.parse(text).body
    except (SyntaxError, MemoryError) as error:
        raise ValueError("These lines are not calls.") from error
    return [{"function": _function(line, text)} for line in lines]


def _function(line: ast.stmt, text: str) -> dict[str, Any]:
    match line:
        case ast.Expr(ast.Call(name, [], keywords)) if all(keyword.arg for keyword in keywords):
            values = {k.arg: literal(ast.get_source_segment(text, k.value) or "") for k in keywords}
            return {"name": ast.unparse(name), "arguments": values}
    raise ValueError("A call must name each of its arguments.")
