"""How far a (chain, draw) array can be trusted.

The definitions are those of Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021).
"""

import math
from typing import Any

import numpy as np
from scipy import fft, special

from estimand.stats.numerics.checks import Floats


def halves(chains: Floats) -> Floats:
    """Each chain as two, so that one that drifts disagrees with itself."""
    half = chains.shape[1] // 2
    if half < 4:
        raise ValueError("Diagnostics need at least 8 draws in each chain.")
    return np.concatenate([chains[:, :half], chains[:, -half:]])


def normal_scores(chains: Floats) -> Any:
    """Ranks, mapped to the normal scale, so that heavy tails do no harm."""
    _, places, ties = np.unique(chains, return_inverse=True, return_counts=True)
    ranks = ties.cumsum() - (ties - 1) / 2
    return special.ndtri((ranks - 3 / 8) / (chains.size + 1 / 4))[places].reshape(chains.shape)


def scale_reduction(chains: Floats) -> float:
    """The square root of the pooled variance over the variance within chains."""
    length, within = chains.shape[1], chains.var(axis=1, ddof=1).mean()
    between = chains.mean(axis=1).var(ddof=1)
    if not np.ptp(chains, axis=1).any():
        return math.inf if np.ptp(chains) else 1.0
    return math.sqrt((length - 1) / length + between / within)


def effective_size(chains: Floats) -> float:
    """Draws / (1 + 2 Σ autocorrelations), with the sum stopped where noise takes over."""
    length = chains.shape[1]
    power = abs(fft.rfft(chains - chains.mean(axis=1, keepdims=True), 2 * length)) ** 2
    autocovariance = fft.irfft(power)[:, :length].mean(axis=0) / length
    pooled = autocovariance[0] + chains.mean(axis=1).var(ddof=1)
    correlation = 1 - (autocovariance[0] * length / (length - 1) - autocovariance) / pooled
    correlation[0] = 1
    # Geyer: for a reversible chain, sums of neighbouring pairs are positive and falling.
    pairs = correlation[: (length - 1) // 2 * 2].reshape(-1, 2).sum(axis=1)
    stop = int(np.argmax(pairs <= 0)) if (pairs <= 0).any() else pairs.size - 1
    time = 2 * np.minimum.accumulate(pairs[:stop]).sum() - 1 + max(correlation[2 * stop], 0)
    return float(chains.size / max(time, 1 / math.log10(chains.size)))
