from math import exp

from numpy.random import Generator

from estimand.practice import Numbers, mistake

NUMBERS = {"typos": 52, "pages": 40}


def draw(rng: Generator) -> Numbers:
    return {"typos": rng.integers(45, 90), "pages": rng.integers(25, 41)}


def typo_rate(typos: int, pages: int) -> float:
    return typos / pages


@mistake(typo_rate, "That is pages for each typo.")
def upside_down(typos: int, pages: int) -> float:
    return pages / typos


def clean_page(typo_rate: float) -> float:
    return exp(-typo_rate)


@mistake(clean_page, "That is the probability of at least one typo.")
def complement(typo_rate: float) -> float:
    return 1 - exp(-typo_rate)


def second_route(typos: int, pages: int) -> Numbers:
    from scipy import optimize, stats

    best = optimize.minimize_scalar(lambda r: -stats.poisson.logpmf(typos, r * pages), bounds=(0, 9))
    return {"typo_rate": best.x, "clean_page": stats.poisson.pmf(0, best.x)}
