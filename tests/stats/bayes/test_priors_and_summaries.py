import math

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from estimand import (
    Beta,
    Counts,
    Discrete,
    Gamma,
    Measurements,
    Normal,
    Trials,
    credible_interval,
    elicit,
    hdi,
    predictive,
    quadrature,
    update,
    update_path,
)


@pytest.mark.parametrize(
    ("mean", "prob", "expected"),
    [(0.55, 0.95, (326.029213, 266.751174)), (0.56, 0.9, (280.339046929, 220.266394016))],
)
def test_the_polls_priors(mean, prob, expected):
    prior = elicit(Beta, mean=mean, between=(0.51, 0.59), prob=prob)
    assert (prior.alpha, prior.beta) == approx(expected, rel=2e-9)


def test_one_sided_opinions():
    assert elicit(Gamma, mean=12, between=(0, 25), prob=0.9662266).shape == approx(4, rel=1e-5)
    prior = elicit(Beta, mean=0.55, between=(0, 0.5), prob=0.1)
    assert (prior.mean(), prior.cdf(0.5)) == approx((0.55, 0.1))
    assert elicit(Normal, mean=0, between=(-np.inf, 1.6448536)).sd == approx(1)


@given(
    st.sampled_from([(Beta, 1), (Beta, 1e-6), (Gamma, 1e-6), (Gamma, 1e9), (Normal, 1e9)]),
    st.floats(0.2, 0.8),
    st.floats(1e-4, 0.15),
    st.floats(1e-4, 0.15),
    st.floats(0.05, 0.999),
)
def test_an_elicited_prior_says_what_the_expert_said(family_and_unit, mean, below, above, prob):
    family, unit = family_and_unit
    low, high = unit * (mean - below), unit * (mean + above)
    prior = elicit(family, mean=unit * mean, between=(low, high), prob=prob)
    assert prior.mean() == approx(unit * mean, rel=1e-9, abs=0)
    assert prior.cdf(high) - prior.cdf(low) == approx(prob, abs=1e-7)


@pytest.mark.parametrize(
    ("family", "opinion", "cause"),
    [
        (Beta, {"mean": 0.7, "between": (0.51, 0.59)}, "not inside"),
        (Gamma, {"mean": 12, "between": (0, 100), "prob": 0.5}, "every one has more"),
        (Beta, {"mean": 55, "between": (51, 59)}, "write 0.55"),
        (Beta, {"mean": 0.55, "between": (51, 59)}, "write 0.51"),
        (Beta, {"mean": 0.55, "between": (0.51, 0.59), "prob": 95}, "write 0.95"),
        (Normal, {"mean": 200, "between": (220, 180)}, "low below high"),
        (Beta(1, 1), {"mean": 0.5, "between": (0.4, 0.6)}, "no brackets"),
    ],
)
def test_opinions_that_nothing_fits(family, opinion, cause):
    with pytest.raises(ValueError, match=cause):
        elicit(family, **opinion)


@pytest.mark.parametrize(
    ("posterior", "ends"),
    [
        (Beta(3, 9999), [3.03593101423e-5, 6.39927087608e-4]),
        (Beta(0.5, 3), [0, 0.499473513176]),
        (Beta(3, 0.5), [1 - 0.499473513176, 1]),
        (Beta(0.5, 0.5), [0, 0.460770452136, 0.539229547864, 1]),
        (Gamma(1, rate=2), [0, math.log(20) / 2]),
        (Normal(1e9, sd=1), [1e9 - 1.959964, 1e9 + 1.959964]),
        (Discrete({1: 50, 2: 1, 3: 30, 4: 18, 5: 1}), [1, 1, 3, 4]),
    ],
    ids=str,
)
def test_highest_density_intervals(posterior, ends):
    assert np.ravel(hdi(posterior)) == approx(ends, rel=1e-9, abs=0)


@given(st.floats(0.2, 500), st.floats(0.2, 500), st.floats(0.05, 0.999))
def test_an_hdi_holds_its_level_and_is_no_longer_than_equal_tails(alpha, beta, level):
    posterior = Beta(alpha, beta + (abs(alpha - 1) + abs(beta - 1) < 1e-3))
    pieces = np.array(hdi(posterior, level))
    assert np.diff(posterior.cdf(pieces)).sum() == approx(level, abs=1e-6)
    assert np.diff(pieces).sum() <= np.ptp(credible_interval(posterior, level)) + 1e-9


