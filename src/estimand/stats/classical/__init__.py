"""Maximum likelihood, standard errors and sampling distributions."""

from ._delta_method import Estimate, delta_method
from ._mle import Fit, mle
from ._sampling import SamplingDistribution, Simulated, sampling_distribution

__all__ = [
    "Estimate",
    "Fit",
    "SamplingDistribution",
    "Simulated",
    "delta_method",
    "mle",
    "sampling_distribution",
]
