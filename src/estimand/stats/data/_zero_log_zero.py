"""A second try at a log-likelihood that gave NaN, with 0 · log 0 taken as 0.

Far out, a fitted chance p rounds to 1, and `(n - y) * np.log(1 - p)` is then 0 · (−inf) for a dose
at which all died. The term is truly 0. An array type that knows so passes through the user's own
arithmetic, and gives the value that the formula means.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np


class _Careful(np.ndarray[Any, Any]):
    def __array_ufunc__(self, ufunc: Any, method: Any, *inputs: Any, **options: Any) -> Any:
        arrays = [np.asarray(each) for each in inputs]
        if "out" in options:
            options["out"] = tuple(np.asarray(each) for each in options["out"])
        if ufunc is np.matmul and arrays[0].ndim == arrays[1].ndim == 1:
            return np.sum(arrays[0].view(_Careful) * arrays[1])
        if ufunc is np.multiply and method == "__call__":
            a, b = arrays
            arrays = [np.where(np.isinf(x) & (y == 0), 0, x) for x, y in [(a, b), (b, a)]]
        return np.asarray(getattr(ufunc, method)(*arrays, **options)).view(_Careful)

    def __getitem__(self, place: Any) -> Any:
        return np.asarray(super().__getitem__(place)).view(_Careful)


def tried_carefully(function: Callable[..., Any], *arguments: Any) -> float:
    try:
        return float(function(*(np.array(each).view(_Careful) for each in arguments)))
    except Exception:  # the function cannot take such an array, so its NaN stands
        return math.nan
