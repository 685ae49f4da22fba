import subprocess
import sys

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from estimand import Normal, load_data, sampling_distribution


def simulate(estimator, population, n=5, repeats=20_000):
    rng = np.random.default_rng(7)
    return sampling_distribution(estimator, population, n=n, repeats=repeats, rng=rng)


def test_the_maximum_of_uniforms_has_its_known_bias_and_mse():
    maxima = simulate(np.max, stats.uniform(0, 3))
    for simulated, exact in [(maxima.bias(3), -3 / 6), (maxima.mse(3), 2 * 9 / (6 * 7))]:
        assert simulated.value == approx(exact, abs=4 * simulated.se)
    assert maxima.bias(3).se == approx(np.sqrt(9 * 5 / (36 * 7) / 20_000), rel=0.03)
    assert maxima.ppf(0.5) == approx(3 * 0.5 ** (1 / 5), abs=0.02)


def test_coverage_of_the_range_for_a_median():
    covered = simulate(lambda x, axis: (x.min(axis), x.max(axis)), Normal(1, sd=2)).coverage(1)
    assert covered.value == approx(1 - 2 * 0.5**5, abs=4 * covered.se)


@pytest.mark.parametrize("one_at_a_time", [max, lambda x: x.max()])
def test_estimators_need_not_be_vectorised(one_at_a_time):
    assert (
        simulate(one_at_a_time, range(9)).estimates == simulate(np.max, range(9)).estimates
    ).all()


@pytest.mark.parametrize(
    ("estimator", "cause"), [(lambda x, axis: x.mean(), "axis"), (lambda x: np.nan, "NaN")]
)
def test_faulty_estimators_are_refused(estimator, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(estimator, [1, 2])


def test_the_data_sets_give_their_published_figures():
    speeds = load_data("michelson")["speed_minus_299000_km_s"]
    assert (speeds.mean(), speeds.std(ddof=1)) == approx((852.4, 79.0105478))
    assert load_data("newcomb")["time_minus_24800_ns"].mean() == approx(26.2121, abs=5e-5)
    galton = load_data("galton")
    assert np.polyfit(galton["midparent_in"], galton["child_in"], 1) == approx([0.646291, 23.94153])
    assert load_data("horse_kicks")["deaths"].mean() == approx(0.7)
    births = load_data("arbuthnot")
    assert (births["boys"].sum(), births["girls"].sum()) == (484_382, 453_841)
    with pytest.raises(ValueError, match="galton"):
        load_data("Galton.csv")


def test_importing_the_library_loads_no_plotting_or_widgets():
    code = "from estimand import *; import sys; "
    code += "print({'matplotlib', 'ipywidgets', 'sphinx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
