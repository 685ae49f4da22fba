"""The grid, quadrature and Metropolis, against conjugate answers and mpmath's figures."""

import math

import numpy as np
import pytest
from pytest import approx
from scipy import special, stats

from estimand import (
    Beta,
    Counts,
    Discrete,
    Gamma,
    Likelihood,
    Measurements,
    Normal,
    Trials,
    credible_interval,
    hdi,
    metropolis,
    on_grid,
    quadrature,
    update,
)

POLL, NOTHING = Trials(620, 1000), Trials(0, 0)
PAIRS = [
    (Beta(2, 3), Trials(7, 10)),
    (Beta(330, 270), POLL),
    (Beta(1, 1), Trials(6_200_000, 10**7)),
    (Beta(1, 1), Trials(2, 10**4)),
    (Beta(1, 1), Trials(10**7, 10**7)),
    (Beta(0, 0), Trials(3, 10)),
    (Gamma(4, rate=1 / 3), Counts(total=256, n=50)),
    (Gamma(0.5, rate=0), Counts(total=3, n=10**7)),
    (Gamma(2, rate=1e-9), Counts(total=10**10, n=10)),
    (Normal(200, sd=10), Measurements(mean=198.2, n=5, sd=1)),
    (Normal(0, sd=math.inf), Measurements(mean=1e9, n=10, sd=1)),
    (Normal(1e9, sd=10), Measurements(mean=1e9 + 1, n=10**7, sd=1)),
    (Normal(0, sd=1), Measurements(mean=3e-7, n=10, sd=1e-7)),
    (Normal(0, sd=1), Measurements(mean=-500, n=10, sd=1)),
]


def by_grid(prior, data):
    exact = update(prior, data)
    return on_grid(prior, data, np.linspace(exact.ppf(1e-9), exact.isf(1e-9), 2001))


def by_metropolis(prior, data):
    return metropolis(prior, data, rng=np.random.default_rng(5))


def assert_agrees(found, exact, tolerance):
    near = {"abs": tolerance * exact.std() + 8 * math.ulp(exact.mean()), "rel": 0}
    for question in ("mean", "std", "median"):
        assert getattr(found, question)() == approx(getattr(exact, question)(), **near), question
    assert found.mode() == approx(exact.mode(), abs=near["abs"] + 1e-2 * exact.std(), rel=0)
    near["abs"] *= 3
    assert credible_interval(found) == approx(credible_interval(exact), **near)
    assert np.ravel(hdi(found)) == approx(np.ravel(hdi(exact)), **near)
    x = exact.ppf(0.3)
    assert (found.cdf(x), found.sf(x)) == approx((0.3, 0.7), abs=near["abs"] / exact.std())
    assert found.pdf(x) == approx(exact.pdf(x), rel=near["abs"] / exact.std())


@pytest.mark.parametrize(("prior", "data"), PAIRS, ids=str)
@pytest.mark.parametrize(
    ("method", "tolerance"), [(quadrature, 1e-6), (by_grid, 1e-4), (by_metropolis, 0.08)]
)
def test_each_method_gives_the_conjugate_answer(method, tolerance, prior, data):
    exact = update(prior, data)
    rounding = math.ulp(data.log_likelihood(exact.median()))  # no method can see finer than this
    assert_agrees(method(prior, data), exact, tolerance + rounding)


@pytest.mark.parametrize(("method", "tolerance"), [(quadrature, 1e-6), (by_metropolis, 0.08)])
def test_a_density_that_is_infinite_at_an_end(method, tolerance):
    found, exact = method(Beta(0.5, 3), NOTHING), Beta(0.5, 3)
    assert_agrees(found, exact, tolerance)
    assert found.mode() == 0 == hdi(found)[0][0]


@pytest.mark.parametrize(("method", "tolerance"), [(quadrature, 1e-6), (by_metropolis, 0.03)])
def test_a_u_shape_has_two_pieces_and_no_mode(method, tolerance):
    found = method(Beta(0.5, 0.5), NOTHING)
    assert np.ravel(hdi(found)) == approx([0, 0.460770452136, 0.539229547864, 1], abs=tolerance)
    with pytest.raises(ValueError, match="no single mode"):
        found.mode()
    with pytest.raises(ValueError, match="no single mode"):
        method(Beta(1, 1), NOTHING).mode()


@pytest.mark.parametrize(
    ("prior", "mean", "above"),
    [
        (stats.beta(330, 270), 0.59375, 0.3062133),
        (stats.norm(0.55, 0.04 / stats.norm.ppf(0.975)), 0.5942702, 0.3229428),
        (stats.triang(0.5, 0.55 - 0.0515202862, 2 * 0.0515202862), 0.5881947, 0.0151282),
    ],
)
def test_the_poll_under_scipy_priors(prior, mean, above):
    grid, draws = on_grid(prior, POLL, np.linspace(0, 1, 20001)), by_metropolis(prior, POLL)
    for found, tolerance in [(quadrature(prior, POLL), 2e-7), (grid, 2e-5)]:
        assert (found.mean(), found.sf(0.6)) == approx((mean, above), abs=tolerance)
    assert draws.mean() == approx(mean, abs=4 * draws.mcse())


