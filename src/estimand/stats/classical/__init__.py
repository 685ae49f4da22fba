"""Maximum likelihood, least squares, standard errors and sampling distributions."""

from ._confidence import confidence_interval
from ._delta_method import Estimate, delta_method
from ._fit import Fit
from ._least_squares import LeastSquaresFit, least_squares
from ._mle import mle
from ._sampling import SamplingDistribution, Simulated, sampling_distribution

__all__ = [
    "Estimate",
    "Fit",
    "LeastSquaresFit",
    "SamplingDistribution",
    "Simulated",
    "confidence_interval",
    "delta_method",
    "least_squares",
    "mle",
    "sampling_distribution",
]
