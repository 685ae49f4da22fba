from collections.abc import Callable

from estimand.practice import Numbers, mistake


def relative_variance(n: int, kurtosis: float) -> float:
    return (kurtosis - (n - 3) / (n - 1)) / n


def least_mse_divisor() -> Callable:
    return lambda n, kurtosis: (n - 1) * (1 + relative_variance(n, kurtosis))


@mistake(least_mse_divisor, "That is best for normal data only. The kurtosis must appear.")
def normal_only() -> Callable:
    return lambda n, kurtosis: n + 1


@mistake(least_mse_divisor, "That is the best multiplier of $s^2$. Convert it to a divisor.")
def multiplier() -> Callable:
    return lambda n, kurtosis: 1 / (1 + relative_variance(n, kurtosis))


@mistake(least_mse_divisor, "That divides $s^2$, which already has a divisor of its own.")
def divisor_of_s_squared() -> Callable:
    return lambda n, kurtosis: 1 + relative_variance(n, kurtosis)


def second_route() -> Numbers:
    import numpy as np
    from scipy import optimize, stats

    def search(n: int, kurtosis: float) -> float:
        # Every sample from a law on −1, 0 and 1, whose kurtosis is 1 / variance.
        up, down = np.array([(i, j) for i in range(n + 1) for j in range(n + 1 - i)]).T
        variance = 1 / kurtosis
        counts = np.c_[up, down, n - up - down]
        chances = stats.binom.pmf(counts[:, 2], n, 1 - variance) * stats.binom.pmf(
            up, up + down, 0.5
        )
        squares = up + down - (up - down) ** 2 / n
        best = optimize.minimize_scalar(
            lambda k: chances @ (k * squares - variance) ** 2, tol=1e-12
        )
        return 1 / best.x

    return {"least_mse_divisor": search}
