import math
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from estimand import (
    Beta,
    Counts,
    Discrete,
    Gamma,
    Likelihood,
    Measurements,
    Normal,
    Trials,
    bayes_table,
    credible_interval,
    update,
    update_path,
)

BEAM = [198.2, 197.6, 198.9, 198.4, 197.9]


@pytest.mark.parametrize(
    ("prior", "data", "mean", "interval"),
    [
        (Beta(330, 270), Trials(620, 1000), 0.59375, (0.5695848, 0.6176932)),
        (Normal(200, sd=10), Measurements(BEAM, sd=1), 198.203593, (197.32795, 199.07924)),
        (Gamma(4, rate=1 / 3), Counts(total=256, n=50), 5.1655629, (4.5567035, 5.8120471)),
    ],
)
def test_the_poll_the_beam_and_the_mice(prior, data, mean, interval):
    posterior = update(prior, data)
    assert posterior.mean() == approx(mean, rel=1e-7)
    assert credible_interval(posterior, 0.95) == approx(interval, rel=1e-7)


def test_a_path_of_normal_batches():
    batches = [Measurements(mean=m, n=n, sd=1) for n, m in [(6, 1.216), (3, 1.911), (3, 0.811)]]
    path = update_path(Normal(0, sd=2), batches)
    assert [step.mean() for step in path] == approx([1.16736, 1.4085405, 1.2622041])
    assert [step.var() for step in path] == approx([0.16, 0.1081081, 0.0816327])


@pytest.mark.parametrize(
    ("prior", "as_data"),
    [
        (Beta(2, 5), lambda xs: Trials(sum(x % 2 for x in xs), len(xs))),
        (Gamma(0.5, rate=0), Counts),
        (Normal(3, sd=7), lambda xs: Measurements(xs, sd=2)),
        (Discrete([20, 24, 30]), lambda xs: Measurements(xs, sd=40)),
    ],
)
@given(values=st.lists(st.integers(0, 50), min_size=1, max_size=30), choose=st.data())
def test_any_order_or_batching_gives_one_posterior(prior, as_data, values, choose):
    shuffled = choose.draw(st.permutations(values))
    cuts = sorted(choose.draw(st.lists(st.integers(0, len(values)), max_size=5)))
    last = update_path(prior, [as_data(batch) for batch in np.split(shuffled, cuts)])[-1]
    pooled = update(prior, as_data(values))
    assert (last.mean(), last.std()) == approx((pooled.mean(), pooled.std()))


def test_no_data_return_the_prior():
    for prior, data in [
        (Beta(2, 3), Trials(0, 0)),
        (Gamma(2, rate=3), Counts([])),
        (Normal(2, sd=math.inf), Measurements([], sd=1)),
    ]:
        assert update(prior, data) == prior
        assert update_path(prior, []) == []


def test_improper_priors_update():
    assert update(Beta(0, 0), Trials(3, 10)) == Beta(3, 7)
    assert update(Normal(0, sd=math.inf), Measurements([4, 6, 5, 5], sd=2)) == Normal(5, sd=1)


def test_readings_far_from_zero_match_readings_near_it():
    offsets = np.array([0.25, -1.5, 0.75])
    near = update(Normal(1, sd=2), Measurements(offsets, sd=1))
    far = update(Normal(1e9 + 1, sd=2), Measurements(1e9 + offsets, sd=1))
    assert (far.mu - 1e9, far.sd) == approx((near.mu, near.sd), abs=1e-6)


def test_tiny_sds_do_not_overflow():
    posterior = update(Normal(0, sd=3e-200), Measurements([25], sd=4e-200))
    assert (posterior.mu, posterior.sd * 1e200) == approx((9, 2.4))


def test_small_integer_types_do_not_wrap():
    assert Counts(np.array([200, 200], dtype=np.uint8)) == Counts(total=400, n=2)
    assert update(Beta(200, 1), Trials(np.uint8(200), np.uint8(250))) == Beta(400, 51)
    assert Discrete({"a": np.uint8(200), "b": np.uint8(200)})["a"] == F(1, 2)


