from collections.abc import Callable

import numpy as np
from scipy.special import gammaln

from estimand.practice import Numbers, mistake

REASONS = {
    "gamma_sample_summary": {
        "a": "That would do if the shape were known. What multiplies $\\alpha - 1$?",
        "b": "Those suffice for a normal sample. Does $\\sum_i x_i^2$ appear in this likelihood?",
        "c": "The extremes matter when the range depends on the parameter. Here it does not.",
        "d": "The product gives $\\sum_i \\log x_i$, and the formula needs only that and the sum.",
    }
}


def front(alpha: float, beta: float) -> float:
    return alpha * np.log(beta) - gammaln(alpha)


def rest(alpha: float, beta: float, *x: float) -> float:
    return (alpha - 1) * np.log(x).sum() - beta * sum(x)


def gamma_sample_loglik() -> Callable:
    return lambda alpha, beta, *x: len(x) * front(alpha, beta) + rest(alpha, beta, *x)


@mistake(gamma_sample_loglik, "That drops the factor in front, which involves the parameters.")
def front_dropped() -> Callable:
    return rest


@mistake(gamma_sample_loglik, "That counts the factor in front once. Each lifetime brings a copy.")
def front_once() -> Callable:
    return lambda alpha, beta, *x: front(alpha, beta) + rest(alpha, beta, *x)


@mistake(gamma_sample_loglik, "That treats $\\beta$ as a scale. Here it is a rate.")
def as_scale() -> Callable:
    return lambda alpha, beta, *x: gamma_sample_loglik()(alpha, 1 / beta, *x)


def gamma_sample_summary() -> str:
    return "d"


def second_route() -> Numbers:
    from scipy import stats

    def from_densities(alpha: float, beta: float, *x: float) -> float:
        return np.log(stats.gamma.pdf(x, alpha, scale=1 / beta).prod())

    return {"gamma_sample_loglik": from_densities}
