"""Posteriors for several parameters: conjugate, on a grid, and by Metropolis."""

from fractions import Fraction
from itertools import permutations

import arviz_base
import numpy as np
import pytest
from arviz_stats.base import array_stats
from pytest import approx
from scipy import special, stats

from estimand import (
    Beta,
    Categories,
    Dirichlet,
    Draws,
    Gamma,
    Likelihood,
    Measurements,
    Normal,
    NormalGamma,
    StudentT,
    credible_interval,
    gibbs,
    hdi,
    load_data,
    metropolis,
    on_grid,
    predictive,
    quadrature,
    update,
    update_path,
)

REAL, FLAT = (-np.inf, np.inf), Normal(0, sd=np.inf)
BOTH_FLAT = {"intercept": FLAT, "slope": FLAT}
PRIOR, READINGS = NormalGamma(mu=0, n=1, shape=2, rate=3), [1.5, 0.25, 4, 2.5, 3]


def logistic(x, successes, n):
    def log_likelihood(intercept, slope):
        odds = intercept + slope * x
        return np.sum(successes * odds - n * np.logaddexp(0, odds))

    return Likelihood(log_likelihood, support=[REAL, REAL])


ROWS = load_data("bioassay")
BIOASSAY = logistic(ROWS["log_dose"], ROWS["deaths"], ROWS["animals"])
MEANS, SDS = [1.314707, 11.635556], [1.102076, 5.773096]


def in_exact_arithmetic(prior, readings):
    x, mu, n = list(map(Fraction, readings)), Fraction(prior.mu), Fraction(prior.n)
    mean = (n * mu + sum(x)) / (n + len(x))
    squares = n * (mu - mean) ** 2 + sum((each - mean) ** 2 for each in x)
    return [float(mean), n + len(x), prior.shape + len(x) / 2, prior.rate + float(squares / 2)]


@pytest.mark.parametrize("centre", [0, 1e9])
def test_normal_gamma_in_batches_in_any_order(centre):
    x = centre + np.random.default_rng(0).normal(0.3, 0.1, 12)
    prior = NormalGamma(mu=centre, n=0.5, shape=1, rate=0.01)
    for batches in [[x], *permutations([x[:1], x[1:5], x[5:], []])]:
        last = update_path(prior, map(Measurements, batches))[-1]
        found = [last.mu, last.n, last.shape, last.rate]
        assert found == approx(in_exact_arithmetic(prior, x), rel=1e-14, abs=0)


def test_the_reference_prior_gives_students_interval():
    rows = load_data("sleep")
    gains = rows["drug_2"] - rows["drug_1"]
    posterior = update(NormalGamma(mu=0, n=0, shape=-0.5, rate=0), Measurements(gains))
    assert credible_interval(posterior["mu"]) == approx((0.700114, 2.459886), abs=1e-6)
    assert 2 * posterior["mu"].cdf(0) == approx(0.0028329, abs=1e-7)
    following = predictive(posterior)
    assert (following.df, following.scale) == approx((9, gains.std(ddof=1) * 1.1**0.5))


def assert_uniform(shares):
    assert stats.kstest(shares, "uniform").pvalue > 0.002


def test_conjugate_margins_are_calibrated():
    """Under the posterior, the chance of lying below a truth drawn from the prior is uniform."""
    rng, shares, chances = np.random.default_rng(1), [], Dirichlet([0.5, 2, 4])
    truths = PRIOR.rvs(2000, rng)
    for mu, precision, p in zip(*truths.values(), chances.rvs(2000, rng), strict=True):
        *seen, following = rng.normal(mu, precision**-0.5, 4)
        normal, tally = update(PRIOR, Measurements(seen)), Categories(rng.multinomial(5, p))
        laws = normal["mu"], normal["precision"], predictive(normal), update(chances, tally)[0]
        values = mu, precision, following, p[0]
        shares.append([law.cdf(value) for law, value in zip(laws, values, strict=True)])
    for each in np.transpose(shares):
        assert_uniform(each)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::estimand.ChainWarning")
