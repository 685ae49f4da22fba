from collections.abc import Callable

import numpy as np

from estimand.practice import Numbers, mistake


def seen_to_fail(rate: float, failed: int, total: float) -> float:
    return failed * np.log(rate) - rate * total


def burning_loglik() -> Callable:
    return lambda rate, failed, total, survivors, stop: (
        seen_to_fail(rate, failed, total) - rate * survivors * stop
    )


@mistake(burning_loglik, "That leaves out the survivors, but lasting so long is evidence too.")
def survivors_ignored() -> Callable:
    return lambda rate, failed, total, survivors, stop: seen_to_fail(rate, failed, total)


@mistake(burning_loglik, "That has the survivors failing at the moment when the test stopped.")
def failed_at_the_end() -> Callable:
    return lambda rate, failed, total, survivors, stop: seen_to_fail(
        rate, failed + survivors, total + survivors * stop
    )


@mistake(burning_loglik, "That gives each survivor the chance of failing before the end.")
def wrong_tail() -> Callable:
    return lambda rate, failed, total, survivors, stop: (
        seen_to_fail(rate, failed, total) + survivors * np.log(1 - np.exp(-rate * stop))
    )


@mistake(burning_loglik, "That is the likelihood itself. Take its logarithm.")
def no_logarithm() -> Callable:
    return lambda *arguments: np.exp(burning_loglik()(*arguments))


def second_route() -> Numbers:
    from scipy import integrate, stats

    def numerically(rate: float, failed: int, total: float, survivors: int, stop: float) -> float:
        tail = integrate.quad(lambda x: rate * np.exp(-rate * x), stop, np.inf, epsabs=0)[0]
        lifetimes = total * np.arange(1, failed + 1) / sum(range(failed + 1))
        return np.log(stats.expon.pdf(lifetimes, scale=1 / rate).prod() * tail**survivors)

    return {"burning_loglik": numerically}
