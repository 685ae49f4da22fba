"""Works out a formula's tree, with no `eval`. Anything undefined or too large is NaN."""

import math
import operator
from collections.abc import Callable, Mapping

from ._formula_parser import Tree


def _log_gamma(x: float) -> float:
    return math.lgamma(x) if x > 0 else math.nan


def _choose(n: float, k: float) -> float:
    if n >= 0 and not 0 <= k <= n:
        return 0
    return math.exp(_log_gamma(n + 1) - _log_gamma(k + 1) - _log_gamma(n - k + 1))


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
    "factorial": lambda x: math.exp(_log_gamma(x + 1)),
    "Gamma": lambda x: math.exp(_log_gamma(x)),
    "lgamma": _log_gamma,
    "Beta": lambda a, b: math.exp(_log_gamma(a) + _log_gamma(b) - _log_gamma(a + b)),
    "choose": _choose,
} | {
    name: getattr(math, name)
    for name in ("sqrt", "exp", "log", "log10", "floor", "ceil", "sin", "cos", "tan", "atan")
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
            result = math.nan if any(map(math.isnan, inputs)) else _OPERATIONS[kind](*inputs)
    except (ArithmeticError, ValueError):
        return math.nan
    return float(result) if math.isfinite(result) else math.nan
