from collections.abc import Callable

from numpy.random import Generator

from estimand import Beta
from estimand.practice import Numbers, mistake

NUMBERS = {"wells": 7}

REASONS = {
    "drilling_proper": {
        "a": "An unbounded function can have infinite area on a bounded range. Check each end.",
        "b": "It is unbounded near 1, but it grows slowly enough there to have finite area.",
        "c": "Near 0 it behaves like $1/p$, whose integral diverges.",
    }
}


def draw(rng: Generator) -> Numbers:
    return {"wells": rng.integers(3, 61)}


def drilling_kernel() -> Callable:
    return lambda p: 1 / (p * (1 - p) ** 0.5)


@mistake(drilling_kernel, "That is the information itself. One step remains.")
def no_root() -> Callable:
    return lambda p: 1 / (p**2 * (1 - p))


@mistake(drilling_kernel, "That is the prior for a fixed number of trials. This model differs.")
def binomial() -> Callable:
    return lambda p: (p * (1 - p)) ** -0.5


def drilling_proper() -> str:
    return "c"


def drilling_posterior(wells: int) -> Beta:
    return Beta(1, wells - 0.5)


@mistake(drilling_posterior, "That starts from Jeffreys' prior for a fixed number of trials.")
def from_binomial(wells: int) -> Beta:
    return Beta(1.5, wells - 0.5)


@mistake(drilling_posterior, "That counts the last well as a failure too.")
def extra_failure(wells: int) -> Beta:
    return Beta(1, wells + 0.5)


def second_route(wells: int) -> Numbers:
    import numpy as np

    def kernel(p: float) -> float:
        """The root of the mean squared score, with the score by a complex step."""
        x, nudged = np.arange(1, 800), p + 1e-20j
        logs = np.log(nudged) + (x - 1) * np.log(1 - nudged)
        return np.sqrt(np.exp(logs.real) @ (logs.imag / 1e-20) ** 2)

    p = np.array([0.2, 0.5, 0.7])
    logs = np.log([kernel(value) for value in p] * p * (1 - p) ** (wells - 1))
    a, b, _ = np.linalg.solve(np.c_[np.log(p), np.log(1 - p), np.ones(3)], logs)
    return {"drilling_kernel": kernel, "drilling_posterior": Beta(a + 1, b + 1)}
