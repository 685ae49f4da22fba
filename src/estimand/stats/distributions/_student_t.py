"""Student's t family."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from estimand.stats.numerics import checks

from ._distribution import plain
from ._families import Family, shown


@dataclass(frozen=True, repr=False)
class StudentT(Family):
    """A heavy-tailed bell, with density proportional to (1 + z²/df)^(−(df + 1)/2).

    Here z = (x − mu)/scale. The scale is not the sd, which is scale · √(df/(df − 2)).

    >>> StudentT(4, mu=10, scale=3).var()
    18.0
    """

    df: float
    mu: float = 0.0
    scale: float = 1.0

    def __post_init__(self) -> None:
        vars(self).update(
            df=checks.positive("df", self.df),
            mu=checks.real("mu", self.mu),
            scale=checks.positive("scale", self.scale),
        )

    def __repr__(self) -> str:
        mu, scale = shown(self.mu, self.scale), shown(self.scale)
        return f"StudentT({shown(self.df)}, mu={mu}, scale={scale})"

    def _proper(self) -> tuple[float, float, float]:
        return self.df, self.mu, self.scale

    def _standard_score(self, x: ArrayLike) -> Any:
        return (checks.points(x) - self.mu) / self.scale

    def support(self) -> tuple[float, float]:
        return -math.inf, math.inf

    def mean(self) -> float:
        if self.df <= 1:
            raise ValueError(f"The tails of {self} are too heavy for it to have a mean.")
        return self.mu

    def var(self) -> float:
        if self.df <= 2:
            raise ValueError(f"The tails of {self} are too heavy for it to have a variance.")
        return self.scale**2 * self.df / (self.df - 2)

    def mode(self) -> float:
        return self.mu

    def logpdf(self, x: ArrayLike) -> Any:
        # poch is Γ((df + 1)/2) / Γ(df/2), found without the two huge gammas.
        height = special.poch(self.df / 2, 0.5) / (self.scale * math.sqrt(self.df * math.pi))
        fall = (self.df + 1) / 2 * np.log1p(self._standard_score(x) ** 2 / self.df)
        return plain(math.log(height) - fall)

    def cdf(self, x: ArrayLike) -> Any:
        return plain(special.stdtr(self.df, self._standard_score(x)))

    def sf(self, x: ArrayLike) -> Any:
        return plain(special.stdtr(self.df, -self._standard_score(x)))

    @staticmethod
    def _ppf(df: Any, mu: Any, scale: Any, q: Any) -> Any:
        score = special.stdtrit(df, q)
        # scipy stops near 1e152, which a tiny df can pass by far.
        beyond = (abs(score) > 1e150) | (q == 0)
        return mu + scale * np.where(beyond, np.copysign(np.inf, q - 0.5), score)

    @staticmethod
    def _isf(df: Any, mu: Any, scale: Any, q: Any) -> Any:
        return StudentT._ppf(df, mu, -scale, q)

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> Any:
        return self.mu + self.scale * checks.generator(random_state).standard_t(self.df, size)