def test_joint_metropolis_is_calibrated():
    rng, x, shares = np.random.default_rng(2), np.array([-1.0, 0, 2]), []
    prior = {"intercept": Normal(0, sd=2), "slope": Gamma(1.5, rate=1)}
    for _ in range(150):
        truth = {name: law.rvs(1, rng)[0] for name, law in prior.items()}
        successes = rng.binomial(4, special.expit(truth["intercept"] + truth["slope"] * x))
        found = metropolis(prior, logistic(x, successes, 4), draws=200, warmup=100, rng=rng)
        shares.append([found[name].cdf(value) for name, value in truth.items()])
    for each in np.transpose(shares):
        assert_uniform(each)


def test_dirichlet():
    posterior = update(Dirichlet([1, 1, 1, 1]), Categories(load_data("mendel")["seeds"]))
    peer = stats.dirichlet([316, 109, 102, 33])
    assert (posterior[0], posterior[-1]) == (Beta(316, 244), Beta(33, 527))
    assert posterior.mean() == approx(peer.mean())
    assert posterior.logpdf(p := [0.5, 0.25, 0.2, 0.05]) == approx(peer.logpdf(p))
    assert predictive(posterior, trials=1).pmf([0, 1, 0, 0]) == approx(109 / 560)


def test_named_categories_are_matched_by_name():
    posterior = update(Dirichlet({"a": 1, "b": 2, "c": 3}), Categories({"c": 30, "a": 10}))
    assert posterior == Dirichlet({"a": 11, "b": 2, "c": 33})


def test_numbered_categories_are_matched_by_number():
    assert update(Dirichlet([1, 10, 100]), Categories({2: 3, 1: 2, 0: 1})) == Dirichlet(
        [2, 12, 103]
    )
    with pytest.raises(ValueError, match="name the prior's"):
        update(Dirichlet([1, 10]), Categories({"b": 3, "a": 2}))
    named = Dirichlet({"a": 1, "b": 2, "c": 3})
    assert named.logpdf({"c": 0.5, "b": 0.3, "a": 0.2}) == named.logpdf([0.2, 0.3, 0.5])


def test_future_counts_in_categories():
    counts, law = [[1, 0, 3], [4, 0, 0], [1, 1, 2]], predictive(Dirichlet([2, 0.5, 3]), trials=4)
    assert law.pmf(counts) == approx(stats.dirichlet_multinomial([2, 0.5, 3], 4).pmf(counts))
    assert law.pmf([[1, 1, 1], [5, 0, -1]]).tolist() == [0, 0]
    assert law.rvs(9000, np.random.default_rng(0)).mean(axis=0) == approx(law.mean(), abs=0.04)
    assert predictive(Dirichlet([1e15, 1e15]), trials=10).pmf([5, 5]) == approx(252 / 1024)


@pytest.mark.parametrize("total", [lambda y, logs: np.sum(y * logs), np.matmul])
def test_a_chance_that_rounds_to_1_loses_no_posterior(total):
    x, y = np.array([-2, -1, 1, 2]), np.array([0, 0, 1, 1])

    def as_a_student_writes_it(intercept, slope):
        p = 1 / (1 + np.exp(-intercept - slope * x))
        return total(y, np.log(p)) + total(1 - y, np.log(1 - p))

    prior, grid = (
        dict.fromkeys(BOTH_FLAT, Normal(0, sd=10)),
        [np.linspace(-40, 40, 61), np.linspace(-5, 45, 61)],
    )
    found = on_grid(prior, Likelihood(as_a_student_writes_it, support=[REAL] * 2), grid)["slope"]
    exact = on_grid(prior, logistic(x, y, 1), grid)["slope"]
    assert (found.mean(), found.std()) == approx((exact.mean(), exact.std()))


def test_a_posterior_serves_as_a_prior_only_where_it_is_known():
    rng = np.random.default_rng(0)
    draws = Draws(rng.normal(size=20_000))
    assert quadrature(draws, Measurements([1], sd=1)).mean() == approx(0.5, abs=0.03)
    with pytest.raises(ValueError, match="not known there"):
        quadrature(draws, Measurements([6], sd=0.5))
    with pytest.raises(ValueError, match="vary together"):
        metropolis(metropolis(BOTH_FLAT, BIOASSAY, rng=rng), BIOASSAY, rng=rng)


def test_the_bioassay_on_a_grid():
    grid = {"slope": np.linspace(-10, 40, 101), "intercept": np.linspace(-5, 10, 101)}
    posterior = on_grid(BOTH_FLAT, BIOASSAY, grid)
    assert [law.mean() for law in posterior.values()] == approx(MEANS, rel=1e-4)
    assert [law.std() for law in posterior.values()] == approx(SDS, rel=1e-4)
    assert repr(posterior).splitlines()[3].startswith("| slope | 11.64 | 5.773 |")


