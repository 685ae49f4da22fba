from collections.abc import Callable

from estimand.practice import Numbers, mistake


def gamma_inverse_mean() -> Callable:
    return lambda shape, rate: rate / (shape - 1)


@mistake(gamma_inverse_mean, "That is one over the mean, which is not the mean of the reciprocal.")
def one_over_mean() -> Callable:
    return lambda shape, rate: rate / shape


@mistake(gamma_inverse_mean, "That treats the rate as a scale.")
def as_scale() -> Callable:
    return lambda shape, rate: 1 / (rate * (shape - 1))


def least_relative_loss() -> Callable:
    return lambda shape, rate: (shape - 2) / rate


@mistake(least_relative_loss, "That is the mean. The divisor is uncertain too, so it must stay in.")
def the_mean() -> Callable:
    return lambda shape, rate: shape / rate


@mistake(least_relative_loss, "That would be right if the squared error were divided by θ, not θ².")
def one_power_short() -> Callable:
    return lambda shape, rate: (shape - 1) / rate


def second_route() -> Numbers:
    from math import exp

    from scipy import integrate, optimize

    def average(of: Callable, shape: float, rate: float) -> float:
        def kernel(t: float) -> float:
            return t ** (shape - 1) * exp(-rate * t)

        top = integrate.quad(lambda t: of(t) * kernel(t), 0, 80)[0]
        return top / integrate.quad(kernel, 0, 80)[0]

    def best(shape: float, rate: float) -> float:
        def risk(a: float) -> float:
            return average(lambda t: ((a - t) / t) ** 2, shape, rate)

        return optimize.brentq(lambda a: risk(a + 0.1) - risk(a - 0.1), 0, 20)

    return {
        "gamma_inverse_mean": lambda shape, rate: average(lambda t: 1 / t, shape, rate),
        "least_relative_loss": best,
    }
