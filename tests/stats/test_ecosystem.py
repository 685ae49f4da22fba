"""Lists, arrays, pandas, scipy's distributions, pickle and copy."""

import copy
import datetime
import pickle
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

from estimand import (
    Beta,
    Categories,
    Counts,
    Dirichlet,
    Discrete,
    Draws,
    Gamma,
    Likelihood,
    Measurements,
    Normal,
    NormalGamma,
    StudentT,
    Trials,
    bayes_table,
    confidence_interval,
    credible_interval,
    elicit,
    hdi,
    least_squares,
    metropolis,
    mle,
    on_grid,
    predictive,
    quadrature,
    sampling_distribution,
    update,
    update_path,
)

VALUES = [2, 3, 5, 7, 11, 13, 17, 19]
FORMS = [
    tuple,
    np.array,
    lambda values: np.array(values, dtype=np.int8),
    lambda values: [Decimal(each) for each in values],
    lambda values: pd.Series(values),
    lambda values: pd.Series(values, dtype="Int64"),
    lambda values: pd.DataFrame({"x": values}, index=range(50, 10, -5))["x"],
]


def results_from(values):
    rng = np.random.default_rng(0)
    return [
        Counts(values),
        Measurements(values, sd=1),
        Measurements(values),
        Categories(values),
        Dirichlet(values),
        Discrete(values).mean(),
        Draws(values).var(),
        hdi(values, 0.5),
        credible_interval(values, 0.5),
        Normal(0, sd=9).cdf(values).tolist(),
        least_squares(values, {"x": range(8)}).se.tolist(),
        least_squares(range(8), values).se.tolist(),
        sampling_distribution(np.mean, values, n=3, repeats=9, rng=rng).mean(),
    ]


@pytest.mark.parametrize("form", FORMS)
def test_every_kind_of_sequence_gives_the_same_results(form):
    assert results_from(form(VALUES)) == results_from(VALUES)


def test_a_labelled_series_is_a_dictionary():
    weights = {0.2: 0.1, 0.5: 0.6, 0.8: 0.3}
    assert Discrete(pd.Series(weights)) == Discrete(weights)
    assert Discrete(pd.Series({1: 0.25, 2: 0.75})) == Discrete({1: 1, 2: 3})
    assert Discrete(pd.Series([0, 0, 1]).value_counts()) == Discrete({0: 2, 1: 1})
    assert Categories(pd.Series(list("aab")).value_counts()) == Categories({"a": 2, "b": 1})
    table = bayes_table(Discrete(["x", "y"]), pd.Series({"y": 0.75, "x": 0.25}))
    assert table.posterior["y"] == 0.75


@pytest.mark.parametrize(
    "weights",
    [{0: 0.1, 1: 0.3, 2: 0.6}, {0: 1, 1: 6, 2: 3}, {2: 0.2, 1: 0.5, 0: 0.8}, {1: 3, 2: 5}],
)
def test_a_series_that_could_be_weights_or_hypotheses_is_refused(weights):
    with pytest.raises(ValueError, match="to_dict"):
        Discrete(pd.Series(weights))


@pytest.mark.parametrize(
    "times",
    [
        np.array([60, "NaT"], dtype="timedelta64[s]"),
        pd.Series(pd.to_timedelta(["1min", None])),
        pd.Series(pd.to_datetime(["2020-01-01", "2020-01-02"], utc=True)),
        [np.timedelta64(1, "m"), 2.5],
        [datetime.timedelta(1), datetime.timedelta(2)],
        np.array([1 + 2j, 3]),
    ],
)
def test_times_and_other_things_that_are_not_plain_numbers_are_refused(times):
    for reader in (Draws, Counts, Measurements, Categories):
        with pytest.raises(ValueError, match="numbers"):
            reader(times)


def test_numpys_own_scalars():
    assert Trials(np.True_, np.uint8(1)) == Trials(1, 1)
    assert Counts(np.array([True, False, True])) == Counts(total=2, n=3)


@pytest.mark.parametrize(
    ("theirs", "ours", "data"),
    [
        (stats.beta(2, b=2), Beta(2, 2), Trials(3, 4)),
        (stats.uniform(), Beta(1, 1), Trials(3, 4)),
        (stats.gamma(3, scale=0.5), Gamma(3, rate=2), Counts([4])),
        (stats.expon(scale=4), Gamma(1, rate=0.25), Counts([4])),
        (stats.chi2(6), Gamma(3, rate=0.5), Counts([4])),
        (stats.norm(1, 3), Normal(1, sd=3), Measurements([4], sd=2)),
        (stats.dirichlet([1, 2]), Dirichlet([1, 2]), Categories([4, 5])),
    ],
)
def test_scipys_conjugate_priors(theirs, ours, data):
    assert update(theirs, data) == update(ours, data)
    assert update_path(theirs, [data] * 2) == update_path(ours, [data] * 2)


def test_scipys_laws_elsewhere():
    data, listed = Trials(3, 4), {0.25: 0.4, 0.5: 0.6}
    theirs = stats.rv_discrete(values=(list(listed), list(listed.values())))
    assert update(theirs, data).mean() == approx(update(Discrete(listed), data).mean())
    assert hdi(theirs, 0.5) == [(0.5, 0.5)]
    assert predictive(stats.beta(9, 7), trials=1).pmf(1) == approx(9 / 16)
    assert hdi(stats.lognorm(1))[0][0] == approx(0.026, abs=1e-3)
    words = {"mean": 0.3, "between": (0.2, 0.4)}
    assert elicit(stats.beta, **words) == elicit(Beta, **words)
    with pytest.raises(ValueError, match="not conjugate"):
        update(stats.beta(2, 2, loc=0.1, scale=0.5), data)


@pytest.mark.parametrize("summary", [credible_interval, hdi, lambda law: predictive(law, trials=2)])
@pytest.mark.parametrize(
    ("law", "cause"),
    [
        (stats.beta(0, 0), "valid parameters"),
        (stats.norm([0, 1], 1), "one parameter"),
        (stats.beta, "with its parameters"),
        (mle(Trials(1, 3)), "call confidence_interval"),
        (sampling_distribution(np.mean, [1, 2], n=2, rng=np.random.default_rng(0)), r"call \.ppf"),
    ],
)
def test_what_is_no_posterior_is_told_what_to_call(summary, law, cause):
    with pytest.raises(ValueError, match=cause):
        summary(law)


@pytest.mark.parametrize("again", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_results_survive_copying(again):
    rng, data = (
        np.random.default_rng(0),
        Likelihood(lambda p: 3 * np.log(p * (1 - p)), support=(0, 1)),
    )
    for law in [
        Discrete({0.2: 1, 0.5: 3}),
        update(Discrete([0.2, 0.5]), data),
        Draws(rng.normal(size=500)),
        StudentT(3),
        quadrature(stats.triang(0.3), data),
        on_grid(Beta(1, 1), data, np.linspace(0, 1, 101)),
        metropolis({"p": Beta(1, 1)}, data, rng=rng, draws=1000)["p"],
        predictive(Discrete([0.2, 0.5]), trials=3, rng=rng),
    ]:
        answers = law.mode(), law.pdf(0.5), hdi(law)
        twin = again(law)
        assert (twin.mode(), twin.pdf(0.5), hdi(twin)) == answers
    for thing in (NormalGamma(1, 2, 3, 4), Dirichlet({"a": 1, "b": 2}), Measurements([1, 2])):
        assert again(thing) == thing
    assert confidence_interval(again(fit := mle(data))) == confidence_interval(fit)
