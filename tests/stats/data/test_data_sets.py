"""The shipped files give the figures that their sources print."""

import re
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from estimand import least_squares, load_data


def test_every_set_is_credited():
    with pytest.raises(ValueError, match="Choose from") as refusal:
        load_data("?")
    sources = (Path(__file__).parents[3] / "reference/sources.md").read_text(encoding="utf-8")
    shipped = str(refusal.value).split("Choose from ")[1].rstrip(".").split(", ")
    assert re.findall(r"(?m)^\| `(\w+)` \|", sources) == shipped


def test_darwins_plants():
    rows = load_data("darwin")
    fit = least_squares(rows["crossed"] - rows["selfed"], {})
    assert np.ravel([fit.estimate, fit.t, fit.p_value]) == approx(
        [2.616667, 2.147987, 0.049703], abs=1e-6
    )


def test_plant_growth():
    rows = load_data("plant_growth")
    groups = {name: rows["group"] == name for name in ("trt1", "trt2")}
    explained = least_squares(rows["weight"], groups).r_squared
    assert explained / 2 / ((1 - explained) / 27) == approx(4.846088, abs=1e-6)


def test_anscombes_four_sets_give_one_line():
    rows = load_data("anscombe")
    for part in (rows[rows["set"] == number] for number in (1, 2, 3, 4)):
        assert least_squares(part["y"], part["x"]).estimate == approx([3, 0.5], abs=3e-3)


def test_totals():
    particles, berkeley, weeks = map(load_data, ["alpha_particles", "berkeley", "remission"])
    assert (particles["particles"] @ particles["intervals"], particles["intervals"].sum()) == (
        10097,
        2608,
    )
    pooled = [
        [berkeley[outcome][berkeley["sex"] == sex].sum() for outcome in ("admitted", "rejected")]
        for sex in ("male", "female")
    ]
    assert stats.chi2_contingency(pooled, correction=False).statistic == approx(92.2053, abs=1e-4)
    treated = weeks[weeks["treatment"] == "6-MP"]
    assert (treated["relapsed"].sum(), treated["weeks"].sum()) == (9, 359)
