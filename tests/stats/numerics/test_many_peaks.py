"""Likelihoods with several peaks, against a dense grid, at many locations and scales."""

import numpy as np
import pytest
from pytest import approx
from scipy import special

from estimand import (
    ChainWarning,
    Likelihood,
    Normal,
    confidence_interval,
    hdi,
    metropolis,
    mle,
    on_grid,
    quadrature,
)

REAL, FLAT = (-np.inf, np.inf), Normal(0, sd=np.inf)


def t_centre(x, scale=1, df=1):
    x = np.array(x)
    return Likelihood(lambda m: -(df + 1) / 2 * np.log1p(((x - m) / scale) ** 2 / df).sum())


class Problem:
    """A made-up likelihood of z = (θ − location)/scale. It shows the search only z's data."""

    def __init__(self, seed):
        rng = np.random.default_rng(seed)
        self.scale = 10 ** rng.uniform(-6, 6)
        self.location = self.scale * rng.choice([-1, 0, 1]) * 10 ** rng.uniform(0, 7)
        centres = rng.uniform(-1, 1, rng.integers(2, 6)) * 10 ** rng.uniform(1, 3)
        if seed % 3:
            x = np.repeat(centres, rng.integers(2, 5, centres.size))
            x, df = x + rng.normal(size=x.size), rng.choice([1, 3, 7])
            self.of_z = lambda z: -(df + 1) / 2 * np.log1p((x - z) ** 2 / df).sum(axis=-1)
        else:
            widths = 10 ** rng.uniform(-0.7, 0.5, centres.size)
            heights = rng.uniform(-3, 0, centres.size)
            self.of_z = lambda z: np.logaddexp.reduce(heights - ((z - centres) / widths) ** 2, -1)
        self.z = np.arange(centres.min() - 300, centres.max() + 300, 0.01)
        self.heights = self.of_z(self.z[:, None])
        self.weights = special.softmax(self.heights)
        self.likelihood = Likelihood(lambda theta: self.of_z(self.standard(theta)))

    def standard(self, theta):
        return (theta - self.location) / self.scale

    def largest_gap(self, posterior):
        z, below = self.z[::20] + 0.005, self.weights.cumsum()[::20]
        return abs(posterior.cdf(self.location + self.scale * z) - below).max()


@pytest.mark.parametrize("seed", [*range(60), 1389, 1428, 1599, 1695])
def test_mle_and_quadrature_agree_with_a_dense_grid(seed):
    problem = Problem(seed)
    fit = mle(problem.likelihood)
    assert fit.log_likelihood >= problem.heights.max() - 1e-7
    within = problem.z[problem.heights > fit.log_likelihood - 1.920729]
    ends = problem.standard(np.array(confidence_interval(fit, 0.95)))
    assert ends == approx(within[[0, -1]], abs=0.011)
    assert problem.largest_gap(quadrature(FLAT, problem.likelihood)) < 2e-4


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 112))
def test_metropolis_agrees_with_a_dense_grid(seed):
    problem = Problem(seed)
    draws = metropolis(FLAT, problem.likelihood, rng=np.random.default_rng(seed))
    assert problem.largest_gap(draws) < 0.025


@pytest.mark.parametrize(
    ("x", "highest"),
    [([99.4, 113.8, 103.4, 157.6], 103.267892), ([-20, 5, 1000, 1000.2, 1000.4], 1000.199285)],
)
def test_a_cauchy_centre(x, highest):
    assert mle(t_centre(x)).estimate == approx(highest, abs=1e-6)
    assert mle(t_centre(x), start=x[1]).estimate == approx(highest, abs=1e-6)


def test_two_clusters_are_both_weighed():
    prior, data = Normal(0, sd=1e6), t_centre([640, 641, 643, 680, 682, 683], df=3)
    exact, draws = quadrature(prior, data), metropolis(prior, data, rng=np.random.default_rng(0))
    assert exact.mean() == approx(661.5, abs=1e-6)
    assert draws.mean() == approx(661.5, abs=4 * draws.mcse())
    assert np.ravel(hdi(draws)) == approx(np.ravel(hdi(exact)), abs=0.3)
    with pytest.raises(ValueError, match=r"cuts off .* 0\.5 of it"):
        on_grid(prior, data, np.linspace(660, 700, 401))
    with pytest.warns(ChainWarning, match="No chain visited"):
        metropolis(prior, data, start=681, step=1, rng=np.random.default_rng(0))


def test_a_tie_is_refused_until_a_start_breaks_it():
    data = t_centre([0, 10])
    with pytest.raises(ValueError, match=r"equally high.*start="):
        mle(data)
    assert mle(data, start=8).estimate == approx(5 + 24**0.5)
    assert mle(data, start=1).estimate == approx(5 - 24**0.5)


def test_a_peak_that_shows_only_beside_the_data():
    x = np.array([3.0, 3.1, 7411.2, 7411.3, 7411.4])
    wild = Likelihood(lambda m: np.log(1e-3 + np.exp(-(((x - m) / 0.1) ** 2) / 2)).sum())
    assert mle(wild).estimate == approx(7411.3)


def test_a_peak_found_by_luck_on_level_ground_is_not_trusted():
    with pytest.raises(ValueError, match="support"):
        mle(Likelihood(lambda m: np.log(1e-3 + np.exp(-((m / 8 - 40) ** 2) / 50))))


def test_endless_peaks_are_refused_until_the_support_is_narrowed():
    times = np.arange(20.0)

    def log_likelihood(frequency):
        return -np.sum((np.sin(1.3 * times) - np.sin(frequency * times)) ** 2)

    with pytest.raises(ValueError, match=r"support|start="):
        mle(Likelihood(log_likelihood, support=(0, np.inf)))
    assert mle(Likelihood(log_likelihood, support=(0, np.pi))).estimate == approx(1.3)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_point_in_the_plane_among_clusters(seed):
    rng = np.random.default_rng(seed)
    origin, scale = rng.normal(size=2) * 10 ** rng.uniform(0, 5), 10 ** rng.uniform(-2, 2)
    z = np.repeat(rng.uniform(-30, 30, (3, 2)), 3, axis=0) + rng.normal(size=(9, 2))
    x, y = (origin + scale * z).T

    def log_likelihood(a, b):
        return -2.5 * np.log1p(((x - a) ** 2 + (y - b) ** 2) / (3 * scale**2)).sum(axis=-1)

    a, b = origin[:, None] + scale * np.arange(-60, 60, 0.2)
    heights = log_likelihood(a[:, None, None], b[None, :, None])
    data = Likelihood(log_likelihood, support=[REAL, REAL])
    assert mle(data).log_likelihood >= heights.max()
    draws = metropolis({"a": FLAT, "b": FLAT}, data, rng=rng)
    below = special.softmax(heights).sum(axis=1).cumsum()
    assert abs(draws["a"].cdf(a + scale / 10) - below).max() < 0.035