@pytest.mark.parametrize(
    ("data", "full", "thetas"),
    [
        (Trials(3, 10), lambda p: stats.binom.logpmf(3, 10, p), [0.1, 0.4, 0.9]),
        (Counts([2, 5]), lambda m: stats.poisson.logpmf([2, 5], m).sum(), [0.5, 3, 9]),
        (Measurements([1, 4], sd=2), lambda m: stats.norm.logpdf([1, 4], m, 2).sum(), [-1, 2, 7]),
    ],
)
def test_log_likelihoods_differ_from_the_joint_density_by_a_constant(data, full, thetas):
    gaps = data.log_likelihood(thetas) - Likelihood(full).log_likelihood(thetas)
    assert np.ptp(gaps) == approx(0, abs=1e-12)


def test_a_bayes_table_stays_exact():
    table = bayes_table(Discrete({"ill": 1, "well": 99}), {"well": F(1, 20), "ill": F(9, 10)})
    assert table.posterior["ill"] == F(2, 13)
    assert "| ill | 1/100 | 9/10 | 9/1000 | 2/13 |" in repr(table)


def test_a_discrete_prior_survives_ten_million_trials():
    posterior = update(Discrete([0.5, 0.62, 0.7]), Trials(6_200_000, 10**7))
    assert posterior[0.62] == 1


def test_discrete_summaries_agree_with_scipy():
    ours = Discrete({5: 3, 1: 1, 2: 2, 9: 4, 11: 0})
    theirs = stats.rv_discrete(values=([1, 2, 5, 9], [0.1, 0.2, 0.3, 0.4]))
    xs, qs = [0, 1, 3, 5, 9, 12], [0.05, 0.1, 0.25, 0.5, 0.95]
    assert (ours.mean(), ours.var(), ours.mode()) == approx((theirs.mean(), theirs.var(), 9))
    assert ours.pdf(xs) == approx(theirs.pmf(xs))
    assert ours.cdf(xs) == approx(theirs.cdf(xs))
    assert ours.sf(xs) == approx(theirs.sf(xs))
    assert ours.ppf(qs) == approx(theirs.ppf(qs))
    assert ours.isf(qs) == approx(theirs.isf(qs))


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Trials(12, 10), "swapped"),
        (lambda: Trials(0.62, 1000), "whole number"),
        (lambda: Trials(-1, 10), "negative"),
        (lambda: Trials(1, math.inf), "finite"),
        (lambda: Counts([1, 2.5]), r"values\[1\] must be a whole number"),
        (lambda: Counts([1, -2]), "negative"),
        (lambda: Counts([1, math.nan]), "NaN"),
        (lambda: Counts(total=3, n=0), "n = 0"),
        (lambda: Counts([1], total=1), "either"),
        (lambda: Counts(np.ma.array([1, 99], mask=[0, 1])), "masked"),
        (lambda: Measurements([1, math.nan], sd=1), r"values\[1\] is NaN"),
        (lambda: Measurements([[1, 2]], sd=1), "flat list"),
        (lambda: Likelihood(np.log).log_likelihood(-1), "NaN at -1"),
        (lambda: Likelihood(lambda t: np.ones(3)).log_likelihood(1), "Sum it"),
        (lambda: update(Normal(0.5, sd=1), Trials(1, 2)), "on_grid, quadrature or metropolis"),
        (lambda: update(Beta(1, 1), [1, 0]), "must be Trials"),
        (lambda: update(Discrete([0, 1]), Trials(1, 2)), "impossible under every"),
        (lambda: update(Discrete([0.4, 60]), Trials(1, 2)), "60 is outside"),
        (lambda: bayes_table(Discrete("ab"), {"a": 0, "b": 0}), "impossible under every"),
        (lambda: bayes_table(Discrete("ab"), {"a": 1}), "different hypotheses"),
        (lambda: Discrete("ab").mean(), "numerical"),
        (lambda: Discrete([1, 2]).mode(), "tie"),
        (lambda: Discrete([1, 1]), "twice"),
    ],
)
def test_bad_input_is_refused_with_the_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
