"""Named fits and their intervals, against statsmodels and closed forms."""

import math

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import optimize, special, stats

from estimand import (
    Beta,
    Categories,
    Counts,
    Likelihood,
    Measurements,
    Trials,
    confidence_interval,
    load_data,
    mle,
)

REAL, POSITIVE = (-np.inf, np.inf), (0, np.inf)
FALL = stats.chi2.ppf(0.95, 1) / 2


def logistic(x, successes, n=1, *, careful=False):
    def log_likelihood(intercept, slope):
        odds = intercept + slope * x
        if careful:
            return np.sum(successes * odds - n * np.logaddexp(0, odds))
        p = 1 / (1 + np.exp(-odds))
        return np.sum(successes * np.log(p) + (n - successes) * np.log(1 - p))

    return Likelihood(log_likelihood, support=[REAL, REAL])


def bioassay(**options):
    rows = load_data("bioassay")
    return logistic(rows["log_dose"], rows["deaths"], rows["animals"], **options)


@pytest.mark.parametrize("start", [None, [0, 1], {"slope": 20, "intercept": -3}])
@pytest.mark.parametrize("careful", [False, True])
def test_the_bioassay(start, careful):
    fit = mle(bioassay(careful=careful), start=start)
    assert fit.names == ("intercept", "slope")
    assert fit.estimate == approx([0.846580, 7.748817], abs=1e-6)
    assert fit.se == approx([1.019, 4.873], abs=1e-3)
    assert fit["slope"] == fit[1] == (fit.estimate[1], fit.se[1])


def test_a_fit_shows_as_a_table():
    assert repr(mle(bioassay())).splitlines() == [
        "| Parameter | Estimate | SE |",
        "|:--|--:|--:|",
        "| intercept | 0.8466 | 1.019 |",
        "| slope | 7.749 | 4.873 |",
    ]
    assert "| mu | 1000000002.5 |" in repr(mle(Measurements(1e9 + np.arange(1, 5))))


def test_the_o_rings_as_statsmodels_fits_them():
    rows = load_data("o_rings")
    x, y = rows["temperature_f"], rows["damaged"]
    fit, peer = mle(logistic(x, y)), sm.Logit(y, sm.add_constant(x)).fit(disp=False)
    assert fit.estimate == approx([15.042902, -0.232163], abs=1e-6)
    assert fit.covariance == approx(peer.cov_params(), rel=1e-5)
    assert fit.information == approx(-peer.model.hessian(peer.params), rel=1e-5)
    wald = confidence_interval(fit, 0.9, of="slope", method="wald")
    assert wald == approx(peer.conf_int(0.1)[1], rel=1e-5)
    for slope in confidence_interval(fit, 0.95, of="slope"):
        held = sm.GLM(y, np.ones(y.size), sm.families.Binomial(), offset=slope * x).fit()
        assert peer.llf - held.llf == approx(FALL, abs=1e-6)


@pytest.mark.parametrize("careful", [False, True])
@pytest.mark.parametrize(
    ("x", "y"),
    [
        ([1, 2, 3, 4], [0, 0, 1, 1]),
        ([1, 2, 3, 3, 4, 5], [0, 0, 0, 1, 1, 1]),
        ([-0.02, -0.01, 0.01, 0.03], [1, 1, 0, 0]),
        ([1990, 1995, 2003, 2010], [0, 0, 0, 1]),
        ([1, 2, 3], [1, 1, 1]),
    ],
)
def test_outcomes_that_a_line_separates_have_no_maximum(x, y, careful):
    with pytest.raises(ValueError, match=r"no (single )?maximum"):
        mle(logistic(np.array(x), np.array(y), careful=careful))


@pytest.mark.parametrize(
    ("correlation", "sds", "centre"),
    [(0.999, (1, 1), (3, -2)), (0, (1e-4, 1e4), (2e-3, 5e6)), (-0.99999, (1e8, 1), (0, 1e5))],
)
def test_correlated_and_unlike_parameters(correlation, sds, centre):
    def log_likelihood(a, b):
        u, v = (a - centre[0]) / sds[0], (b - centre[1]) / sds[1]
        return -(u**2 - 2 * correlation * u * v + v**2) / (2 * (1 - correlation**2))

    fit = mle(Likelihood(log_likelihood, support=[REAL, REAL]))
    assert (fit.estimate - centre) / sds == approx([0, 0], abs=1e-6)
    assert fit.se == approx(sds, rel=1e-5, abs=0)
    ends = np.array(confidence_interval(fit, 0.95, of="b"))
    assert (ends - centre[1]) / sds[1] == approx([-1.959964, 1.959964], abs=1e-5)


