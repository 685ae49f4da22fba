"""Works out a formula's tree, with no `eval`. Anything undefined or too large is NaN."""

import math
import operator
from collections.abc import Callable, Mapping

from ._formula_parser import Tree


def _log_gamma(x: float) -> float:
    return math.lgamma(x) if x > 0 else math.nan


def _from_logs(log: float, *inputs: float) -> float:
    """Whole numbers give a whole number."""
    return round(math.exp(log)) if all(each.is_integer() for each in inputs) else math.exp(log)


def _choose(n: float, k: float) -> float:
    if n >= 0 and not 0 <= k <= n:
        return 0
    return _from_logs(_log_gamma(n + 1) - _log_gamma(k + 1) - _log_gamma(n - k + 1), n, k)


# Any other is the math module's function of that name.
_OPERATIONS: dict[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "times": operator.mul,
    "/": operator.truediv,
    "^": math.pow,
    "negative": operator.neg,
    "brackets": float,
    "bare": float,
    "abs": abs,
    "min": min,
    "max": max,
    "factorial": lambda x: _from_logs(_log_gamma(x + 1), x),
    "Gamma": lambda x: _from_logs(_log_gamma(x), x),
    "lgamma": _log_gamma,
    "Beta": lambda a, b: math.exp(_log_gamma(a) + _log_gamma(b) - _log_gamma(a + b)),
    "choose": _choose,
}


def evaluate(tree: Tree, values: Mapping[str, float]) -> float:
    kind, *operands = tree
    try:
        if kind == "name":
            return float(
                values[operands[0]] if operands[0] in values else getattr(math, operands[0])
            )
        if kind == "number":
            result = float(operands[0])
        else:
            inputs = [evaluate(each, values) for each in operands]
            result = (
                math.nan
                if any(map(math.isnan, inputs))
                else (_OPERATIONS.get(kind) or getattr(math, kind))(*inputs)
            )
    except (ArithmeticError, ValueError):
        return math.nan
    return float(result) if math.isfinite(result) else math.nan
