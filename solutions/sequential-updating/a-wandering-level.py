from collections.abc import Callable
from math import sqrt

import numpy as np

from estimand.practice import Numbers, mistake


def _read(m: float, v: float, x: float, r: float) -> tuple[float, float]:
    return m + v / (v + r) * (x - m), v * r / (v + r)


def wandering_step() -> Callable:
    return lambda m, v, x, q, r: _read(m, v + q, x, r)


@mistake(wandering_step, "That updates yesterday's level. The lake has moved since then.")
def no_move() -> Callable:
    return lambda m, v, x, q, r: _read(m, v, x, r)


@mistake(wandering_step, "That adds $q$ after the update, but the lake moves before it is read.")
def moved_afterwards() -> Callable:
    return lambda m, v, x, q, r: np.add(_read(m, v, x, r), (0, q))


def wandering_floor() -> Callable:
    return lambda q, r: (sqrt(q**2 + 4 * q * r) - q) / 2


@mistake(wandering_floor, "That is the variance just before a reading, and not just after it.")
def before_the_reading() -> Callable:
    return lambda q, r: (sqrt(q**2 + 4 * q * r) + q) / 2


@mistake(wandering_floor, "That treats yesterday's level as known. Its variance carries over too.")
def yesterday_known() -> Callable:
    return lambda q, r: q * r / (q + r)


def second_route() -> Numbers:
    def step(m: float, v: float, x: float, q: float, r: float) -> tuple[float, float]:
        """Yesterday's and today's levels together, by weighted least squares."""
        weights = 1 / np.sqrt([v, q, r])
        design = weights[:, None] * np.array([[1, 0], [-1, 1], [0, 1]])
        covariance = np.linalg.inv(design.T @ design)
        return (covariance @ design.T @ (weights * [m, 0, x]))[1], covariance[1, 1]

    def floor(q: float, r: float) -> float:
        v = 1.0
        for _ in range(200):
            v = step(0, v, 0, q, r)[1]
        return v

    return {"wandering_step": step, "wandering_floor": floor}
