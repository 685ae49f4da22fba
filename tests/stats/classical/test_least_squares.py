from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import sympy
from pytest import approx

from estimand import confidence_interval, least_squares, load_data

NOISE = np.random.default_rng(0).standard_normal((4, 25))


def in_exact_arithmetic(y, columns):
    rows = [[1, *map(Fraction, row)] for row in np.transpose(columns).tolist()]
    design, response = sympy.Matrix(rows), sympy.Matrix(list(map(Fraction, y.tolist())))
    inverse = (design.T * design).inv()
    estimate = inverse * design.T * response
    variance = sum(r**2 for r in response - design * estimate) / (design.rows - design.cols)
    errors = [float(variance * each) ** 0.5 for each in inverse.diagonal()]
    return [float(each) for each in estimate], errors


@pytest.mark.parametrize(
    ("y", "columns"),
    [
        (NOISE[0], NOISE[1:]),
        (NOISE[0] + 3 * NOISE[1], [1e9 + NOISE[1]]),
        (3 + 2 * (1e9 + NOISE[1]) + 1e-5 * NOISE[0], [1e9 + NOISE[1]]),
        (1e9 + NOISE[0], [1e-9 * NOISE[1], 1e12 * NOISE[2]]),
        (NOISE[0] + NOISE[1], [NOISE[1], NOISE[1] + 1e-2 * NOISE[2], NOISE[3]]),
        (NOISE[0] + NOISE[1], [NOISE[1], NOISE[1] + 1e-7 * NOISE[2], NOISE[3]]),
        (1e-9 * NOISE[0] + NOISE[1] + 1, [NOISE[1], NOISE[1] + 1e-12 * NOISE[2]]),
        (NOISE[0], [np.arange(1990.0, 2015) ** power for power in (1, 2, 3, 4)]),
    ],
)
def test_nine_digits_of_exact_arithmetic(y, columns):
    fit, (estimate, se) = least_squares(y, np.transpose(columns)), in_exact_arithmetic(y, columns)
    assert fit.estimate == approx(estimate, rel=1e-10, abs=0)
    assert fit.se == approx(se, rel=1e-10, abs=0)


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("rows", [12, 20_000])
def test_all_of_it_agrees_with_statsmodels(intercept, rows):
    rng = np.random.default_rng(rows)
    x = pd.DataFrame(rng.normal(5, 2, (rows, 2)), columns=["dose", "age"])
    y = 1 + x["dose"] + rng.normal(size=rows)
    fit = least_squares(y, x, intercept=intercept)
    peer = sm.OLS(y, sm.add_constant(x) if intercept else x).fit()
    assert fit.names == ("intercept", "dose", "age")[not intercept :]
    for ours, theirs in [
        (fit.estimate, peer.params),
        (fit.covariance, peer.cov_params()),
        (fit.information, np.linalg.inv(peer.cov_params())),
        (fit.t, peer.tvalues),
        (fit.p_value, peer.pvalues),
        (fit.residuals, peer.resid),
        (fit.fitted, peer.fittedvalues),
        (fit.log_likelihood, peer.llf),
        (fit.r_squared, peer.rsquared),
        (fit.residual_sd**2, peer.scale),
        (confidence_interval(fit, 0.9, of="age"), peer.conf_int(0.1).loc["age"]),
        (confidence_interval(fit, of="age", method="wald"), peer.conf_int().loc["age"]),
    ]:
        np.testing.assert_allclose(ours, theirs, rtol=1e-8, atol=1e-11)


def test_forbes():
    rows = load_data("forbes")
    fit = least_squares(100 * np.log10(rows["pressure_inhg"]), rows[["boiling_point_f"]])
    assert fit["intercept"] == approx((-42.164184, 3.341360), abs=1e-6)
    assert fit["boiling_point_f"] == approx((0.895618, 0.016457), abs=1e-6)
    assert (fit.residual_sd, fit.residuals.argmax() + 1) == (approx(0.379159, abs=1e-6), 12)


def test_penguins():
    rows = load_data("penguins")
    mass = least_squares(rows["body_mass_g"], rows["flipper_length_mm"])
    assert mass["x"] == approx((50.153266, 1.540231), abs=1e-6)
    length = {"length": rows["bill_length_mm"]}
    species = {name: rows["species"] == name for name in ("Chinstrap", "Gentoo")}
    slopes = [least_squares(rows["bill_depth_mm"], x)[1][0] for x in (length, length | species)]
    assert slopes == approx([-0.082327, 0.200443], abs=1e-6)


def test_a_line_through_two_points_has_no_errors():
    fit = least_squares([1, 5], [0, 2])
    assert (fit.estimate, fit.se) == (approx([1, 2]), None)
    with pytest.raises(ValueError, match="no standard error"):
        confidence_interval(fit, of="x")


@pytest.mark.parametrize(
    ("y", "predictors", "cause"),
    [
        (
            NOISE[0],
            {"c": NOISE[1], "z": NOISE[2], "f": 1.8 * NOISE[1] + 32},
            "f is .* intercept and c,",
        ),
        (
            NOISE[0],
            {"a": NOISE[1], "b": NOISE[2], "sum": NOISE[1] + NOISE[2]},
            "sum is .* of a and b,",
        ),
        (NOISE[0], {"a": 1e9 + NOISE[1], "b": (1e9 + NOISE[1]) / 3}, "collinear: b"),
        (NOISE[0], {"up": NOISE[1] > 0, "down": NOISE[1] <= 0}, "down is .* intercept and up"),
        (NOISE[0], {"same": np.full(25, 0.1)}, "same is .* of intercept,"),
        (NOISE[0], {"none": np.zeros(25), "x": NOISE[1]}, "none never varies"),
        ([1, 2], {"a": [1, 2], "b": [5, 3]}, "fewer rows.*intercept, a, b"),
        ([1, 2, 3], {"age": [1, np.nan, 3]}, r"age\[1\] is NaN"),
        ([1, 2, None], [1, 2, 3], r"y\[2\] is NaN"),
        ([1, 2, 3], {"age": pd.Series([1, pd.NA, 3], dtype="Int64")}, r"age\[1\] is NaN"),
        ([1, 2, 3], {"age": [1, 2]}, "age has 2 rows"),
        ([1, 2, 3], {"sex": ["f", "m", "f"]}, "sex must be .* numbers"),
        ([1, 2, 3], {"intercept": [1, 2, 4]}, "different names"),
        (pd.Series([1, 2, 3]), {"x": pd.Series([3, 1, 2]).sort_values()}, "different indexes"),
    ],
)
def test_refusals(y, predictors, cause):
    with pytest.raises(ValueError, match=cause):
        least_squares(y, predictors)
