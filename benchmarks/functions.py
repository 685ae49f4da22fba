"""Every public function on a small and a large input, beside the nearest call in numpy or scipy.

The inputs are drawn afresh each time, so none has been tuned to.
"""

import statistics
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from scipy import integrate, optimize, stats
from timing import seconds

import estimand as e

Job = Callable[[], object]
RNG = np.random.default_rng()


def on_readings(n: int) -> Iterator[tuple[str, Job, Job]]:
    x = RNG.standard_t(4, n) + RNG.uniform(-50, 50)
    y, counts, prior = x + RNG.normal(size=n), RNG.poisson(4, n), stats.norm(0, 100)

    def centre(mu: float) -> float:
        return -2.5 * np.log1p((x - mu) ** 2 / 4).sum()

    def both(mu: float, scale: float) -> float:
        return -n * np.log(scale) - 2.5 * np.log1p(((x - mu) / scale) ** 2 / 4).sum()

    def area() -> object:
        top, ends = centre(np.median(x)), np.median(x) + np.array([-30, 30]) / n**0.5
        return integrate.quad_vec(lambda m: np.exp(centre(m) - top) * m ** np.arange(3), *ends)

    one, two = e.Likelihood(centre), e.Likelihood(both, support=[(-np.inf, np.inf), (0, np.inf)])
    fit, grid = e.mle(two), np.median(x) + np.linspace(-30, 30, 1001) / n**0.5
    box = [(-100, 100), (0.01, 100)]
    anywhere = partial(optimize.differential_evolution, rng=RNG)
    yield "Measurements", partial(e.Measurements, x), lambda: (x.mean(), x.var())
    yield "Counts", partial(e.Counts, counts), counts.sum
    yield "least_squares", partial(e.least_squares, y, x), partial(stats.linregress, x, y)
    yield "mle, of one", partial(e.mle, one), partial(anywhere, lambda m: -centre(*m), box[:1])
    yield "mle, of two", partial(e.mle, two), partial(anywhere, lambda m: -both(*m), box)
    yield (
        "confidence_interval",
        partial(e.confidence_interval, fit, of="mu"),
        partial(profile, both, fit),
    )
    yield "quadrature", partial(e.quadrature, prior, one), area
    yield "on_grid", partial(e.on_grid, prior, one, grid), lambda: list(map(centre, grid))
    yield (
        "metropolis",
        partial(e.metropolis, prior, one, rng=RNG),
        lambda: [centre(0) for _ in range(24_000)],
    )


def profile(both: Callable[..., float], fit: e.Fit) -> object:
    def excess(mu: float) -> float:
        best = optimize.minimize_scalar(lambda scale: -both(mu, scale), bounds=(0.01, 100))
        return 1.92 - best.fun - fit.log_likelihood

    mu, se = fit["mu"]
    return [optimize.brentq(excess, mu, mu + side * 9 * se) for side in (-1, 1)]


def on_draws(n: int) -> Iterator[tuple[str, Job, Job]]:
    x, values = RNG.gamma(3, size=n), np.linspace(0, 1, n)
    trials, law = e.Trials(7, 20), e.quadrature(e.Beta(2, 3), e.Trials(7, 20))
    weights = dict(zip(values, x, strict=True))
    prior, batches = e.Discrete(weights), [e.Trials(int(k), 1) for k in RNG.random(n) < 0.3]
    steps = {"a": lambda rng, b: rng.normal(b / 2), "b": lambda rng, a: rng.normal(a / 2)}
    at = np.linspace(0, 10, 200)
    yield (
        "credible_interval",
        partial(e.credible_interval, x),
        partial(np.quantile, x, [0.025, 0.975]),
    )
    yield "hdi", partial(e.hdi, x), partial(np.sort, x)
    yield "Draws.pdf", lambda: e.Draws(x).pdf(at), lambda: stats.gaussian_kde(x)(at)
    yield "Draws.rhat", lambda: e.Draws(x).rhat(), lambda: [stats.rankdata(x) for _ in range(2)]
    yield (
        "Discrete",
        partial(e.Discrete, weights),
        lambda: stats.rv_discrete(values=(values, x / x.sum())),
    )
    yield (
        "update, Discrete",
        partial(e.update, prior, trials),
        lambda: x * stats.binom.pmf(7, 20, values),
    )
    yield (
        "bayes_table",
        partial(e.bayes_table, prior, weights),
        lambda: {h: w * w for h, w in weights.items()},
    )
    yield (
        "update_path",
        partial(e.update_path, e.Beta(1, 1), batches),
        lambda: [(1 + b.successes, b.n) for b in batches],
    )
    yield "Tabulated.ppf", partial(law.ppf, values), partial(stats.beta.ppf, values, 9, 16)
    yield "Beta.ppf", partial(e.Beta(9, 16).ppf, values), partial(stats.beta.ppf, values, 9, 16)
    yield (
        "predictive",
        lambda: e.predictive(law, trials=n, rng=RNG).pmf(n // 3),
        lambda: RNG.binomial(n, RNG.beta(9, 16, 10**5)),
    )
    yield (
        "gibbs",
        partial(e.gibbs, steps, starts=[{"b": 0}], draws=n + 2000, rng=RNG),
        lambda: [RNG.normal(1) for _ in range(2 * n + 5000)],
    )
    yield (
        "sampling_distribution",
        partial(e.sampling_distribution, np.median, x, n=30, repeats=n, rng=RNG),
        lambda: np.median(RNG.choice(x, (n, 30)), axis=1),
    )


def without_size() -> Iterator[tuple[str, Job, Job]]:
    a, b = RNG.uniform(2, 50, 2)
    law = e.quadrature(e.Beta(a, b), e.Trials(7, 20))

    def shortest() -> object:
        return optimize.minimize_scalar(
            lambda q: np.ptp(stats.beta.ppf([q, q + 0.95], a, b)), bounds=(0, 0.05)
        )

    yield "hdi, Beta", partial(e.hdi, e.Beta(a, b)), shortest
    yield "hdi, Tabulated", partial(e.hdi, law), shortest
    yield (
        "predictive, Beta",
        partial(e.predictive, e.Beta(a, b), trials=9),
        partial(stats.betabinom, 9, a, b),
    )
    yield (
        "delta_method",
        partial(e.delta_method, np.divide, [a, b], se=[1, 1]),
        partial(optimize.approx_fprime, [a, b], lambda v: v[0] / v[1]),
    )
    yield (
        "load_data",
        partial(e.load_data, "galton"),
        partial(np.loadtxt, ["70.5,61.7"] * 928, delimiter=","),
    )


if __name__ == "__main__":
    groups = {f"{n} readings": on_readings(n) for n in (20, 10**5)}
    groups |= {f"{n} values": on_draws(n) for n in (10**3, 10**5)} | {"": without_size()}
    for size, jobs in groups.items():
        for name, *rivals in jobs:
            first = [seconds(job) for job in rivals]
            again = [[seconds(job) for job in rivals] for _ in range(5 if sum(first) < 1 else 0)]
            ours, peer = map(statistics.median, zip(first, *again, strict=True))
            print(f"{name:22} {size:16} {1e3 * ours:10.3f} ms {peer / ours:8.2f} times as fast")
