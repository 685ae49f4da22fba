"""Checks on input, and the numerical work that the methods share."""

from ._ascent import STEP, Peak, ascend, derivatives
from ._axis import Axis
from ._held_numbers import held_numbers
from ._line import THOROUGH, UNDERFLOW, Line, LogFunction, heights_at, rounding_at
from ._linear_fit import fit_linear
from ._log_densities import HUGE, log_beta_density, log_poisson
from ._peaks import find_peaks, peaks_on, settle
from ._progress import progress
from ._surface import Surface, theta_on
from ._tail_areas import beta_area, beta_quantile, gamma_area, gamma_quantile

__all__ = [
    "HUGE",
    "STEP",
    "THOROUGH",
    "UNDERFLOW",
    "Axis",
    "Line",
    "LogFunction",
    "Peak",
    "Surface",
    "ascend",
    "beta_area",
    "beta_quantile",
    "derivatives",
    "find_peaks",
    "fit_linear",
    "gamma_area",
    "gamma_quantile",
    "heights_at",
    "held_numbers",
    "log_beta_density",
    "log_poisson",
    "peaks_on",
    "progress",
    "rounding_at",
    "settle",
    "theta_on",
]