def test_the_bioassay_by_metropolis():
    posterior = metropolis(BOTH_FLAT, BIOASSAY, rng=np.random.default_rng(0))
    for draws, mean, sd in zip(posterior.values(), MEANS, SDS, strict=True):
        assert (draws.mean(), draws.std()) == (approx(mean, abs=4 * draws.mcse()), approx(sd, 0.04))


def test_both_methods_give_the_normal_gamma_answer():
    data = Measurements(READINGS)
    exact = update(PRIOR, data)
    grid = on_grid(PRIOR, data, [np.linspace(-3, 7, 201), np.linspace(0, 3, 201)])
    draws = metropolis(PRIOR, data, rng=np.random.default_rng(0))
    for name in exact:
        law = exact[name]
        for found, near in [(grid[name], 2e-3 * law.std()), (draws[name], 0.15 * law.std())]:
            assert (found.mean(), found.std()) == approx((law.mean(), law.std()), abs=near)
            assert found.mode() == approx(law.mode(), abs=max(near, 0.005))  # a part of one cell
            assert np.ravel(hdi(found)) == approx(np.ravel(hdi(law)), abs=2 * near)
            assert found.pdf(law.mean()) == approx(law.pdf(law.mean()), rel=near / law.std() / 3)


def test_a_grid_with_infinite_density_at_its_edges():
    data = Likelihood(lambda p, q: 10 * np.log1p(-p) + 4 * np.log(q), support=[(0, 1)] * 2)
    jeffreys, nodes = Beta(0.5, 0.5), np.linspace(0, 1, 101)
    found = on_grid({"p": jeffreys, "q": jeffreys}, data, [nodes, nodes])
    assert [found["p"].mean(), found["q"].mean()] == approx([1 / 22, 0.9], rel=2e-3)


@pytest.mark.parametrize(
    ("correlation", "sds"), [(0.999, (1, 1)), (0, (1e-4, 1e4)), (-0.999, (1e8, 1))]
)
def test_metropolis_needs_no_tuning(correlation, sds):
    def log_likelihood(intercept, slope):
        u, v = intercept / sds[0] - 50, slope / sds[1] + 7
        return -(u**2 - 2 * correlation * u * v + v**2) / (2 * (1 - correlation**2))

    data = Likelihood(log_likelihood, support=[REAL, REAL])
    found = metropolis(BOTH_FLAT, data, rng=np.random.default_rng(0))
    u, v = (draws.chains.ravel() / sd for draws, sd in zip(found.values(), sds, strict=True))
    assert [u.mean(), v.mean(), u.std(), v.std()] == approx([50, -7, 1, 1], abs=0.04)
    assert np.std(u - correlation * v) == approx((1 - correlation**2) ** 0.5, rel=0.04)


def test_separated_outcomes_need_a_proper_prior():
    data, rng = (
        logistic(np.array([-2, -1, 1, 3]), np.array([0, 0, 1, 1]), 1),
        np.random.default_rng(0),
    )
    with pytest.raises(ValueError, match="improper"):
        metropolis(BOTH_FLAT, data, rng=rng)
    prior = {"intercept": stats.norm(0, 5), "slope": stats.t(7, 0, 2.5)}
    grid = on_grid(prior, data, [np.linspace(-20, 20, 101), np.linspace(-5, 25, 101)])
    draws = metropolis(prior, data, rng=rng)["slope"]
    assert draws.mean() == approx(grid["slope"].mean(), abs=4 * draws.mcse())


def test_the_rats_have_a_proper_posterior():
    rows = load_data("rat_tumours")
    y, n = rows["tumours"], rows["rats"]

    def with_hyperprior(a, b):
        each = special.betaln(a + y, b + n - y) - special.betaln(a, b)
        return each.sum() - 2.5 * np.log(a + b)

    prior, data = {"a": FLAT, "b": FLAT}, Likelihood(with_hyperprior, support=[(0, np.inf)] * 2)
    grid = on_grid(prior, data, [np.linspace(0.1, 8, 100), np.linspace(0.5, 50, 100)])
    draws = metropolis(prior, data, rng=np.random.default_rng(0))
    assert credible_interval(draws["b"]) == approx(credible_interval(grid["b"]), rel=0.03)