def test_quadrature_keeps_its_digits():
    mice = quadrature(Gamma(4, rate=1 / 3), Counts(total=256, n=50))
    assert mice.mean() == approx(5.16556291390728, rel=1e-11)
    prior = quadrature(Gamma(4, rate=1 / 3), Counts([]))
    assert prior.isf(1e-20) == approx(169.234805777575, rel=1e-6)
    births = quadrature(Beta(1, 1), Trials(241945, 241945 + 251527))
    assert births.sf(0.5) == approx(1.146058e-42, rel=1e-4, abs=0)
    beam = quadrature(stats.norm(200, 0.447), Measurements([], sd=1))
    assert (beam.mean(), beam.pdf(200)) == approx((200, stats.norm.pdf(0, scale=0.447)), rel=1e-10)


def test_a_likelihood_with_a_cliff():
    ceiling = Likelihood(lambda t: -5 * np.log(t) if t >= 11.2 else -np.inf, support=(0, np.inf))
    exact = stats.pareto(5, scale=11.2)
    found = quadrature(Gamma(0, rate=0), ceiling)
    assert (found.mean(), found.ppf(0.9)) == approx((exact.mean(), exact.ppf(0.9)), rel=1e-7)
    assert found.mode() == approx(11.2)
    assert hdi(found)[0] == approx((11.2, exact.ppf(0.95)), rel=1e-5)
    draws = by_metropolis(Gamma(0, rate=0), ceiling)
    assert draws.mean() == approx(exact.mean(), abs=4 * draws.mcse())


def test_two_peaks():
    two = Likelihood(lambda t: np.logaddexp(-((t - 20) ** 2) / 2, -((t + 20) ** 2) / 2))
    flat = Normal(0, sd=math.inf)
    z = stats.norm.ppf(0.975)
    assert np.ravel(hdi(quadrature(flat, two))) == approx(
        [-20 - z, z - 20, 20 - z, 20 + z], abs=1e-4
    )
    draws = by_metropolis(flat, two)
    assert draws.cdf(0) == approx(0.5, abs=0.02)
    assert np.ravel(hdi(draws)) == approx([-20 - z, z - 20, 20 - z, 20 + z], abs=0.1)
    assert draws.pdf(20) == approx(stats.norm.pdf(0) / 2, rel=0.01)


def test_heavy_tails_have_quantiles_but_no_mean():
    found = quadrature(stats.cauchy(3, 2), Measurements([], sd=1))
    assert credible_interval(found, 0.5) == approx((1, 5))
    with pytest.raises(ValueError, match="too heavy"):
        found.mean()


def test_metropolis_reaches_into_heavy_tails():
    draws = by_metropolis(stats.cauchy(), Measurements([], sd=1))
    assert draws.cdf(stats.cauchy.ppf([0.01, 0.99])) == approx([0.01, 0.99], abs=0.004)


def test_a_numerical_posterior_serves_as_a_prior():
    halfway = quadrature(Beta(2, 3), Trials(4, 5))
    assert quadrature(halfway, Trials(3, 5)).mean() == approx(9 / 15)


def test_a_discrete_prior_on_its_own_values():
    data = Counts([3, 5])
    expected = update(Discrete(range(1, 7)), data).mean()
    assert on_grid(stats.randint(1, 7), data, range(1, 7)).mean() == approx(expected)
    with pytest.raises(ValueError, match="cuts off"):
        on_grid(stats.randint(1, 7), data, range(1, 5))


def whole_grid(prior, data):
    return on_grid(prior, data, np.linspace(0, 1, 1001))


@pytest.mark.parametrize("method", [quadrature, whole_grid, by_metropolis])
@pytest.mark.parametrize(
    ("prior", "data", "cause"),
    [
        (Beta(0, 0), Trials(0, 5), "improper"),
        (Normal(0, sd=math.inf), Measurements([], sd=1), "improper"),
        (stats.uniform(2, 1), POLL, "impossible"),
        (Beta(1, 1), Likelihood(lambda p: -np.inf), "impossible"),
        (Beta(1, 1), Likelihood(lambda p: np.nan), "NaN"),
        (Beta(1, 1), Likelihood(lambda p: np.nan if p > 0.6 else 0), "NaN"),
        (stats.beta, POLL, "with its parameters"),
        (stats.beta(-1, 2), POLL, "valid parameters"),
        (Beta(1, 1), [1, 0, 1], "must be Trials"),
        (Beta(1, 1), Likelihood(lambda a, b: 0, support=[(0, 1)] * 2), "one parameter"),
    ],
)
def test_refusals(method, prior, data, cause):
    with pytest.raises(ValueError, match=cause):
        method(prior, data)