@pytest.mark.slow
def test_old_faithful_as_a_mixture():
    wait = load_data("old_faithful")["waiting_minutes"]

    def log_likelihood(weight, short, long, sd_short, sd_long):
        first = np.log(weight / sd_short) - ((wait - short) / sd_short) ** 2 / 2
        second = np.log((1 - weight) / sd_long) - ((wait - long) / sd_long) ** 2 / 2
        return np.sum(np.logaddexp(first, second) - math.log(2 * math.pi) / 2)

    mixture = Likelihood(log_likelihood, support=[(0, 1), REAL, REAL, POSITIVE, POSITIVE])
    fit = mle(mixture, start=[0.5, 50, 80, 5, 5])
    assert fit.estimate == approx([0.360886, 54.614856, 80.091069, 5.871219, 5.867734], abs=2e-6)
    assert fit.log_likelihood == approx(-1034.001750, abs=1e-6)
    with pytest.raises(ValueError, match="start="):
        mle(mixture)


def test_the_rats_beta_binomial():
    rows = load_data("rat_tumours")
    y, n = rows["tumours"], rows["rats"]

    def log_likelihood(alpha, beta):
        return np.sum(special.betaln(alpha + y, beta + n - y) - special.betaln(alpha, beta))

    fit = mle(Likelihood(log_likelihood, support=[POSITIVE, POSITIVE]))
    assert fit.estimate == approx(
        [2.3416144, 14.1148043], abs=2e-7
    )  # the root of the score, by mpmath


@pytest.mark.parametrize(("seed", "n"), [(1, 30), (2, 30), (3, 50), (4, 200), (5, 3000)])
def test_a_negative_binomial_whose_far_tail_is_lost_in_rounding(seed, n):
    k = np.random.default_rng(seed).negative_binomial(5, 0.6, n)

    def log_likelihood(mean, size):
        front = special.gammaln(k + size) - special.gammaln(size)
        return np.sum(
            front + size * np.log(size / (size + mean)) + k * np.log(mean / (size + mean))
        )

    def score(size):
        return np.mean(special.digamma(k + size) - special.digamma(size)) - np.log1p(
            k.mean() / size
        )

    size = optimize.brentq(score, 0.5, 500)
    alone = Likelihood(lambda size: log_likelihood(k.mean(), size), support=POSITIVE)
    assert mle(alone).estimate == approx(size, rel=1e-5)
    both = mle(Likelihood(log_likelihood, support=[POSITIVE] * 2))
    assert both.estimate == approx([k.mean(), size], rel=1e-5)


def test_chances_whose_sum_is_bounded():
    def log_likelihood(a, b):
        return 3 * np.log(a) + 2 * np.log(b) + 5 * np.log(1 - a - b)

    assert mle(Likelihood(log_likelihood, support=[(0, 1)] * 2)).estimate == approx([0.3, 0.2])


def test_a_profile_from_the_edge_of_the_support():
    rows = load_data("eight_schools")

    def log_likelihood(mu, tau):
        variance = rows["se"] ** 2 + tau**2
        return -np.sum(np.log(variance) + (rows["effect"] - mu) ** 2 / variance) / 2

    def fall_at(tau):
        mu = np.average(rows["effect"], weights=1 / (rows["se"] ** 2 + tau**2))
        return fit.log_likelihood - log_likelihood(mu, tau)

    fit = mle(Likelihood(log_likelihood, support=[REAL, POSITIVE]))
    assert (fit.estimate, fit.on_boundary) == (approx([7.870546, 0], abs=1e-5), True)
    low, high = confidence_interval(fit, 0.95, of="tau")
    assert (low, fall_at(high)) == (0, approx(FALL))
    for mu in confidence_interval(fit, 0.999, of="mu"):  # far enough out that tau leaves 0
        best = max(log_likelihood(mu, tau) for tau in np.linspace(0, 30, 3001))
        assert fit.log_likelihood - best == approx(stats.chi2.ppf(0.999, 1) / 2, abs=1e-5)
    with pytest.raises(ValueError, match='method="profile"'):
        confidence_interval(fit, of="tau", method="wald")