def test_a_plateau_far_below_the_peak_is_still_improper():
    def log_likelihood(intercept, slope):
        return np.logaddexp(-(slope**2), -25) - intercept**2

    with pytest.raises(ValueError, match="improper"):
        metropolis(
            BOTH_FLAT, Likelihood(log_likelihood, support=[REAL] * 2), rng=np.random.default_rng(0)
        )


def test_starts_and_steps_by_name():
    settings = {"step": {"slope": 1e-3, "intercept": 1e-6}, "warmup": 0, "draws": 8, "chains": 2}
    starts = [{"slope": 5, "intercept": 1}, {"slope": 9, "intercept": 2}]
    with pytest.warns(UserWarning, match="disagree"):
        found = metropolis(
            BOTH_FLAT, BIOASSAY, start=starts, rng=np.random.default_rng(0), **settings
        )
    assert found["intercept"].chains[:, -1] == approx([1, 2], abs=1e-4)
    assert found["slope"].chains[:, -1] == approx([5, 9], abs=0.1)


def test_draws_pass_to_arviz_with_their_names():
    rng = np.random.default_rng(0)
    joint = metropolis(BOTH_FLAT, BIOASSAY, draws=1000, rng=rng)
    posterior = arviz_base.from_dict({"posterior": joint})["posterior"]
    assert dict(posterior.sizes) == {"chain": 4, "draw": 1000}
    assert array_stats.ess(posterior["slope"].values) == approx(joint["slope"].ess(), rel=0.02)
    means = np.arange(6).reshape(2, 3)
    joint = gibbs({"m": lambda rng: rng.normal(means)}, starts=[{}] * 4, rng=rng)
    matrix = arviz_base.from_dict({"posterior": joint})["posterior"]["m"]
    assert matrix.mean(["chain", "draw"]).values == approx(means, abs=0.05)
    assert isinstance(joint["m"][1][2], Draws) and "| m[1][2] |" in repr(joint)


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ([np.linspace(-5, 10, 61), np.linspace(0, 15, 61)], "cuts off.* has slope above 15"),
        ([np.linspace(-5, 10, 61), np.linspace(500, 600, 61)], "cuts off"),
        ([np.linspace(-5, 10, 6), np.linspace(-10, 50, 61)], "too coarse"),
        (np.linspace(0, 1, 11), "nodes for intercept and slope"),
        ({"a": [1, 2, 3], "slope": [1, 2, 3]}, "nodes for intercept and slope"),
        ([np.arange(10**4)] * 2, "limit"),
    ],
)
def test_bad_grids(grid, cause):
    with pytest.raises(ValueError, match=cause):
        on_grid(BOTH_FLAT, BIOASSAY, grid)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: quadrature(BOTH_FLAT, BIOASSAY), "one parameter"),
        (lambda: quadrature({"a": FLAT, "slope": FLAT}, BIOASSAY), "names a, slope.*intercept"),
        (lambda: quadrature(FLAT, Measurements(READINGS)), "sd is known, give it by name"),
        (lambda: quadrature(Dirichlet([1, 1]), Categories([1, 2])), "Use update"),
        (lambda: update(FLAT, Measurements(READINGS)), "NormalGamma prior is for an unknown sd"),
        (lambda: update(PRIOR, Measurements(READINGS, sd=1)), r"takes Measurements\(values\)"),
        (lambda: update(Dirichlet([1, 1]), Categories([1, 2, 3])), "2 categories, and the data 3"),
        (lambda: update(Dirichlet({"a": 1, "b": 1}), Categories({"a": 1, "B": 1})), "no category"),
        (lambda: credible_interval(PRIOR), r"posterior\['mu'\]"),
        (lambda: PRIOR["sd"], "'mu', 'precision'"),
        (lambda: NormalGamma(0, 0, 1, 1)["mu"], "improper"),
        (lambda: Dirichlet([0, 1])[0].mean(), "improper"),
        (lambda: Categories([0.5, 0.5]), "whole number"),
        (lambda: Categories([3, -1]), "negative"),
        (lambda: Dirichlet([3]), "at least 2"),
        (lambda: StudentT(2).std(), "too heavy"),
        (lambda: StudentT(1).mean(), "too heavy"),
    ],
)
def test_refusals(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
