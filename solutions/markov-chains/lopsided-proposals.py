from collections.abc import Callable
from math import exp

from estimand.practice import Numbers, mistake


def _capped(extra: int) -> Callable:
    return lambda a, b, shape, rate: min(1, (b / a) ** (shape + extra) * exp(-rate * (b - a)))


def hastings_chance() -> Callable:
    return _capped(0)


@mistake(hastings_chance, "That is the plain Metropolis rule, which needs a symmetric proposal.")
def uncorrected() -> Callable:
    return _capped(-1)


@mistake(hastings_chance, "The ratio of proposal densities is upside down.")
def upside_down() -> Callable:
    return _capped(-2)


@mistake(hastings_chance, "That ratio can exceed 1, which a probability cannot.")
def uncapped() -> Callable:
    return lambda a, b, shape, rate: (b / a) ** shape * exp(-rate * (b - a))


def uncorrected_mean() -> Callable:
    return lambda shape, rate: (shape - 1) / rate


@mistake(uncorrected_mean, "That is the target's mean, but this chain has another stationary law.")
def unchanged() -> Callable:
    return lambda shape, rate: shape / rate


@mistake(
    uncorrected_mean, "That shifts the law the wrong way. Which moves are accepted too seldom?"
)
def wrong_way() -> Callable:
    return lambda shape, rate: (shape + 1) / rate


def second_route() -> Numbers:
    import numpy as np
    from scipy import stats

    def chance(a: float, b: float, shape: float, rate: float) -> float:
        ends = np.array([a, b])
        heights = stats.gamma.pdf(ends, shape, scale=1 / rate)
        flows = heights * stats.lognorm.pdf(ends[::-1], 1, scale=ends)
        return flows.min() / flows[0]

    def mean(shape: float, rate: float) -> float:
        """The careless chain on a grid of logarithms, run to its stationary law."""
        logs = np.linspace(-10, 4, 141)
        k = stats.gamma.logpdf(np.exp(logs), shape, scale=1 / rate)
        matrix = 0.1 * stats.norm.pdf(logs - logs[:, None]) * np.exp(np.minimum(0, k - k[:, None]))
        matrix += np.diag(1 - matrix.sum(axis=1))
        return np.linalg.matrix_power(matrix, 512)[100] @ np.exp(logs)

    return {"hastings_chance": chance, "uncorrected_mean": mean}
