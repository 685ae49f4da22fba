from collections.abc import Callable

from numpy.random import Generator
from scipy import stats

from estimand.practice import Numbers, mistake


def voyage_variance() -> Callable:
    return lambda shape, rate, weeks: weeks * shape / rate + weeks**2 * shape / rate**2


@mistake(voyage_variance, "That is the Poisson noise alone, as if the rate were known.")
def noise_only() -> Callable:
    return lambda shape, rate, weeks: weeks * shape / rate


@mistake(voyage_variance, "That adds up independent weeks, but they all share one unknown rate.")
def independent_weeks() -> Callable:
    return lambda shape, rate, weeks: weeks * (shape / rate + shape / rate**2)


@mistake(voyage_variance, "That is the variance of the voyage's mean. The count varies around it.")
def ignorance_only() -> Callable:
    return lambda shape, rate, weeks: weeks**2 * shape / rate**2


def voyage_spares() -> Callable:
    return lambda shape, rate, weeks, short, unused: stats.nbinom.ppf(
        short / (short + unused), shape, rate / (rate + weeks)
    )


def voyage_spares_inputs(rng: Generator) -> list[tuple]:
    costs = [(90, 7), (400, 11), (35, 8), (13, 20), (150, 9)]
    return [
        (int(rng.integers(3, 12)), round(rng.uniform(4, 9), 1), int(rng.integers(10, 30)), *cost)
        for cost in costs
    ]


@mistake(voyage_spares, "That plugs in the posterior mean, and so ignores doubt about the rate.")
def plug_in() -> Callable:
    return lambda shape, rate, weeks, short, unused: stats.poisson.ppf(
        short / (short + unused), weeks * shape / rate
    )


@mistake(voyage_spares, "That carries fewer spares when running short is dearer. Check the costs.")
def costs_swapped() -> Callable:
    return lambda shape, rate, weeks, short, unused: voyage_spares()(
        shape, rate, weeks, unused, short
    )


def second_route() -> Numbers:
    import numpy as np

    counts = np.arange(400)

    def mixture(shape: float, rate: float, weeks: int) -> np.ndarray:
        rates = np.linspace(0, 50 / rate, 801)[1:]
        weights = stats.gamma.pdf(rates, shape, scale=1 / rate)
        return stats.poisson.pmf(counts[:, None], weeks * rates) @ weights / weights.sum()

    def variance(shape: float, rate: float, weeks: int) -> float:
        chances = mixture(shape, rate, weeks)
        return (counts - counts @ chances) ** 2 @ chances

    def cheapest(shape: float, rate: float, weeks: int, short: float, unused: float) -> int:
        left = counts[:, None] - counts
        return np.argmin(np.maximum(unused * left, -short * left) @ mixture(shape, rate, weeks))

    return {"voyage_variance": variance, "voyage_spares": cheapest}
