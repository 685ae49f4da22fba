"""What the methods need of data, whichever kind they are."""

import math

from estimand.stats.numerics import rounding_at
from estimand.stats.numerics.checks import Floats

from ._likelihood import Likelihood
from ._summaries import Categories, Counts, Measurements, Trials

Searchable = Trials | Counts | Measurements | Likelihood
Data = Searchable | Categories


def require_data(data: object) -> None:
    if not isinstance(data, Data):
        raise ValueError(
            "data must be Trials, Counts, Measurements, Categories or a Likelihood, "
            f"not {type(data).__name__}."
        )


def searchable(data: Data) -> Searchable:
    """Data whose parameters vary freely, each in its own range."""
    require_data(data)
    if isinstance(data, Categories):
        raise ValueError(
            "The chances of Categories must add up to 1. Use update with a Dirichlet prior, "
            "or write a Likelihood of all but the last chance."
        )
    return data


class Fingerprint:
    """Notices when a variable that a log-likelihood reads has been given new data."""

    def __init__(self, data: Searchable, theta: Floats) -> None:
        self.data, self.point = data, theta[None]
        self.height = float(data.heights(self.point)[0])

    def require_unchanged(self) -> None:
        now = float(self.data.heights(self.point)[0])
        if math.isfinite(self.height) and not abs(now - self.height) <= rounding_at(self.height):
            raise ValueError(
                "The log-likelihood has changed since this result was found: a variable that it "
                "reads now holds other data. Compute the result again, or tie the data to the "
                "function, as in functools.partial(log_likelihood, x=x)."
            )