@pytest.mark.parametrize(
    ("data", "ends"),
    [
        (Trials(0, 10), (0, 1 - math.exp(-FALL / 10))),
        (Trials(10, 10), (math.exp(-FALL / 10), 1)),
        (Counts([0, 0]), (0, FALL / 2)),
        (Measurements(mean=1e9, n=4, sd=2), (1e9 - 1.959964, 1e9 + 1.959964)),
        (Trials(5 * 10**14, 10**15), 0.5 + 1.959964 * np.array([-1, 1]) / math.sqrt(4e15)),
        (Likelihood(lambda t: -((t - 0.5) ** 2) / 2, support=POSITIVE), (0, 2.459964)),
        (
            Likelihood(lambda t: -5 * np.log(t) if t >= 11.2 else -np.inf, support=POSITIVE),
            (11.2, 11.2 * math.exp(FALL / 5)),
        ),
        (
            Likelihood(lambda t: -((1 / t - 1) ** 2), support=POSITIVE),
            (1 / (1 + FALL**0.5), np.inf),
        ),
    ],
)
def test_profile_intervals_with_closed_forms(data, ends):
    width = min(ends[1] - ends[0], 1)
    assert confidence_interval(mle(data)) == approx(tuple(ends), abs=1e-6 * width, rel=0)


def test_readings_of_unknown_sd():
    x = load_data("darwin")["crossed"]
    fit, n = mle(Measurements(x)), x.size
    assert (fit.names, fit.estimate) == (("mu", "sd"), approx(stats.norm.fit(x)))
    reach = x.std() * math.sqrt(math.expm1(2 * FALL / n))
    assert confidence_interval(fit, of="mu") == approx((x.mean() - reach, x.mean() + reach))

    def fall(ratio):
        return n * (math.log(ratio) + (ratio**-2 - 1) / 2) - FALL

    ratios = [optimize.brentq(fall, *bracket) for bracket in [(0.1, 1), (1, 9)]]
    assert confidence_interval(fit, of="sd") == approx(x.std() * np.array(ratios))
    assert mle(Measurements(mean=x.mean(), n=n, sample_sd=x.std(ddof=1))).se == approx(fit.se)


def test_categories():
    seeds = load_data("mendel")["seeds"]
    fit, peer = mle(Categories(seeds)), stats.multinomial(556, seeds / 556)
    assert (fit.estimate, fit.covariance) == (approx(peer.p), approx(peer.cov() / 556**2))
    assert fit.information is None
    assert confidence_interval(fit, of=3) == confidence_interval(mle(Trials(32, 556)))
    assert confidence_interval(mle(Categories({"a": 4, "b": 0})), of="b")[0] == 0


def test_an_array_argument_names_its_elements():
    fit = mle(Likelihood(lambda b: -np.sum((b - [1, 2]) ** 2), support=[REAL] * 2))
    assert (fit.names, fit["b[1]"].estimate) == (("b[0]", "b[1]"), approx(2))


def test_the_math_modules_errors_at_the_extremes_do_no_harm():
    def log_likelihood(odds):
        p = 1 / (1 + math.exp(-odds))
        return 7 * math.log(p) + 3 * math.log(1 - p)

    assert mle(Likelihood(log_likelihood)).estimate == approx(math.log(7 / 3))


def test_nan_beside_the_maximum_is_still_a_fault():
    holed = Likelihood(lambda a, b: -(a**2) - (b - 1) ** 2 + 0 * np.sqrt(-b), support=[REAL] * 2)
    with pytest.raises(ValueError, match="NaN where b"):
        mle(holed)


def test_an_interval_notices_that_the_data_were_replaced():
    x = np.array([1.0, 2.0])
    fit = mle(Likelihood(lambda m: -np.sum((x - m) ** 2)))
    x = x + 5
    with pytest.raises(ValueError, match="has changed"):
        confidence_interval(fit)


@pytest.mark.parametrize(
    ("fit", "options", "cause"),
    [
        (mle(Measurements([1, 2])), {}, "which parameter.*'mu', 'sd'"),
        (mle(Measurements([1, 2])), {"of": "mean"}, "no 'mean'.*'mu', 'sd'"),
        (mle(Trials(1, 2)), {"method": "exact"}, '"profile" or "wald"'),
        (mle(Trials(1, 2)), {"level": 95}, "write 0.95"),
        (Beta(1, 2), {}, "credible_interval"),
    ],
)
def test_interval_refusals(fit, options, cause):
    with pytest.raises(ValueError, match=cause):
        confidence_interval(fit, **options)
