"""Huge parameters, tiny weights, and values that differ only by rounding."""

from fractions import Fraction

import mpmath
import numpy as np
import pytest
from pytest import approx
from scipy import integrate, stats

from estimand import (
    Beta,
    Dirichlet,
    Discrete,
    Gamma,
    Normal,
    StudentT,
    Trials,
    bayes_table,
    credible_interval,
    hdi,
    predictive,
    quadrature,
    update,
    update_path,
)


@pytest.fixture(autouse=True)
def fifty_digits():
    with mpmath.workdps(50):
        yield


@pytest.mark.parametrize("size", [3e3, 2e4, 1e9, 2e14])
@pytest.mark.parametrize("z", [0, -3, 8])
def test_log_densities_against_mpmath(size, z):
    big, log_gamma = mpmath.mpf(size), mpmath.loggamma
    x = size + z * size**0.5
    exact = big * mpmath.log(x) - x - log_gamma(big + 1)
    assert Gamma(size + 1, rate=1).logpdf(x) == approx(float(exact), abs=1e-7)
    for other in (3 * size, 2.5):
        law = Beta(size, other) if other > size else Beta(other, size)
        a, b, p = map(mpmath.mpf, (law.alpha, law.beta, abs(law.mean() + z * law.std())))
        exact = (a - 1) * mpmath.log(p) + (b - 1) * mpmath.log1p(-p) - mpmath.log(mpmath.beta(a, b))
        assert law.logpdf(float(p)) == approx(float(exact), abs=1e-7)
    exact = log_gamma((big + 1) / 2) - log_gamma(big / 2) - mpmath.log(big * mpmath.pi) / 2
    exact -= (big + 1) / 2 * mpmath.log1p(z**2 / big)
    assert StudentT(size).logpdf(z) == approx(float(exact), abs=1e-9)
    p = 0.25 + z / size**0.5 / 5
    assert Dirichlet([size, 3 * size]).logpdf([p, 1 - p]) == approx(Beta(size, 3 * size).logpdf(p))


@pytest.mark.parametrize("size", [1e9, 1e12, 1e15, 1e18])
def test_huge_parameters_are_nearly_normal(size):
    for law in (Beta(size, size), Beta(size, 3 * size), Gamma(size, rate=2)):
        for ends in (credible_interval(law), hdi(law)[0]):
            assert (np.array(ends) - law.mean()) / law.std() == approx([-1.96, 1.96], abs=2e-3)
        assert law.cdf(law.mean() - law.std()) == approx(0.158655, abs=1e-4)


@pytest.mark.parametrize("q", [0.025, 1e-9])
@pytest.mark.parametrize(
    "law",
    [Beta(1000, 1e9), Beta(1e13, 1000), Beta(2e6, 5e9), Gamma(2e5, rate=1), Gamma(1e9, rate=3)],
    ids=str,
)
def test_tail_areas_against_the_integral_of_the_density(law, q):
    low, high, sd = law.ppf(q), law.isf(q), law.std()
    for end, outward, ours in [(low, -1, law.cdf(low)), (high, 1, law.sf(high))]:
        x = end + outward * sd * np.linspace(0, 8, 2001)
        area = abs(integrate.simpson(law.pdf(x), x=x))
        coarseness = 1e-6 + 20 * np.spacing(end) / sd
        assert (area, ours) == approx((q, q), rel=coarseness, abs=0)


@pytest.mark.parametrize("size", [1e5, 1e11, 1e15, 1e20])
def test_predictions_from_a_huge_sample(size):
    big = mpmath.mpf(size)
    heads = 252 * mpmath.beta(big + 5, big + 5) / mpmath.beta(big, big)
    assert predictive(Beta(size, size), trials=10).pmf(5) == approx(float(heads), rel=1e-9)
    three = mpmath.binomial(2 * big + 2, 3) * (big / (big + 1)) ** (2 * big) / (big + 1) ** 3
    assert predictive(Gamma(2 * size, rate=size), periods=1).pmf(3) == approx(
        float(three), rel=1e-7
    )


def test_a_path_has_the_intervals_of_its_members_whatever_their_size():
    path = [Beta(2, 3), Beta(1000, 1e9), Beta(1e15, 1e15), Beta(2e6, 1e6)]
    assert np.transpose(credible_interval(path)).tolist() == [
        list(credible_interval(b)) for b in path
    ]


def test_student_t_agrees_with_scipy():
    ours, theirs = StudentT(4.5, mu=3, scale=2), stats.t(4.5, 3, 2)
    for question in ("pdf", "cdf", "sf"):
        assert getattr(ours, question)([-40, 2, 9]) == approx(
            getattr(theirs, question)([-40, 2, 9])
        )
    for question in ("ppf", "isf"):
        q = [0, 1e-20, 0.3, 1]
        assert getattr(ours, question)(q) == approx(getattr(theirs, question)(q))
    assert (ours.std(), ours.interval(0.9)) == (approx(theirs.std()), approx(theirs.interval(0.9)))
    assert credible_interval(StudentT(0.002)) == (-np.inf, np.inf)
    assert stats.kstest(ours.rvs(2000, np.random.default_rng(0)), theirs.cdf).pvalue > 0.01


def test_a_weight_that_underflowed_can_come_back():
    prior, batches = Discrete([0.3, 0.7]), [Trials(1000, 1000), Trials(0, 2000)]
    halfway, last = update_path(prior, batches)
    assert (halfway[0.3], last.mode(), update(prior, Trials(1000, 3000)).mode()) == (0, 0.3, 0.3)
    assert bayes_table(halfway, {0.3: 1.0, 0.7: 1e-200}).posterior[0.3] == approx(
        float(mpmath.mpf(3) ** 1000 / 7**1000 * 10**200), rel=1e-9, abs=0
    )
    assert bayes_table(halfway, {0.3: 1, 0.7: 0}).posterior[0.3] == 1
    tiny = Discrete({0.3: Fraction(1, 10**400), 0.7: 1})
    assert update(tiny, Trials(0, 2000)).mode() == 0.3
    assert Discrete({"a": 1e308, "b": 1e308})["a"] == approx(0.5)


@pytest.mark.parametrize(
    ("grid", "x", "place"),
    [
        (np.linspace(0, 1, 11), 0.3, 4),
        (np.arange(0, 1.005, 0.01), 0.57, 58),
        (np.arange(-1, 1.05, 0.1), 0, 11),
        (1e9 + np.arange(10) * 0.1, 1e9 + 0.7, 8),
    ],
)
def test_a_value_is_found_despite_rounding(grid, x, place):
    law = Discrete(grid)
    found = [law.pdf(x), float(law[x]), law.cdf(x), law.sf(x), law.pdf(x + 1e-4)]
    assert found == approx(np.array([1, 1, place, grid.size - place, 0]) / grid.size)


@pytest.mark.parametrize("question", ["pdf", "logpdf", "cdf", "sf", "ppf", "isf"])
def test_every_law_refuses_a_missing_value(question):
    numerical = quadrature(Beta(2, 2), Trials(1, 2))
    for law in (
        Beta(2, 2),
        Gamma(2, rate=1),
        Normal(0, sd=1),
        StudentT(3),
        Discrete([1]),
        numerical,
    ):
        for missing in (np.nan, np.ma.masked_greater([0.2, 0.9], 0.5)):
            with pytest.raises(ValueError, match=r"(?i)nan|masked"):
                getattr(law, question)(missing)
