import math

import numpy as np
import pytest
from pytest import approx
from scipy import special, stats

from estimand import Counts, Likelihood, Measurements, Trials, delta_method, load_data, mle

REAL, POSITIVE = (-np.inf, np.inf), (0, np.inf)
NOISE = np.random.default_rng(0).standard_normal(30)


def normal_sample(x):
    return Likelihood(
        lambda mu, sd: -x.size * np.log(sd) - np.sum((x - mu) ** 2) / (2 * sd**2),
        support=[REAL, POSITIVE],
    )


@pytest.mark.parametrize(
    "data",
    [
        Trials(620, 1000),
        Trials(1, 10**7),
        Trials(6_200_000, 10**7),
        Counts(total=196, n=280),
        Counts(total=10**10, n=10),
        Measurements(mean=1e9, n=10, sd=1),
        Measurements(mean=0, n=10, sd=1e-6),
    ],
    ids=str,
)
def test_the_search_agrees_with_the_formulas(data):
    exact, found = mle(data), mle(Likelihood(data.log_likelihood, support=data.support))
    assert found.estimate == approx(exact.estimate, abs=2e-2 * exact.se, rel=0)
    assert found.se == approx(exact.se, rel=2e-2, abs=0)
    assert not found.on_boundary


def test_observed_information_of_the_poll():
    poll = Likelihood(lambda p: 620 * math.log(p) + 380 * math.log(1 - p), support=(0, 1))
    assert mle(Trials(620, 1000)).information == approx(4244.4821732, rel=1e-10)
    assert mle(poll).information == approx(4244.4821732, rel=1e-6)


@pytest.mark.parametrize("rate", [1e-20, 1e-6, 1, 1e9])
def test_any_order_of_magnitude(rate):
    fit = mle(Likelihood(lambda r: 12 * np.log(r) - 12 * r / rate, support=POSITIVE))
    assert (fit.estimate, fit.se) == approx((rate, rate / 12**0.5), rel=1e-5, abs=0)


@pytest.mark.parametrize(("centre", "sd"), [(0, 1), (1e9, 1), (3e-6, 1e-6), (1e9, 1e8), (5, 1e-6)])
def test_two_parameters_of_any_size(centre, sd):
    x = centre + sd * NOISE
    fit = mle(normal_sample(x))
    assert fit.estimate == approx([x.mean(), x.std()], abs=1e-4 * sd, rel=0)
    assert fit.se == approx(x.std() / np.sqrt([30, 60]), rel=1e-3, abs=0)


def test_a_narrow_ridge():
    year = np.arange(1990, 2020.0)
    y = 3 + 0.5 * year + NOISE
    fit = mle(Likelihood(lambda b: -np.sum((y - b[0] - b[1] * year) ** 2) / 2, support=[REAL] * 2))
    design = np.c_[np.ones(30), year]
    assert fit.estimate == approx(np.linalg.lstsq(design, y, rcond=None)[0], rel=1e-4)
    assert fit.covariance == approx(np.linalg.inv(design.T @ design), rel=1e-4)


@pytest.mark.parametrize("unit", [1, 1e-6])
def test_puromycin(unit):
    rows = load_data("puromycin")
    conc, rate = (rows[rows["state"] == "treated"][name] for name in ("conc", "rate"))

    def log_likelihood(top, half, sd):
        residuals = rate - top * conc * unit / (half + conc * unit)
        return -rate.size * np.log(sd) - residuals @ residuals / (2 * sd**2)

    fit = mle(Likelihood(log_likelihood, support=[POSITIVE] * 3))
    assert fit.estimate[:2] == approx([212.684, 0.0641213 * unit], rel=3e-6, abs=0)
    assert fit.se[:2] == approx([6.537, 0.007952 * unit], rel=1e-4, abs=0)


def gamma_sample(x):
    def log_likelihood(shape, rate):
        each = shape * np.log(rate) - special.gammaln(shape) + (shape - 1) * np.log(x) - rate * x
        return each.sum()

    return Likelihood(log_likelihood, support=[POSITIVE] * 2)


def test_air_conditioners():
    rows = load_data("air_conditioners")
    assert mle(gamma_sample(rows[rows["aircraft"] == 9]["hours"])).estimate[0] == approx(0.706493)