def test_the_hdi_of_a_prediction():
    # Geometric, with probabilities 1/2, 1/4, 1/8 and so on.
    assert hdi(predictive(Gamma(1, rate=1), periods=1), 0.9) == [(0, 3)]


def test_hdi_refusals():
    for posterior, level, cause in [
        (Beta(1, 1), 0.9, "flat"),
        (Beta(0, 0), 0.9, "improper"),
        (Beta(2, 2), 95, "write 0.95"),
    ]:
        with pytest.raises(ValueError, match=cause):
            hdi(posterior, level)


@pytest.mark.parametrize(
    ("prior", "batch"),
    [
        (Beta(2, 3), Trials(1, 3)),
        (Gamma(2, rate=3), Counts([4])),
        (Normal(0, sd=3), Measurements([4], sd=2)),
        (Discrete([0.2, 0.4, 0.7]), Trials(1, 3)),
    ],
)
def test_a_paths_intervals_are_those_of_its_posteriors(prior, batch):
    path = update_path(prior, [batch] * 4)
    assert np.transpose(credible_interval(path, 0.8)) == approx(
        np.array([credible_interval(posterior, 0.8) for posterior in path])
    )


def test_predictive_laws_are_the_integrals_that_define_them():
    def average(posterior, ends, density):
        return float(mpmath.quad(lambda t: posterior.pdf(float(t)) * density(t), ends))

    beta, gamma, normal = Beta(9, 7), Gamma(5, rate=2), Normal(3, sd=0.5)
    assert predictive(beta, trials=5).pmf(2) == approx(
        average(beta, [0, 1], lambda p: 10 * p**2 * (1 - p) ** 3)
    )
    assert predictive(gamma, periods=3).pmf(4) == approx(
        average(gamma, [0, 5, 60], lambda rate: mpmath.exp(-3 * rate) * (3 * rate) ** 4 / 24)
    )
    assert predictive(normal, sd=2).pdf(1) == approx(
        average(normal, [-3, 3, 9], lambda mu: mpmath.npdf(1, mu, 2))
    )


@pytest.mark.parametrize(
    ("prior", "data", "future"),
    [
        (Beta(2, 3), Trials(7, 10), {"trials": 20}),
        (Gamma(2, rate=3), Counts([4, 6]), {"periods": 2.5}),
        (Normal(0, sd=3), Measurements([4], sd=2), {"sd": 2}),
    ],
)
def test_a_numerical_posterior_predicts_as_the_conjugate_one_does(prior, data, future):
    exact = predictive(update(prior, data), **future)
    simulated = predictive(quadrature(prior, data), rng=np.random.default_rng(0), **future)
    assert simulated.mean() == approx(exact.mean(), abs=4 * simulated.mcse())
    assert simulated.cdf(exact.median()) == approx(exact.cdf(exact.median()), abs=0.01)
    y, question = exact.ppf([1e-4, 0.5, 0.9999]), "pdf" if "sd" in future else "pmf"
    assert getattr(simulated, question)(y) == approx(getattr(exact, question)(y), rel=1e-3)


def test_a_discrete_posterior_predicts_exactly():
    coin = predictive(Discrete({0.5: 3, 1: 1}), trials=2, rng=np.random.default_rng(0))
    assert coin.pmf([0, 1, 2, 0.5, 3]) == approx([3 / 16, 6 / 16, 7 / 16, 0, 0])


def test_a_prediction_whose_spread_is_all_the_posteriors():
    posterior = quadrature(Normal(0, sd=1), Measurements([], sd=1))
    y = np.linspace(-2, 2, 41)
    reading = predictive(posterior, sd=1e-5, rng=np.random.default_rng(0))
    assert reading.pdf(y) == approx(Normal(0, sd=1).pdf(y), rel=0.03)


def test_predictive_refusals():
    for posterior, future, cause in [
        (Beta(2, 2), {}, "one of"),
        (Beta(0, 0), {"trials": 3}, "improper"),
        (Gamma(2, rate=1), {"trials": 3}, "not for a proportion"),
        (Gamma(2, rate=1), {"sd": 3}, "rng"),
    ]:
        with pytest.raises(ValueError, match=cause):
            predictive(posterior, **future)
