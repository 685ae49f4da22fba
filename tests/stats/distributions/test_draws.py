"""What draws alone can say of a density."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from estimand import Draws, credible_interval, hdi


def drawn(law, seed=0):
    return Draws(law.rvs(20_000, random_state=np.random.default_rng(seed)))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("law", "mode", "near"),
    [
        (stats.lognorm(2), np.exp(-4), 0.008),
        (stats.lognorm(2, loc=-300), np.exp(-4) - 300, 0.008),
        (stats.betaprime(9, 2), 8 / 3, 0.2),
        (stats.norm(1e9, 1), 1e9, 0.06),
        (stats.cauchy(3, 1e-6), 3, 1e-7),
        (stats.expon(), 0, 0.03),
        (stats.beta(3, 1), 1, 0.01),
        (stats.gamma(3), 2, 0.15),
        (stats.weibull_max(1.5), -((1 / 3) ** (2 / 3)), 0.07),
    ],
    ids=lambda each: getattr(getattr(each, "dist", None), "name", ""),
)
def test_mode_and_density(law, mode, near, seed):
    draws, x = drawn(law, seed), law.ppf([0.02, 0.1, 0.5, 0.9, 0.98])
    assert draws.mode() == approx(mode, abs=near, rel=0)
    assert draws.pdf(x) == approx(law.pdf(x), rel=0.12, abs=0)


def test_no_density_spills_over_a_boundary():
    assert drawn(stats.expon()).pdf([-0.1, -1e-9]).tolist() == [0, 0]
    assert drawn(stats.uniform(5, 2)).pdf([4.9, 5.01, 6.99, 7.1]) == approx(
        [0, 0.5, 0.5, 0], abs=0.03
    )


@pytest.mark.parametrize("gap", [7, 12, 5000])
def test_two_peaks(gap):
    rng = np.random.default_rng(0)
    draws = Draws(np.r_[rng.normal(0, 1, 8000), rng.normal(gap, 1, 12_000)])
    assert draws.mode() == approx(gap, abs=0.15)
    expected = stats.norm.pdf(0) * np.array([0.4, 0, 0.6])
    assert draws.pdf([0, gap / 2, gap]) == approx(expected, abs=0.012)
    assert np.ravel(hdi(draws)) == approx([-1.85, 1.85, gap - 2.05, gap + 2.05], abs=0.15)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    "law",
    [stats.poisson(1e6), stats.nbinom(5, 0.01), stats.nbinom(5, 0.12), stats.poisson(4)],
    ids=lambda law: str(law.args),
)
def test_counts_have_one_interval(law, seed):
    draws = drawn(law, seed)
    [found] = hdi(draws)
    assert found == approx(hdi(law)[0], abs=0.12 * law.std() + 1)
    assert np.diff(law.cdf([found[0] - 1, found[1]])) > 0.94
    assert law.pmf(draws.mode()) > 0.9 * law.pmf(law.median())
    assert draws.pmf([law.median(), 0.5]) == approx([law.pmf(law.median()), 0], rel=0.1)


def test_counts_with_a_real_valley_have_two():
    rng = np.random.default_rng(0)
    [zero, rest] = hdi(rng.poisson(30, 20_000) * (rng.random(20_000) < 0.7))
    assert (zero, rest) == ((0, 0), approx((20, 39), abs=1))


def test_proportions_of_few_trials_are_tallied():
    shares = Draws(np.random.default_rng(0).binomial(10, 0.3, 20_000) * 0.1)
    expected = stats.binom(10, 0.3)
    assert (shares.pmf(0.3), shares.cdf(0.3)) == approx(
        (expected.pmf(3), expected.cdf(3)), abs=0.01
    )


def test_a_value_that_recurs_among_continuous_draws():
    censored = Draws(np.random.default_rng(0).normal(1, 1, 5000).clip(0))
    assert censored.mode() == 0
    with pytest.raises(ValueError, match="exactly 0"):
        censored.pdf(1)


def test_plain_arrays_serve_as_draws():
    values = np.random.default_rng(0).exponential(size=20_000)
    assert hdi(values)[0] == hdi(values.tolist())[0] == approx((0, np.log(20)), abs=0.06)
    assert credible_interval(values.tolist()) == approx(np.quantile(values, [0.025, 0.975]))


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Draws(np.ma.masked_greater([1, 2, 3, 1, 90], 50)), "masked"),
        (lambda: Draws(np.zeros((2000, 8))), "more chains than draws"),
        (lambda: Draws([1.5, 2, 3]).cdf(np.nan), "NaN"),
        (lambda: Draws([1.5, 2, 3]).pmf(2), "no pmf"),
        (lambda: Draws([1, 2], support=(0, 1)), "outside the support"),
    ],
)
def test_refusals(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
