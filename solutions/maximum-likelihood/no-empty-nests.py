from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from scipy import special

from estimand.practice import Numbers, mistake

NUMBERS = {"eggs": 87, "nests": 45}


def draw(rng: Generator) -> Numbers:
    nests = rng.integers(35, 70)
    return {"eggs": round(nests * rng.uniform(1.6, 2.6)), "nests": nests}


def score(rate: float, mean: float) -> float:
    return mean / rate - 1 / (1 - np.exp(-rate))


def slope(rate: float, mean: float) -> float:
    return -mean / rate**2 + np.exp(-rate) / (1 - np.exp(-rate)) ** 2


def nest_newton_step() -> Callable:
    return lambda rate, mean: rate - score(rate, mean) / slope(rate, mean)


@mistake(nest_newton_step, "That steps away from the peak. Check the sign of $U'$.")
def wrong_way() -> Callable:
    return lambda rate, mean: rate + score(rate, mean) / slope(rate, mean)


@mistake(nest_newton_step, "That is for ordinary Poisson counts. The divisor involves $\\lambda$.")
def untruncated() -> Callable:
    return lambda rate, mean: rate + (mean / rate - 1) / (mean / rate**2)


def nest_rate(eggs: int, nests: int) -> float:
    mean = eggs / nests
    return mean + special.lambertw(-mean * np.exp(-mean)).real


@mistake(nest_rate, "That is the mean of the reported nests, which leave out all the zeros.")
def sample_mean(eggs: int, nests: int) -> float:
    return eggs / nests


@mistake(nest_rate, "Dropping the zeros is not the same as adding one egg to every nest.")
def shifted(eggs: int, nests: int) -> float:
    return eggs / nests - 1


def second_route(eggs: int, nests: int) -> Numbers:
    import mpmath as mp
    from scipy import optimize

    def height(rate: float, mean: float) -> float:
        return mean * mp.log(rate) - rate - mp.log(1 - mp.exp(-rate))

    def step(rate: float, mean: float) -> float:
        _, first, second = mp.diffs(lambda r: height(r, float(mean)), float(rate), 2)
        return float(rate - first / second)

    best = optimize.minimize_scalar(lambda r: -float(height(r, eggs / nests)), bounds=(0.1, 5))
    return {"nest_newton_step": step, "nest_rate": best.x}
