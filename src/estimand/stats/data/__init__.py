"""Data with their likelihoods, and the real data sets."""

from ._any_data import Data, Fingerprint, Searchable, require_data, searchable
from ._datasets import load_data
from ._likelihood import Likelihood, call_with
from ._summaries import Categories, Counts, Measurements, Trials

__all__ = [
    "Categories",
    "Counts",
    "Data",
    "Fingerprint",
    "Likelihood",
    "Measurements",
    "Searchable",
    "Trials",
    "call_with",
    "load_data",
    "require_data",
    "searchable",
]
