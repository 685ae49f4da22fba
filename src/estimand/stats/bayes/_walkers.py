"""Markov chains that advance side by side, by the Metropolis-Hastings rule."""

import math
from typing import Any

import numpy as np

from estimand.stats.numerics import LogFunction, progress
from estimand.stats.numerics.checks import Floats

from ._jumps import Jumps

_POINTS_AT_ONCE = 4000


class Walkers:
    """`here` has one row a chain. A step is `scale` times `root` times standard normal noise."""

    def __init__(
        self, log_density: LogFunction, here: Floats, root: Floats, rng: np.random.Generator
    ) -> None:
        self._log_density, self.here, self.root, self._rng = log_density, here, root, rng
        self.heights, self.scale = self._heights(here), 1.0
        self._tunings = 0
        self.jumps: Jumps | None = None
        self.jumps_a_step, self.thinning = 0, 1
        self.stepped = self.jumped = 0.0  # the shares accepted in the last run

    def _heights(self, t: Floats) -> Any:
        with np.errstate(all="ignore"):
            heights = self._log_density(t)
        return np.where(heights < math.inf, heights, -np.inf)  # the survey has judged any NaN

    def run(self, length: int, *, tuning: bool = False) -> Floats:
        """The next so many states that are kept: (chain, draw, parameter)."""
        moves = self.jumps_a_step + 1
        cycles = self.thinning * max(1, _POINTS_AT_ONCE // (len(self.here) * moves * self.thinning))
        needed = math.ceil(length * self.thinning / moves)
        paths, accepted = [], []
        for done in progress(range(0, needed, cycles), "Sampling"):
            path, moved = self._advance(min(cycles, needed - done), tuning)
            paths.append(path.reshape(-1, *self.here.shape)[:: self.thinning])
            accepted.append(moved)
        shares = np.concatenate(accepted).mean(axis=(0, 2))
        self.stepped, self.jumped = float(shares[0]), float(shares[1:].sum()) / max(moves - 1, 1)
        return np.concatenate(paths)[:length].swapaxes(0, 1)

    def _advance(self, cycles: int, tuning: bool) -> tuple[Floats, Any]:
        """Each cycle is one step and then some jumps."""
        (chains, size), rng, jumps = self.here.shape, self._rng, self.jumps
        shape = cycles, self.jumps_a_step + 1, chains
        path, moved = np.empty((*shape, size)), np.empty(shape, dtype=bool)
        luck = -rng.standard_exponential(shape)  # the logarithm of a uniform draw
        steps = rng.standard_normal((cycles, chains, size)) @ self.root.T
        if jumps:  # a jump does not depend on where the chain is, so all can be weighed at once
            offers = jumps.draw(cycles * self.jumps_a_step * chains, rng)
            heights = self._heights(offers)
            merits = (heights - jumps.log_density(offers)).reshape(cycles, -1, chains)
            offers, heights = offers.reshape(*merits.shape, size), heights.reshape(merits.shape)
        best_acceptance = 0.234 + 0.206 / size
        for at in range(cycles):
            proposed = self._heights(proposal := self.here + self.scale * steps[at])
            accept = moved[at, 0] = proposed - self.heights > luck[at, 0]
            if tuning:
                chance = np.exp(np.minimum(proposed - self.heights, 0)).mean()
                self._tunings += 1
                self.scale *= math.exp((chance - best_acceptance) / (1 + self._tunings / 12))
            path[at, 0] = self._move(accept, proposal, proposed)
            if jumps:
                merit = self.heights - jumps.log_density(self.here)
                for k in range(self.jumps_a_step):
                    accept = moved[at, k + 1] = merits[at, k] - merit > luck[at, k + 1]
                    path[at, k + 1] = self._move(accept, offers[at, k], heights[at, k])
                    merit = np.where(accept, merits[at, k], merit)
        return path, moved

    def _move(self, accept: Any, proposal: Floats, heights: Floats) -> Floats:
        self.here = np.where(accept[:, None], proposal, self.here)
        self.heights = np.where(accept, heights, self.heights)
        return self.here

    def warm_up(self, jumps: Jumps, length: int) -> None:
        """Fits the jumps to the posterior and tunes the step, then chooses how to mix the two."""
        self.jumps, self.jumps_a_step, size = jumps, 4, jumps.size
        self.scale *= 2.4 / math.sqrt(size)
        for share in (0.1, 0.2, 0.4, 0.3):
            self.root = jumps.roots[jumps.masses.argmax()].copy()
            if not (window := round(share * length)):
                continue
            visited = self.run(window, tuning=True)[:, window // 4 :].reshape(-1, size)
            if share != 0.3:  # the last stretch tunes the step to the final fit
                jumps.learn(visited, len(visited) * (self.jumped / 2 + 0.05 / size))
            if self.jumped < 0.2:  # the posterior is nothing like the mixture, so walk more
                self.jumps_a_step, self.thinning = 1, 1 + size // 2
            else:
                self.jumps_a_step, self.thinning = 4, 1