@pytest.mark.parametrize(
    ("prior", "data", "grid", "cause"),
    [
        (Beta(1, 1), Trials(6_200_000, 10**7), np.linspace(0, 1, 1001), "too coarse"),
        (Beta(1, 1), Trials(6_200_500, 10**7), np.linspace(0, 1, 101), "too coarse"),
        (Beta(1, 1), POLL, np.linspace(0, 1, 21), "too coarse"),
        (Beta(1, 1), POLL, np.linspace(0, 0.63, 1001), "cuts off .* above 0.63"),
        (Beta(1, 1), POLL, np.linspace(0.8, 1, 1001), "cuts off .* below 0.8"),
        (Beta(1, 1), POLL, np.linspace(40, 80, 1001), "cuts off"),
        (Beta(1, 1), POLL, [0.62], "at least 3"),
    ],
)
def test_bad_grids(prior, data, grid, cause):
    with pytest.raises(ValueError, match=cause):
        on_grid(prior, data, grid)


@pytest.mark.parametrize(
    ("prior", "data"),
    [
        (Gamma(0.001, rate=0.001), Counts(total=0, n=5)),
        (Gamma(0.02, rate=1e6), Counts(total=0, n=5)),
        (Beta(1 / 3, 1 / 3), Trials(10, 10)),
        (Beta(0.01, 0.01), Trials(3, 3)),
        (Beta(0.05, 0.05), NOTHING),
        (Beta(0.5, 0.5), Trials(0, 10)),
    ],
    ids=str,
)
def test_a_posterior_piled_against_an_end(prior, data):
    exact, found = update(prior, data), quadrature(prior, data)
    assert (found.mean(), found.std()) == approx((exact.mean(), exact.std()), rel=1e-7, abs=0)
    assert found.cdf(exact.mean()) == approx(exact.cdf(exact.mean()), abs=1e-6)
    grid = on_grid(prior, data, np.linspace(0, exact.isf(1e-9), 1001))
    assert grid.mean() == approx(exact.mean(), rel=2e-3, abs=0)
    draws = by_metropolis(prior, data)
    assert draws.mean() == approx(exact.mean(), abs=4 * draws.mcse(), rel=0)


def test_a_formula_that_is_nonsense_at_the_extremes():
    y = np.array([0, 9, 2, 14, 1, 0, 5])

    def log_likelihood(size):
        each = special.gammaln(y + size) - special.gammaln(size) + size * np.log(size)
        return np.sum(each + y * np.log(4.4) - (size + y) * np.log(size + 4.4))

    prior = stats.halfcauchy()
    size = np.geomspace(1e-5, 1e5, 20_001)
    weights = np.exp([log_likelihood(each) for each in size]) * prior.pdf(size) * size
    found = quadrature(prior, Likelihood(log_likelihood, support=(0, np.inf)))
    assert found.cdf(1) == approx(weights[size <= 1].sum() / weights.sum(), abs=5e-4)
    with pytest.raises(ValueError, match="too heavy"):
        found.mean()


def test_a_huge_sample_keeps_its_digits():
    data = Trials(6 * 10**14, 10**15)
    assert quadrature(Beta(1, 1), data).std() == approx(math.sqrt(0.24e-15), rel=1e-5, abs=0)


@pytest.mark.parametrize(
    ("prior", "data"),
    [
        (stats.pareto(3), Measurements([], sd=1)),
        (Gamma(0, rate=0), Likelihood(lambda t: -3 * np.log(t) if t >= 1 else -np.inf)),
    ],
)
def test_a_grid_does_not_lose_a_heavy_tails_share_of_the_variance(prior, data):
    found = on_grid(prior, data, np.linspace(1, 60, 6001))
    assert (found.mean(), found.std()) == approx((1.5, math.sqrt(0.75)), rel=3e-4)


def test_a_grid_gives_no_variance_where_there_is_none():
    found = on_grid(stats.pareto(2), Measurements([], sd=1), np.linspace(1, 200, 20001))
    assert found.mean() == approx(2, rel=1e-3)
    with pytest.raises(ValueError, match="too heavy"):
        found.std()


def test_a_discrete_grid_that_the_data_have_left_behind():
    with pytest.raises(ValueError, match="data favour values beyond"):
        on_grid(stats.poisson(3), Counts([200, 210]), range(40))


@pytest.mark.parametrize("method", [quadrature, by_metropolis])
def test_a_result_notices_that_its_data_were_replaced(method):
    centre = 0
    found = method(Normal(0, sd=10), Likelihood(lambda t: -((t - centre) ** 2)))
    centre = 5
    with pytest.raises(ValueError, match="has changed"):
        found.mode()


def test_a_far_quantile_is_refused_where_it_cannot_be_seen():
    prior, nothing = Gamma(4, rate=1 / 3), Counts([])
    for found in (on_grid(prior, nothing, np.linspace(0, 80, 801)), by_metropolis(prior, nothing)):
        with pytest.raises(ValueError, match="tail"):
            found.isf(1e-20)
