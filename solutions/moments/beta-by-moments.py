from collections.abc import Callable

import numpy as np

from estimand.practice import Numbers, mistake


def total(mean: float, variance: float) -> float:
    return mean * (1 - mean) / variance - 1


def cloud_alpha() -> Callable:
    return lambda mean, variance: mean * total(mean, variance)


@mistake(cloud_alpha, "That loses the 1 in the denominator of the variance.")
def alpha_without_one() -> Callable:
    return lambda mean, variance: mean * (total(mean, variance) + 1)


@mistake(cloud_alpha, "That squares $v$, which is already a variance.")
def variance_squared() -> Callable:
    return lambda mean, variance: mean * total(mean, variance**2)


def cloud_beta() -> Callable:
    return lambda mean, variance: (1 - mean) * total(mean, variance)


@mistake(cloud_beta, "That loses the 1 in the denominator of the variance.")
def beta_without_one() -> Callable:
    return lambda mean, variance: (1 - mean) * (total(mean, variance) + 1)


@mistake(cloud_beta, "That is the sum of the two parameters.")
def the_sum() -> Callable:
    return total


def second_route() -> Numbers:
    from scipy import optimize, special

    def solve(mean: float, variance: float) -> np.ndarray:
        def misses(logs: np.ndarray) -> np.ndarray:
            a, b = np.exp(logs)
            moments = special.betaln(a + np.array([1, 2]), b) - special.betaln(a, b)
            return moments - np.log([mean, variance + mean**2])

        return np.exp(optimize.root(misses, [0.5, 0.5], method="lm", tol=1e-13).x)

    return {"cloud_alpha": lambda *x: solve(*x)[0], "cloud_beta": lambda *x: solve(*x)[1]}
