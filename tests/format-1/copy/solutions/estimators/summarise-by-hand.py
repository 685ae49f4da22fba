import numpy as np
from numpy.random import Generator

from estimand.practice import Numbers, mistake

NUMBERS = {"heights": [12, 7, 15, 9, 19]}


def draw(rng: Generator) -> Numbers:
    return {"heights": rng.choice(np.arange(5, 24), 5, replace=False)}


def seedling_mean(heights: np.ndarray) -> float:
    return heights.sum() / 5


@mistake(seedling_mean, "That is the median, the middle height. The mean uses all five.")
def median(heights: np.ndarray) -> float:
    return np.median(heights)


@mistake(seedling_mean, "That divides by $n - 1$, which is for the variance and not the mean.")
def mean_over_four(heights: np.ndarray) -> float:
    return heights.sum() / 4


def seedling_sd(heights: np.ndarray, seedling_mean: float) -> float:
    return np.sqrt(np.sum((heights - seedling_mean) ** 2) / 4)


@mistake(seedling_sd, "That divides the squared deviations by $n$. Check the definition of $s$.")
def sd_over_five(heights: np.ndarray, seedling_mean: float) -> float:
    return np.sqrt(np.sum((heights - seedling_mean) ** 2) / 5)


@mistake(seedling_sd, "That is the variance, in square centimetres. One step remains.")
def variance(heights: np.ndarray, seedling_mean: float) -> float:
    return np.sum((heights - seedling_mean) ** 2) / 4


def seedling_score(heights: np.ndarray, seedling_mean: float, seedling_sd: float) -> float:
    return (heights.min() - seedling_mean) / seedling_sd


@mistake(seedling_score, "Check the sign. Is this seedling above the mean or below it?")
def unsigned(heights: np.ndarray, seedling_mean: float, seedling_sd: float) -> float:
    return (seedling_mean - heights.min()) / seedling_sd


@mistake(seedling_score, "That divides by the variance, so the units do not cancel.")
def over_variance(heights: np.ndarray, seedling_mean: float, seedling_sd: float) -> float:
    return (heights.min() - seedling_mean) / seedling_sd**2


def second_route(heights: np.ndarray) -> Numbers:
    import statistics

    fitted = statistics.NormalDist.from_samples(heights.tolist())
    return {
        "seedling_mean": fitted.mean,
        "seedling_sd": fitted.stdev,
        "seedling_score": fitted.zscore(min(heights)),
    }
