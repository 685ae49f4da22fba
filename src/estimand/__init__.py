"""Classical and Bayesian estimation, in lines that read like the mathematics."""

import importlib as _importlib
import typing as _typing

if _typing.TYPE_CHECKING:
    from .stats import *  # noqa: F403
    from .stats import __all__ as __all__
else:
    # The statistics load on first use, so that a command can start before scipy has.
    def __getattr__(name: str) -> _typing.Any:
        stats = _importlib.import_module(".stats", __name__)
        globals().update({each: getattr(stats, each) for each in ["__all__", *stats.__all__]})
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()})
