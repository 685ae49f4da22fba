"""Lets scipy's frozen distributions stand wherever ours do."""

from typing import Any

import numpy as np

from ._discrete import Discrete
from ._distribution import Distribution
from ._families import Beta, Gamma, Normal
from ._joint import Joint
from ._joint_families import Dirichlet, NormalGamma
from ._student_t import StudentT

_MOST_VALUES = 2e7
# Each takes scipy's arguments, and gives None for a shifted law that is outside our family.
_COUNTERPARTS: dict[str, Any] = {
    "norm": lambda loc=0, scale=1: Normal(loc, sd=scale),
    "t": lambda df, loc=0, scale=1: StudentT(df, loc, scale) if df < np.inf else None,
    "beta": lambda a, b, loc=0, scale=1: Beta(a, b) if (loc, scale) == (0, 1) else None,
    "uniform": lambda loc=0, scale=1: Beta(1, 1) if (loc, scale) == (0, 1) else None,
    "gamma": lambda a, loc=0, scale=1: None if loc else Gamma(a, rate=1 / scale),
    "erlang": lambda a, loc=0, scale=1: None if loc else Gamma(a, rate=1 / scale),
    "expon": lambda loc=0, scale=1: None if loc else Gamma(1, rate=1 / scale),
    "chi2": lambda df, loc=0, scale=1: None if loc else Gamma(df / 2, rate=0.5 / scale),
}


def as_ours(law: Any) -> Any:
    """Our form of a frozen scipy law, where we have one. Anything else comes back as it is."""
    if type(law).__name__ == "dirichlet_frozen":
        return Dirichlet(law.alpha)
    if not hasattr(law, "dist") or not hasattr(law, "kwds"):
        return law
    if np.shape(ends := law.support()) != (2,) or np.isnan(ends).any():
        raise ValueError(
            f"This scipy {law.dist.name} must be for one parameter, and have valid parameters "
            "itself. For an improper prior, use Beta, Gamma or Normal."
        )
    counterpart = _COUNTERPARTS.get(law.dist.name)
    return (counterpart and counterpart(*law.args, **law.kwds)) or law


def one_parameter_law(role: str, law: Any) -> Any:
    """Ours or scipy's, or an error that says what to pass instead."""
    if isinstance(law, Distribution):
        return law
    law = as_ours(law)
    if isinstance(law, Joint | NormalGamma | Dirichlet):
        raise ValueError(
            f"This {role} is for several parameters. Pick one, as in {role}[{next(iter(law))!r}]."
        )
    if hasattr(law, "estimates"):
        raise ValueError(
            f"A sampling distribution is not a {role}. For quantiles, call .ppf([0.025, 0.975])."
        )
    if hasattr(law, "information"):
        raise ValueError(f"A Fit is not a {role}. For its interval, call confidence_interval.")
    listed_values = hasattr(law, "xk")  # scipy's rv_discrete(values=...) needs no freezing
    if not hasattr(law, "ppf") or (callable(law) and not listed_values):
        raise ValueError(
            f"{role} must be a distribution with its parameters, such as Beta(2, 3) or "
            f"stats.norm(0, 1), not {law!r}."
        )
    return law() if listed_values else law


def is_discrete(law: Any) -> bool:
    listed_values = hasattr(law, "xk")
    return isinstance(law, Discrete) or listed_values or hasattr(getattr(law, "dist", None), "pmf")


def values_of(law: Any, tail: float = 0) -> Any:
    """The values of a discrete scipy law, leaving out so much probability at each end."""
    if hasattr(law.dist, "xk"):
        return law.dist.xk + (law.support()[0] - law.dist.xk[0])
    low, high = (law.ppf(tail), law.ppf(1 - tail)) if tail else law.support()
    if not high - low < _MOST_VALUES:
        raise ValueError(
            f"This {law.dist.name} has too many values to list. For a prior, use on_grid with the "
            "values that matter; for an interval, use credible_interval."
        )
    return np.arange(low, high + 1)
