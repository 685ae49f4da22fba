"""Data with their likelihoods, and the real data sets."""

from ._datasets import load_data
from ._likelihoods import Counts, Data, Likelihood, Measurements, Trials, call_with, require_data

__all__ = [
    "Counts",
    "Data",
    "Likelihood",
    "Measurements",
    "Trials",
    "call_with",
    "load_data",
    "require_data",
]
