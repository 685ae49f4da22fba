"""Proposals that can land anywhere in a posterior, from wherever a chain stands."""

import math

import numpy as np
from scipy import special

from estimand.stats.numerics import Peak
from estimand.stats.numerics.checks import Floats

_WIDER, _SHARE_WIDER = 3.0, 0.06  # a few follow a wider Cauchy law, so that no tail is neglected


class Jumps:
    """A mixture of Student's t laws, one on each peak, weighted by the peak's probability."""

    def __init__(self, peaks: list[Peak]) -> None:
        masses = special.softmax([peak.log_mass for peak in peaks])
        kept = np.flatnonzero(masses > 1e-9)
        self.centres = np.array([peaks[at].t for at in kept])
        self.roots = np.array([peaks[at].basis for at in kept])
        self.size: int = self.centres.shape[1]
        self.df = 4 + self.size
        self._rarer = (
            math.log(_SHARE_WIDER / (1 - _SHARE_WIDER))
            + self._log_top(1, _WIDER)
            - self._log_top(self.df, 1)
        )
        self._weigh(masses[kept])

    def _log_top(self, df: float, scale: float) -> float:
        """The log density of a multivariate t at its centre, but for a constant."""
        gammas = math.lgamma((df + self.size) / 2) - math.lgamma(df / 2)
        return gammas - self.size * math.log(scale * math.sqrt(df))

    def _weigh(self, masses: Floats) -> None:
        self.masses = masses / masses.sum()
        # A light peak is offered more often than it deserves, since its weight is only a guess.
        offered = self.masses + 0.1 / masses.size * np.minimum(1, 1e4 * self.masses)
        self._weights = offered / offered.sum()
        self._inverses = np.linalg.inv(self.roots)
        self._log_heights = (np.log(self._weights) - np.linalg.slogdet(self.roots)[1])[:, None]

    def draw(self, count: int, rng: np.random.Generator) -> Floats:
        part = rng.choice(self._weights.size, count, p=self._weights)
        wide = rng.random(count) < _SHARE_WIDER
        df = np.where(wide, 1, self.df)
        reach = np.sqrt(df / rng.chisquare(df)) * np.where(wide, _WIDER, 1)
        z = reach[:, None] * rng.standard_normal((count, self.size))
        return np.asarray(self.centres[part] + np.einsum("nij,nj->ni", self.roots[part], z))

    def scores(self, t: Floats) -> Floats:
        """Each point in standard units of each part: (part, point, parameter)."""
        return np.asarray((t - self.centres[:, None]) @ self._inverses.swapaxes(1, 2))

    def _log_parts(self, t: Floats) -> Floats:
        squares = np.square(self.scores(t)).sum(axis=2)
        usual = -(self.df + self.size) / 2 * np.log1p(squares / self.df)
        wide = self._rarer - (1 + self.size) / 2 * np.log1p(squares / _WIDER**2)
        return np.asarray(self._log_heights + np.logaddexp(usual, wide))

    def log_density(self, t: Floats) -> Floats:
        """Up to a constant."""
        return np.asarray(np.logaddexp.reduce(self._log_parts(t), axis=0))

    def learn(self, visited: Floats, worth: float) -> None:
        """Moves each part towards the points that the chains visited, as in an EM step.

        The points count as `worth` independent draws, and the present fit as a few more.
        """
        few = 5 * self.size
        for _ in range(3):
            shares = special.softmax(self._log_parts(visited), axis=0) * worth / len(visited)
            for part, (z, share) in enumerate(zip(self.scores(visited), shares, strict=True)):
                pull = share * (self.df + self.size) / (self.df + np.square(z).sum(axis=1))
                shift = pull @ z / (pull.sum() + few)
                spread = (z - shift).T * pull @ (z - shift) + few * np.eye(self.size)
                self.centres[part] += self.roots[part] @ shift
                self.roots[part] = self.roots[part] @ np.linalg.cholesky(
                    spread / (share.sum() + few)
                )
            self._weigh(shares.sum(axis=1) + 10 * few * self.masses)
