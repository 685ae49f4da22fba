"""Log densities that keep their digits when the parameters are huge.

The textbook formulas subtract numbers as large as n log n. Here Stirling's formula cancels those
on paper, and only what is left is computed.
"""

import math
from typing import Any

import numpy as np
from scipy import special

HUGE = 1e4  # below this the textbook formula loses nothing that matters


def log_poisson(k: Any, mean: Any) -> Any:
    """k log mean − mean − log k!, for any k above −1."""
    with np.errstate(all="ignore"):
        textbook = special.xlogy(k, mean) - mean - special.gammaln(k + 1)
        excess = np.subtract(mean, k) / k
        near = k * (np.log1p(excess) - excess) - np.log(2 * math.pi * k) / 2 - np.divide(1, 12 * k)
    return np.where((k > HUGE) & (abs(excess) < 0.5), near, textbook)


def log_beta_density(p: Any, a: Any, b: Any) -> Any:
    """The log density of Beta(a, b) at p, from 0 to 1, as a ratio of Poisson probabilities."""
    n = a + b - 1
    both = log_poisson(a - 1, n * p) + log_poisson(b - 1, n * (1 - p))
    return both - log_poisson(n - 1, n) + np.log(n)
