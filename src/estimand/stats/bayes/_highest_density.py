"""The search for a highest-density set: under a density, among listed values, or among draws."""

from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import optimize

from estimand.stats.distributions import Shape, Tabulated
from estimand.stats.numerics import heights_at
from estimand.stats.numerics.checks import Floats

Pieces = list[tuple[float, float]]
_FLAT = "This density is flat, so no interval is highest. Use credible_interval."


def under_density(law: Any, level: float) -> Pieces:
    landmarks = law.landmark_shares() if isinstance(law, Tabulated) else np.empty(0)
    quantile = getattr(law, "unguarded_ppf", law.ppf)
    shares = _highest_shares(lambda u: law.logpdf(quantile(u)), level, landmarks)

    def place(share: float) -> float:
        if share not in (0, 1):
            return float(quantile(share))
        # The density may stop at a cliff, short of the end of the support.
        end, last = law.support()[int(share)], quantile(abs(share - 1e-12))
        return float(last if law.logpdf((end + last) / 2) == -np.inf else end)

    return [(place(low), place(high)) for low, high in shares]


def _highest_shares(height: Callable[[Any], Any], level: float, landmarks: Any) -> Any:
    """Works along u = cdf(θ), where probability is length and every scale looks alike."""
    tail = np.logspace(-12, -2.5, 20)
    u = np.r_[tail, np.linspace(0.005, 0.995, 199), 1 - tail[::-1]]
    u = np.union1d(u, np.clip(landmarks, u[0], u[-1]))
    heights = np.nan_to_num(height(u), posinf=1e9, neginf=-1e9)
    if np.ptp(heights[(u > 1e-7) & (u < 1 - 1e-7)]) < 1e-9:
        raise ValueError(_FLAT)

    def finite(share: float) -> float:
        return float(np.clip(height(min(max(share, u[0]), u[-1])), -1e9, 1e9))

    peak, slopes = heights.argmax(), np.diff(heights)
    if (slopes[:peak] > -1e-9).all() and (slopes[peak:] < 1e-9).all():

        def imbalance(below: float) -> float:
            return finite(below + level) - finite(below)

        if imbalance(0) <= 0 or imbalance(1 - level) >= 0:
            return [(0, level)] if imbalance(0) <= 0 else [(1 - level, 1)]
        below = optimize.brentq(imbalance, 0, 1 - level, xtol=1e-15)
        return [(below, below + level)]

    def above(waterline: float) -> Any:
        dry = heights > waterline
        shores = [
            optimize.brentq(lambda share: finite(share) - waterline, u[at], u[at + 1], xtol=1e-14)
            for at in np.flatnonzero(dry[1:] != dry[:-1])
        ]
        return np.reshape([0] * int(dry[0]) + shores + [1] * int(dry[-1]), (-1, 2))

    def surplus(waterline: float) -> float:
        return float(np.diff(above(waterline)).sum()) - level

    waterline = optimize.brentq(surplus, heights.min() - 1, heights.max() + 1, xtol=1e-13)
    if abs(surplus(waterline)) > 5e-3:
        raise ValueError("The density has a plateau, so no one set is highest at this level.")
    return above(waterline)


def most_probable(values: Floats, masses: Floats, level: float) -> Pieces:
    falling = np.sort(masses)[::-1]
    least = falling.take(np.searchsorted(falling.cumsum(), level * (1 - 1e-12)), mode="clip")
    return _runs(values, masses >= least * (1 - 1e-12))


def among_draws(shape: Shape, level: float) -> Pieces:
    rising = shape.rising
    if shape.log_kernel is not None:
        return _above_waterline(shape, level)
    if shape.is_tallied:
        return _among_tallies(shape, level)
    span = min(int(level * rising.size), rising.size - 1)
    first = int(np.argmin(rising[span:] - rising[: rising.size - span]))
    inside = rising[first : first + span + 1]
    # Noise makes small valleys everywhere. Only one that saves real length is believed.
    blocks = np.diff(inside[np.linspace(0, span, 26).astype(int)])
    if shape.atom is None and span > 200 and blocks[1:-1].max() > 1.2 * blocks[[0, -1]].max():
        pieces = _above_waterline(shape, level)
        if len(pieces) > 1 and np.diff(pieces).sum() < 0.97 * np.ptp(inside):
            return pieces
    return [(float(inside[0]), float(inside[-1]))]


def _among_tallies(shape: Shape, level: float) -> Pieces:
    """The most frequent values, joined across any gap that chance could have made."""
    values, counts = shape.values, shape.counts
    runs = most_probable(values, counts / counts.sum(), level)
    chosen = np.any([(values >= low) & (values <= high) for low, high in runs], axis=0)
    least, step = counts[chosen].min(), shape.step
    pieces: Pieces = []
    last = 0
    for at in np.flatnonzero(chosen).tolist():
        between = round((values[at] - values[last]) / step) - 1 if step else at - last - 1
        expected = between * least
        if pieces and counts[last + 1 : at].sum() >= expected - 4 * np.sqrt(max(expected, 0)):
            pieces[-1] = pieces[-1][0], float(values[at])
        else:
            pieces.append((float(values[at]), float(values[at])))
        last = at
    return pieces


def _above_waterline(shape: Shape, level: float) -> Pieces:
    """The waterline is the density that leaves the right share of the draws above it."""
    x = shape.rising[np.linspace(0, shape.rising.size - 1, 2001).astype(int)]
    x = np.append(np.linspace(x[:-1], x[1:], 3)[:2].T, x[-1])  # midpoints too, to see into a gap
    heights = heights_at(shape.log_density, x)
    if np.ptp(np.nan_to_num(heights[::2], neginf=-1e9, posinf=1e9)) < 1e-9:
        raise ValueError(_FLAT)
    waterline = np.quantile(heights[::2], 1 - level, method="lower")
    for side, end in zip((0, -1), shape.support, strict=True):
        if np.isfinite(end) and heights_at(shape.log_density, np.r_[end])[0] >= waterline:
            x[side] = end
    return _runs(shape.on_lattice(x), heights >= waterline)


def _runs(values: Floats, chosen: Any) -> Pieces:
    changes = np.flatnonzero(np.diff(np.r_[0, chosen, 0]))
    return [(float(values[a]), float(values[b - 1])) for a, b in changes.reshape(-1, 2)]
