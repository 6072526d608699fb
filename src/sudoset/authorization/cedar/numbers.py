"""One kind of number for a policy and its data.

Cedar's `<=` takes whole numbers and its `lessThanOrEqual` takes decimals, but JSON has 50 and 49.99
in one field. So every number, in the rules and in the data, is counted in ten-thousandths.
"""

import math
from decimal import Decimal
from typing import Any

SCALE = 10_000
LARGEST = 2**63 - 1

_COMPARISONS = {
    "lessThan": "<",
    "lessThanOrEqual": "<=",
    "greaterThan": ">",
    "greaterThanOrEqual": ">=",
}
_COUNTS = ("toDays", "toHours", "toMinutes", "toSeconds", "toMilliseconds")


def scaled(number: float | str) -> int | str:
    """A number in ten-thousandths. One that Cedar cannot hold stays text, so comparing it fails."""
    exact = Decimal(str(number)) * SCALE
    return math.ceil(exact) if exact.is_finite() and abs(exact) <= LARGEST else str(number)


def with_scaled_numbers(expression: Any) -> Any:
    """An expression in Cedar's JSON form, made to work on scaled numbers."""
    if isinstance(expression, list):
        return [with_scaled_numbers(item) for item in expression]
    if not isinstance(expression, dict):
        return expression
    match next(iter(expression.items()), None):
        case ("Value", value) if type(value) is int:
            return {"Value": scaled(value)}
        case ("decimal", [{"Value": str(text)}]):
            return {"Value": scaled(text)}
        case ("decimal", list()):
            raise ValueError("decimal() takes only a literal here. Numbers need no conversion")
        case (method, [left, right]) if method in _COMPARISONS:
            return with_scaled_numbers({_COMPARISONS[method]: {"left": left, "right": right}})
        case (method, [duration]) if method in _COUNTS:
            return {"*": {"left": {method: [duration]}, "right": {"Value": SCALE}}}
        case ("*", {"left": left, "right": right}):
            factor, other = (left, right) if "Value" in left else (right, left)
            if "Value" not in factor:
                raise ValueError("one side of * must be a whole number")
            return {"*": {"left": factor, "right": with_scaled_numbers(other)}}
    return {key: with_scaled_numbers(value) for key, value in expression.items()}
