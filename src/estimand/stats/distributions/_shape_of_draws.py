"""The density or the probabilities behind a set of draws."""

import math
from functools import cached_property
from typing import Any

import numpy as np
from scipy import special

from estimand.stats.numerics import LogFunction, heights_at
from estimand.stats.numerics.checks import Floats

from ._density_estimate import DensityEstimate
from ._discrete import Discrete
from ._mode import highest_point


class Shape:
    """From the density's known kernel; or from a tally, if values recur; or else by smoothing.

    `step` is the spacing of draws that are all whole numbers, and otherwise 0.
    """

    def __init__(
        self, rising: Floats, support: tuple[float, float], log_kernel: LogFunction | None
    ) -> None:
        self.rising, self.support, self.log_kernel = rising, support, log_kernel
        self.values, self.counts = np.unique(rising, return_counts=True)
        whole = (
            log_kernel is None
            and abs(rising[[0, -1]]).max() < 2**53
            and (self.values == np.floor(self.values)).all()
        )
        self.step = (int(np.gcd.reduce(np.diff(self.values).astype(int))) or 1) if whole else 0
        often = self.counts.max() >= min(200, rising.size / 20) or rising.size < 1000
        few = self.values.size <= max(rising.size / 50, 1) and log_kernel is None
        self.is_tallied, self.is_discrete = (often if whole else few), whole or few

    @cached_property
    def tally(self) -> Discrete:
        with np.errstate(divide="ignore"):
            return Discrete(self.values.tolist()).reweighted(np.log(self.counts))

    @cached_property
    def atom(self) -> float | None:
        """A single value that holds a good share of draws that are otherwise continuous."""
        lumpy = self.log_kernel is None and self.counts.max() > 20 + self.rising.size / 20
        return float(self.values[self.counts.argmax()]) if lumpy else None

    @cached_property
    def log_density(self) -> LogFunction:
        if self.log_kernel is not None:
            return self.log_kernel
        if self.atom is not None:
            raise ValueError(f"So many draws are exactly {self.atom:g} that they have no density.")
        if not self.step:
            repeats = float(self.counts @ self.counts) / self.rising.size
            return DensityEstimate(self.rising, self.support, repeats)
        # Each whole number's draws are spread evenly over the step about it.
        ranks = np.arange(self.rising.size) - np.searchsorted(self.rising, self.rising)
        offsets = (ranks + 0.5) / np.repeat(self.counts, self.counts) - 0.5
        return DensityEstimate(self.rising + self.step * offsets, (-math.inf, math.inf), 1)

    @cached_property
    def _log_area(self) -> float:
        """The kernel's area between quantiles, over their share, wherever it is nearly level."""
        if self.log_kernel is None:
            return 0.0
        at = np.unique(np.linspace(0, self.rising.size - 1, 201).astype(int))
        edges = self.rising[at]
        heights = heights_at(self.log_kernel, np.linspace(edges[:-1], edges[1:], 3))
        with np.errstate(invalid="ignore"):
            level = np.ptp(heights, axis=0) < 2
        simpson = np.outer([1 / 6, 4 / 6, 1 / 6], np.diff(edges))[:, level]
        share = np.diff(at)[level].sum() / at[-1]
        return float(special.logsumexp(heights[:, level], b=simpson / share))

    def logpdf(self, x: Floats) -> Any:
        if self.is_tallied:
            return self.tally.logpdf(x)
        with np.errstate(invalid="ignore"):
            possible = (x - self.rising[0]) % self.step == 0 if self.step else np.isfinite(x)
        possible &= (x >= self.support[0]) & (x <= self.support[1])
        heights = self.log_density(np.where(possible, x, self.rising[self.rising.size // 2]))
        return np.where(possible, heights + math.log(self.step or 1) - self._log_area, -np.inf)

    def on_lattice(self, x: Any) -> Any:
        if not self.step:
            return x
        return self.rising[0] + self.step * np.round((x - self.rising[0]) / self.step)

    def mode(self) -> float:
        if self.is_tallied:
            return float(self.tally.mode())
        if self.atom is not None:
            return self.atom
        shares = special.ndtr(np.linspace(-3.3, 3.3, 301))
        nodes = self.rising[(shares * self.rising.size).astype(int)]
        if self.log_kernel is not None:
            return highest_point(self.log_kernel, nodes, self.support)
        nodes = np.unique(np.linspace(nodes[:-1], nodes[1:], 5))
        best = int(self.log_density(nodes).argmax())
        at_end = best in (0, nodes.size - 1)
        return float(self.rising[-(best > 0)] if at_end else self.on_lattice(nodes[best]))
