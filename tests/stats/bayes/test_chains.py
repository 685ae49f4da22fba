from functools import partial

import numpy as np
import pytest
from arviz_stats.base import array_stats as arviz
from pytest import approx
from scipy import signal, stats

from estimand import Beta, ChainWarning, Draws, Trials, gibbs, hdi, metropolis
from estimand.stats.numerics import _progress


def autoregression(correlation, shape, seed=0):
    noise = np.random.default_rng(seed).standard_normal(shape)
    return signal.lfilter([1], [1, -correlation], noise)


@pytest.mark.parametrize(
    "chains",
    [
        autoregression(0, (4, 1000)),
        autoregression(0.9, (4, 2001)),
        autoregression(-0.5, (2, 500)),
        np.exp(autoregression(0.7, (3, 800))),
        autoregression(0.5, (4, 600)) + np.arange(4)[:, None],
        autoregression(0.5, (4, 600)) * np.array([[1], [1], [1], [4]]),
    ],
)
def test_diagnostics_agree_with_arviz(chains):
    draws = Draws(chains)
    assert draws.rhat() == approx(arviz.rhat(draws.chains), rel=1e-6)
    assert draws.ess() == approx(arviz.ess(draws.chains), rel=0.01)
    assert draws.mcse() == approx(arviz.mcse(draws.chains), rel=0.01)
    assert np.array_equal(draws, chains)


def test_a_chain_that_never_moved_has_no_effective_size():
    with pytest.warns(ChainWarning, match="never moved"):
        stuck = metropolis(
            Beta(1, 1), Trials(6, 10), step=1e9, draws=50, rng=np.random.default_rng(0)
        )
    with pytest.raises(ValueError, match="ever moved"):
        stuck.ess()


def test_given_settings_are_used_and_disagreement_is_reported():
    settings = {"start": [0.1, 0.9], "chains": 2, "step": 1e-4, "warmup": 0, "draws": 100}
    with pytest.warns(ChainWarning, match="disagree"):
        draws = metropolis(Beta(1, 1), Trials(6, 10), rng=np.random.default_rng(0), **settings)
    assert draws.chains[:, -1] == approx([0.1, 0.9], abs=0.01)
    assert draws.acceptance > 0.99


def test_a_far_start_is_forgotten():
    draws = metropolis(
        Beta(1, 1), Trials(6_200_000, 10**7), start=0.01, rng=np.random.default_rng(0)
    )
    assert draws.mean() == approx(0.62, abs=4 * draws.mcse())
    assert draws.acceptance == approx(0.44, abs=0.08)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"start": 2}, "cannot start"),
        ({"start": [0.2, 0.3]}, "each of the 4"),
        ({"step": 0}, "step"),
    ],
)
def test_bad_settings(settings, cause):
    with pytest.raises(ValueError, match=cause):
        metropolis(Beta(1, 1), Trials(6, 10), rng=np.random.default_rng(0), **settings)


def assert_uniform(ranks):
    assert stats.chisquare(np.bincount(np.array(ranks) // 4, minlength=5)).pvalue > 0.005


@pytest.mark.filterwarnings("ignore::estimand.ChainWarning")
def test_metropolis_is_calibrated():
    """A truth drawn from the prior ranks uniformly among draws from its posterior."""
    rng, prior, ranks = np.random.default_rng(1), Beta(0.7, 2), []
    for truth in prior.rvs(200, rng):
        data = Trials(rng.binomial(6, truth), 6)
        draws = metropolis(prior, data, chains=19, warmup=60, draws=8, rng=rng)
        ranks.append(np.sum(draws.chains[:, -1] < truth))
    assert_uniform(ranks)


def normal_model(x):
    """μ ~ Normal(0, sd 1) and τ ~ Gamma(3, rate 2), independently."""

    def mu(rng, tau):
        precision = 1 + x.size * tau
        return rng.normal(tau * x.sum() / precision, precision**-0.5)

    def tau(rng, mu):
        return rng.gamma(3 + x.size / 2, 1 / (2 + np.sum((x - mu) ** 2) / 2))

    return {"mu": mu, "tau": tau}


@pytest.mark.filterwarnings("ignore::estimand.ChainWarning")
def test_gibbs_is_calibrated():
    rng, ranks = np.random.default_rng(2), {"mu": [], "tau": []}
    for _ in range(300):
        truth = {"mu": rng.normal(), "tau": rng.gamma(3, 1 / 2)}
        x = rng.normal(truth["mu"], truth["tau"] ** -0.5, 4)
        result = gibbs(normal_model(x), starts=[{"tau": 1}], warmup=10, draws=57, rng=rng)
        for name, found in ranks.items():
            found.append(np.sum(result[name].chains[0, ::3] < truth[name]))
    assert_uniform(ranks["mu"])
    assert_uniform(ranks["tau"])


def test_gibbs_recovers_a_conjugate_margin_and_takes_arrays():
    steps = {
        "counts": lambda rng, p: rng.binomial([2, 3], p),
        "p": lambda rng, counts: rng.beta(2 + counts.sum(), 4 + 5 - counts.sum()),
    }
    result = gibbs(steps, starts=[{"p": 0.1}, {"p": 0.9}], rng=np.random.default_rng(3))
    assert result["p"].mean() == approx(1 / 3, abs=4 * result["p"].mcse())
    assert hdi(result["p"])[0] == approx(hdi(Beta(2, 4))[0], abs=0.03)
    assert result["p"].mode() == approx(0.25, abs=0.08)
    assert result["counts"][1].pdf(0) == approx(stats.betabinom.pmf(0, 3, 2, 4), abs=0.04)
    assert hdi(result["counts"][1], 0.8) == [(0, 2)]


def test_gibbs_chains_share_no_array():
    def nudge(rng, x):
        x[:] = rng.normal(x / 2)
        return x

    start = {"x": np.zeros(2)}
    chains = gibbs({"x": nudge}, starts=[start] * 4, rng=np.random.default_rng(0))["x"][0].chains
    assert np.corrcoef(chains) == approx(np.eye(4), abs=0.1)
    assert start["x"].tolist() == [0, 0]


def test_gibbs_steps_with_defaults_partials_and_keywords():
    def near(rng, x, shift):
        return rng.normal(x + shift)

    steps = {
        "x": lambda rng, centre=5: rng.normal(centre),
        "y": partial(near, shift=2),
        "z": lambda rng, **others: rng.normal(others["y"] + 3),
    }
    result = gibbs(steps, starts=[{}, {}], rng=np.random.default_rng(0))
    assert [draws.mean() for draws in result.values()] == approx([5, 7, 10], abs=0.1)


def test_gibbs_names_a_missing_start():
    with pytest.raises(ValueError, match="mu needs tau"):
        gibbs(normal_model(np.ones(3)), starts=[{}], rng=np.random.default_rng(0))


def test_a_long_run_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(_progress, "SECONDS_BEFORE_SHOWING", 0)
    metropolis(Beta(1, 1), Trials(6, 10), rng=np.random.default_rng(0))
    assert "Sampling" in capsys.readouterr().err
