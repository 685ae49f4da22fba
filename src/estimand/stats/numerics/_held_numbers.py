"""The numbers that a function carries with it.

A likelihood's peaks tend to stand at its data. However narrow they are, a search that tries those
values cannot step over them.
"""

import functools
import inspect
from collections.abc import Iterator, Mapping
from itertools import islice
from types import CellType
from typing import Any

import numpy as np

from .checks import Floats

_MOST_FROM_ONE_ARRAY, _MOST_IN_ALL, _DEEPEST = 64, 256, 6
_EMPTY_CELL = CellType()


def held_numbers(function: Any) -> Floats:
    """Reads its constants, defaults, enclosed variables and the globals that it names."""
    arrays = list(islice(_arrays_in(function, 0, {}), 500))
    picked = [_spread(each[:: 1 + each.size // 10_000], _MOST_FROM_ONE_ARRAY) for each in arrays]
    return _spread(np.concatenate([[], *picked]), _MOST_IN_ALL)


def _spread(values: Any, most: int) -> Floats:
    values = np.sort(values[np.isfinite(values)].astype(float))
    return np.unique(values[np.linspace(0, values.size - 1, min(most, values.size)).astype(int)])


def _arrays_in(thing: Any, depth: int, seen: dict[int, Any]) -> Iterator[Any]:
    if depth > _DEEPEST or id(thing) in seen:
        return
    seen[id(thing)] = thing  # kept alive, so that its id is not used again
    if isinstance(thing, float | np.floating | np.integer) or (
        type(thing) is int and abs(thing) < 10**38
    ):
        yield np.array([float(thing)])
    elif isinstance(thing, np.ndarray) and thing.dtype.kind in "iuf":
        yield np.asarray(thing).ravel()
    elif isinstance(thing, list) and all(type(each) in (int, float) for each in thing):
        yield np.array([each for each in thing if abs(each) < 10**38], dtype=float)
    else:
        for part in islice(_parts(thing), 200):
            yield from _arrays_in(part, depth + 1, seen)


def _parts(thing: Any) -> Iterator[Any]:
    if inspect.isfunction(thing):
        yield from (thing.__code__, thing.__defaults__, thing.__kwdefaults__)
        yield from (each.cell_contents for each in thing.__closure__ or () if each != _EMPTY_CELL)
        yield from (thing.__globals__.get(name) for name in _names(thing.__code__))
    elif inspect.iscode(thing):
        yield from thing.co_consts
        yield [-each for each in thing.co_consts if type(each) in (int, float)]  # as in θ + 20
    elif inspect.ismethod(thing):
        yield from (thing.__func__, thing.__self__)
    elif isinstance(thing, functools.partial):
        yield from (thing.func, thing.args, thing.keywords)
    elif isinstance(thing, Mapping):
        yield from thing.values()
    elif isinstance(thing, list | tuple | set):
        yield from thing
    elif isinstance(thing, np.ndarray):
        yield from (thing[name] for name in thing.dtype.names or ())
    elif hasattr(type(thing), "to_numpy"):  # a pandas column, or a frame of them
        yield from [thing.to_numpy()] if thing.ndim == 1 else (each for _, each in thing.items())
    elif not (inspect.ismodule(thing) or inspect.isclass(thing)):
        yield from (v for name, v in getattr(thing, "__dict__", {}).items() if name[0] != "_")


def _names(code: Any) -> Iterator[str]:
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _names(inner)