@pytest.mark.parametrize(
    ("data", "estimate"),
    [
        (Trials(4, 4), 1),
        (Counts([0, 0]), 0),
        (Likelihood(lambda p: 4 * np.log(p), support=(0, 1)), 1),
        (Likelihood(lambda rate: -3 * rate, support=POSITIVE), 0),
        (Likelihood(lambda t: -5 * np.log(t), support=(11.2, np.inf)), 11.2),
        (Likelihood(lambda t: -5 * np.log(t) if t >= 11.2 else -np.inf, support=POSITIVE), 11.2),
        (
            Likelihood(lambda t: stats.uniform.logpdf([2e-6, 7e-6], 0, t).sum(), support=POSITIVE),
            7e-6,
        ),
        (Likelihood(lambda a, b: -((a + 1) ** 2) - (b - 2) ** 2, support=[POSITIVE, REAL]), [0, 2]),
    ],
)
def test_a_maximum_on_the_boundary_is_marked(data, estimate):
    fit = mle(data)
    assert fit.estimate == approx(estimate, rel=1e-6, abs=0)
    assert (fit.on_boundary, fit.se) == (True, None)


def test_a_corner_has_no_standard_error():
    fit = mle(Likelihood(lambda m: -np.abs(np.array([1, 4, 9]) - m).sum()))
    assert (fit.estimate, fit.se, fit.on_boundary) == (approx(4), None, False)


def logistic(a, b):
    x, y = np.array([1, 2, 3, 4]), np.array([-1, -1, 1, 1])
    return special.log_expit(y * (a + b * x)).sum()


def negative_binomial(size, mean=3.4):
    return stats.nbinom.logpmf([3, 4, 3, 4, 3], size, size / (size + mean)).sum()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (Trials(0, 0), "no data"),
        (Measurements([], sd=1), "no data"),
        (Likelihood(lambda t: 0), "no single maximum"),
        (Likelihood(lambda t: 0, support=(0, 1)), "no single maximum"),
        (Likelihood(lambda t: t), "keeps rising"),
        (Likelihood(lambda t: -np.exp(-t)), "keeps rising"),
        (Likelihood(lambda t: -1 / t, support=POSITIVE), "keeps rising"),
        (Likelihood(lambda sd: -np.log(sd), support=POSITIVE), "keeps rising"),
        (Likelihood(negative_binomial, support=POSITIVE), "keeps rising"),
        (
            Likelihood(lambda size, mean: negative_binomial(size, mean), support=[POSITIVE] * 2),
            "no .*maximum",
        ),
        (normal_sample(np.array([2.0, 2.0])), "no .*maximum"),
        (gamma_sample(np.array([2.0, 2.0])), "no .*maximum"),
        (Likelihood(logistic, support=[REAL] * 2), "no .*maximum"),
        (Likelihood(lambda a, b: -((a + b - 3) ** 2), support=[REAL] * 2), "no single maximum"),
        (Likelihood(lambda a, b: -((a * b - 3) ** 2), support=[POSITIVE] * 2), "no single maximum"),
        (Likelihood(lambda t: np.nan), "NaN"),
        (Likelihood(lambda t: -np.inf), "impossible"),
    ],
)
def test_no_maximum_is_refused(data, cause):
    with pytest.raises(ValueError, match=cause):
        mle(data)


@pytest.mark.parametrize(
    ("g", "estimate", "se", "slope"),
    [
        (np.log, 1e-6, 3e-6, 1e6),
        (math.log, 1e-6, 3e-6, 1e6),
        (special.logit, 0.999, 0.03, 1 / (0.999 * 0.001)),
        (lambda x: 1 / x, 1e9, 1e8, 1e-18),
        (lambda x: 2 * x, 1e9, 1, 2),
        (np.exp, 0, 0.1, 1),
        (lambda x: x - 1e9, 1e9 + 3, 0.01, 1),
        (np.log, 1e9, 0.01, 1e-9),
        (lambda x: 1e9 + x, 3, 0.01, 1),
    ],
)
def test_delta_method_in_one_variable(g, estimate, se, slope):
    assert delta_method(g, estimate, se=se) == approx((g(estimate), slope * se), rel=1e-4, abs=0)


def test_delta_method_in_two():
    first, second = stats.beta(16, 6), stats.beta(18, 4)
    means, sds = [first.mean(), second.mean()], [first.std(), second.std()]
    assert delta_method(lambda a, b: a * b, means, se=sds) == approx((72 / 121, 0.0958851))
    difference = delta_method(lambda a, b: a - b, [5, 2], covariance=[[4, 1], [1, 3]])
    assert difference == approx((3, 5**0.5))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"estimate": 0, "se": 1}, "level"),
        ({"estimate": 1}, "either"),
        ({"estimate": 1, "se": -1}, "negative"),
        ({"estimate": 1, "se": [1, 2]}, "1 estimates need"),
        ({"estimate": 1, "covariance": -1}, "negative variance"),
    ],
)
def test_delta_method_refusals(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        delta_method(np.square, **arguments)
