import dataclasses
import math

import mpmath as mp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from estimand import Beta, Gamma, Normal, credible_interval


def kernel(law):
    match law:
        case Beta():
            return lambda p: p ** (law.alpha - 1) * (1 - p) ** (law.beta - 1)
        case Gamma():
            return lambda x: x ** (law.shape - 1) * mp.exp(-law.rate * x)
    return lambda x: mp.exp(-(((x - law.mu) / law.sd) ** 2) / 2)


@pytest.mark.parametrize(
    "law",
    [Beta(2.5, 7), Beta(14, 12), Gamma(4, rate=1 / 3), Gamma(1.5, rate=7), Normal(-3, sd=2.5)],
    ids=repr,
)
def test_every_method_agrees_with_integrating_the_kernel(law):
    f, (low, high) = kernel(law), law.support()
    x = law.ppf(0.3)
    area = mp.quad(f, [low, x, high])
    mean = mp.quad(lambda t: t * f(t), [low, x, high]) / area
    variance = mp.quad(lambda t: (t - mean) ** 2 * f(t), [low, x, high]) / area
    assert float(mp.quad(f, [low, x]) / area) == approx(0.3)
    assert float(mp.quad(f, [low, law.median()]) / area) == approx(0.5)
    assert (law.cdf(x), law.sf(x), law.isf(0.7)) == approx((0.3, 0.7, x))
    assert (law.mean(), law.var(), law.std() ** 2) == approx([mean, variance, variance])
    assert (law.pdf(x), law.logpdf(x)) == approx([f(x) / area, mp.log(f(x) / area)])
    assert float(mp.diff(f, law.mode()) / area) == approx(0, abs=1e-9)
    draws = law.rvs(40_000, np.random.default_rng(1))
    assert draws.mean() == approx(float(mean), abs=5 * law.std() / 200)


sizes = st.floats(0.5, 1e6)
laws = (
    st.builds(Beta, sizes, sizes)
    | st.builds(Gamma, sizes, rate=st.floats(1e-6, 1e6))
    | st.builds(Normal, st.floats(-1e3, 1e3), sd=st.floats(1e-3, 1e6))
)


@given(laws, st.floats(0.001, 0.999))
def test_quantiles_invert_probabilities(law, q):
    assert law.cdf(law.ppf(q)) == approx(q, rel=1e-4)
    assert law.sf(law.isf(q)) == approx(q, rel=1e-4)


def test_far_tails_keep_their_digits():
    assert Gamma(4, rate=1 / 3).isf(1e-20) == approx(169.234805777575, rel=1e-12)
    assert Beta(241946, 251528).sf(0.5) == approx(1.146058e-42, rel=1e-6, abs=0)
    assert Normal(0, sd=1).sf(30) == approx(float(mp.ncdf(-30)), rel=1e-10, abs=0)


def test_outside_the_support():
    assert Beta(0.5, 3).pdf([-1, 0, 2]).tolist() == [0, math.inf, 0]
    assert Beta(2, 3).cdf([-1, 2]).tolist() == [0, 1]
    assert Gamma(2, rate=1).pdf([-1, math.inf]).tolist() == [0, 0]
    assert Gamma(2, rate=1).sf(-1) == 1


@pytest.mark.parametrize("dtype", [np.uint8, np.float32])
@pytest.mark.parametrize("law", [Beta(600, 2), Gamma(300, rate=299.1), Normal(3, sd=1.1)], ids=repr)
def test_narrow_arrays_give_the_same_answers_as_lists(law, dtype):
    narrow = np.array([0.9990234375, 1], dtype=float).astype(dtype)
    for method in (law.logpdf, law.cdf, law.sf):
        assert method(narrow).tolist() == method(narrow.tolist()).tolist()


@pytest.mark.parametrize(
    ("law", "mode"),
    [(Beta(0.5, 3), 0), (Beta(1, 3), 0), (Beta(1, 0.5), 1), (Gamma(0.5, rate=1), 0)],
)
def test_modes_on_the_boundary(law, mode):
    assert law.mode() == mode


@pytest.mark.parametrize("law", [Beta(0, 0), Gamma(0.5, rate=0), Normal(0, sd=math.inf)], ids=repr)
def test_improper_priors_refuse_every_summary(law):
    for summary in (law.mean, law.median, law.var, law.std, law.mode):
        with pytest.raises(ValueError, match="improper"):
            summary()
    for function in (law.pdf, law.logpdf, law.cdf, law.sf, law.ppf, law.isf):
        with pytest.raises(ValueError, match="improper"):
            function(0.5)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Beta(-1, 2), "alpha cannot be negative"),
        (lambda: Beta(1, math.nan), "beta is NaN"),
        (lambda: Beta("2", 1), "single number"),
        (lambda: Gamma(math.inf, rate=1), "finite"),
        (lambda: Normal(0, sd=0), "sd must be above 0"),
        (lambda: Beta(1, 1).mode(), "flat"),
        (lambda: Beta(0.5, 0.7).mode(), "U-shaped"),
        (lambda: Beta(2, 3).ppf(97.5), "write 0.975"),
        (lambda: credible_interval(Beta(2, 3), 95), "write 0.95"),
        (lambda: Beta(2, 3).rvs(3, 1), "default_rng"),
    ],
)
def test_bad_values_are_refused_with_the_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()


@pytest.mark.parametrize(("family", "confusion"), [(Gamma, "scale"), (Normal, "variance")])
def test_rate_and_sd_must_be_named(family, confusion):
    with pytest.raises(TypeError, match=confusion):
        family(4, 3)


def test_distributions_are_immutable():
    with pytest.raises(dataclasses.FrozenInstanceError):
        Beta(1, 2).alpha = 3
