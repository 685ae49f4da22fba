from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from estimand.practice import Numbers, mistake


def origin_slope() -> Callable:
    return lambda x, y: x @ y / (x @ x)


def origin_slope_inputs(rng: Generator) -> list[tuple]:
    loads = [rng.uniform(1, 9, size).round(1) for size in (3, 4, 6, 9, 12)]
    return [(x, (rng.uniform(1, 3) * x + rng.normal(0, 1, x.size)).round(2)) for x in loads]


@mistake(origin_slope, "That is the slope of a line that is free to miss the origin.")
def with_intercept() -> Callable:
    return lambda x, y: np.cov(x, y)[0, 1] / x.var(ddof=1)


@mistake(origin_slope, "That line passes through the means, which this one need not do.")
def ratio_of_means() -> Callable:
    return lambda x, y: y.mean() / x.mean()


@mistake(origin_slope, "That averages the points' own slopes. It does not minimise this sum.")
def mean_of_ratios() -> Callable:
    return lambda x, y: np.mean(y / x)


def second_route() -> Numbers:
    return {"origin_slope": lambda x, y: np.linalg.lstsq(x[:, None], y, rcond=None)[0][0]}
