"""Several parameters: Metropolis beside emcee, and least squares beside statsmodels."""

import statistics
import time
from collections.abc import Callable
from functools import partial

import emcee
import numpy as np
import statsmodels.api as sm
from scipy import optimize
from timing import race

from estimand import Draws, Likelihood, Normal, least_squares, load_data, metropolis

REAL, POSITIVE = (-np.inf, np.inf), (0, np.inf)
DOSES, PENGUINS = load_data("bioassay"), load_data("penguins")
DOSE, ANIMALS, DEATHS = (DOSES[name].copy() for name in ("log_dose", "animals", "deaths"))
FLIPPER, LENGTH, DEPTH, MASS = (
    PENGUINS[name].astype(float)
    for name in ("flipper_length_mm", "bill_length_mm", "bill_depth_mm", "body_mass_g")
)


def bioassay(intercept: float, slope: float) -> float:
    odds = intercept + slope * DOSE
    return np.sum(DEATHS * odds - ANIMALS * np.logaddexp(0, odds))


def regression(intercept: float, flipper: float, length: float, depth: float, sd: float) -> float:
    if sd <= 0:
        return -np.inf
    residuals = MASS - intercept - flipper * FLIPPER - length * LENGTH - depth * DEPTH
    return -MASS.size * np.log(sd) - residuals @ residuals / (2 * sd**2)


def ours(likelihood: Likelihood, seed: int) -> list[Draws]:
    flat = dict.fromkeys(likelihood.names, Normal(0, sd=np.inf))
    return list(metropolis(flat, likelihood, rng=np.random.default_rng(seed)).values())


def peers(likelihood: Likelihood, mode: np.ndarray, seed: int) -> list[Draws]:
    """32 walkers, which are given the mode to start from, free of charge."""
    start = mode * (1 + 1e-3 * np.random.default_rng(seed).standard_normal((32, mode.size)))
    sampler = emcee.EnsembleSampler(32, mode.size, lambda theta: likelihood.log_function(*theta))
    sampler.run_mcmc(start, 5000)
    return [Draws(each) for each in sampler.get_chain(discard=500).T]


def effective_a_second(sample: Callable[[], list[Draws]]) -> tuple[float, list[float]]:
    started = time.perf_counter()
    result = sample()
    seconds = time.perf_counter() - started
    return min(draws.ess() for draws in result) / seconds, [draws.std() for draws in result]


def race_samplers(name: str, likelihood: Likelihood, guess: list[float]) -> None:
    mode = optimize.minimize(lambda x: -likelihood.log_function(*x), guess, method="Powell").x
    rates = []
    for seed in range(5):
        mine, my_sds = effective_a_second(partial(ours, likelihood, seed))
        theirs, their_sds = effective_a_second(partial(peers, likelihood, mode, seed))
        np.testing.assert_allclose(my_sds, their_sds, rtol=0.1)
        rates.append((mine, theirs))
    mine, theirs = map(statistics.median, zip(*rates, strict=True))
    print(f"{name}: {mine / theirs:.3g} times the effective draws ({mine:.0f}/s, {theirs:.0f}/s)")


def our_table(y: np.ndarray, x: np.ndarray) -> str:
    return repr(least_squares(y, x))


def peers_columns(y: np.ndarray, x: np.ndarray) -> object:
    """The table's numbers. `summary()` would add tests of the residuals, and take far longer."""
    fit = sm.OLS(y, sm.add_constant(x)).fit()
    return fit.params, fit.bse, fit.tvalues, fit.pvalues


if __name__ == "__main__":
    race_samplers("The bioassay", Likelihood(bioassay, support=[REAL] * 2), [1, 8])
    five = Likelihood(regression, support=[REAL] * 4 + [POSITIVE])
    race_samplers("A regression, with 5 parameters", five, [-6000, 50, 4, 20, 400])
    rng = np.random.default_rng(1)
    for rows, repeats in [(100, 200), (10**6, 1)]:
        x = rng.normal(10, 2, (rows, 4))
        y = x @ [1, 2, 0, -1] + rng.normal(size=rows)
        np.testing.assert_allclose(least_squares(y, x).se, peers_columns(y, x)[1])
        race(
            f"Least squares, {rows} rows",
            partial(our_table, y, x),
            partial(peers_columns, y, x),
            repeats,
        )
