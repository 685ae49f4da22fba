"""The search for a log-likelihood's maximum, and the study of the ground around it."""

import math
from typing import Any

import numpy as np
from scipy import differentiate, optimize

from estimand.stats.data import Likelihood
from estimand.stats.numerics import Axis, LogFunction, checks, climb, scan
from estimand.stats.numerics.checks import Floats

_NO_MAXIMUM = "The likelihood has no maximum: it keeps rising as {} goes to {:g}."
_NOT_UNIQUE = (
    "The likelihood has no single maximum: it is flat, or rises for ever, in some direction. "
    "Are there too few data, or do two parameters do the same job?"
)


class MaximumSearch:
    """After construction, `theta` is the best point found and `top` its log-likelihood."""

    def __init__(self, likelihood: Likelihood, start: Any) -> None:
        self.likelihood = likelihood
        self.axes = [Axis(*ends) for ends in likelihood.ranges]
        t = np.zeros(likelihood.size)
        if start is not None:
            given = checks.sample("start", np.atleast_1d(start))
            if given.size != t.size or likelihood.at(given) == -math.inf:
                raise ValueError("start must give each parameter a value that fits the data.")
            t = np.array(
                [np.clip(a.t(x), *a.limits()) for a, x in zip(self.axes, given, strict=True)]
            )
        self._move_to(t)
        for _ in range(30):
            before = self.top
            self._sweep()
            if self.top == -math.inf:
                raise ValueError("The data are impossible at every value tried. Give a start.")
            if t.size == 1 or self.top == math.inf or self.top - before < self.noise:
                return
            self._polish()
        raise ValueError(_NOT_UNIQUE)

    @property
    def noise(self) -> float:
        return 1e-10 + 100 * math.ulp(self.top)

    def _place(self, t: Floats) -> Floats:
        return np.array([axis.theta(x) for axis, x in zip(self.axes, t, strict=True)], dtype=float)

    def _height(self, theta: Floats) -> float:
        value = self.likelihood.at(theta)
        return -math.inf if math.isnan(value) else value

    def _move_to(self, t: Floats) -> None:
        self.t, self.theta = t, self._place(t)
        self.top = self._height(self.theta)

    def _with(self, at: int, value: float) -> Floats:
        theta = self.theta.copy()
        theta[at] = value
        return theta

    def _along(self, at: int) -> LogFunction:
        return lambda t: [self.likelihood.at(self._with(at, x)) for x in self.axes[at].theta(t)]

    def _sweep(self) -> None:
        """Takes each parameter in turn to its best value anywhere in its range."""
        for at, axis in enumerate(self.axes):
            line = self._along(at)
            peak, top = climb(line, axis, *scan(line, axis, [self.t[at]], rungs=100))
            if top > self.top:
                self._move_to(np.where(np.arange(self.t.size) == at, peak, self.t))

    def _polish(self) -> None:
        """Moves all the parameters together, which follows a ridge as sweeps cannot."""
        origin, limits = self.t, np.array([axis.limits() for axis in self.axes]).T
        reach = [axis.t(self.theta[at] + np.array([-1, 1]) * self._width(at))
                 for at, axis in enumerate(self.axes)]  # fmt: skip
        scale = np.nan_to_num(np.ptp(reach, axis=1) / 2, posinf=1)

        def depth(z: Floats) -> float:
            return -self._height(self._place(np.clip(origin + scale * z, *limits)))

        size = origin.size
        options = {
            "initial_simplex": np.eye(size + 1, size, -1),
            "xatol": 1e-7,
            "fatol": self.noise,
        }
        with np.errstate(all="ignore"):
            best = optimize.minimize(
                depth, np.zeros(size), method="Nelder-Mead", options=options | {"adaptive": True}
            )
        self._move_to(np.clip(origin + scale * best.x, *limits))

    def _width(self, at: int) -> float:
        """About how far one parameter can move, on its freer side, before the log falls by 1/2."""
        here = self.theta[at]

        def free(step: float) -> bool:
            return any(
                self._height(self._with(at, here + s)) > self.top - 0.5 for s in (-step, step)
            )

        step = 1e-3 * abs(here) or 1e-3
        while not free(step) and step > math.ulp(here):
            step /= 2
        while free(2 * step) and step < 1e100:
            step *= 2
        return float(step)

    def settle_on_boundary(self) -> bool:
        """Whether the maximum is at an end of a range, or on a cliff. Refuses if there is none."""
        found = False
        for at, axis in enumerate(self.axes):
            name = "the parameter" if self.t.size == 1 else f"parameter {at + 1}"
            here, ends = self.theta[at], []
            for end, limit in zip((axis.low, axis.high), axis.limits(), strict=True):
                far = math.copysign(max(1e12, 10 * abs(here)), end)
                probe = float(axis.theta(limit)) if math.isfinite(end) else far
                # So far out, rounding alone can make a level likelihood seem to peak.
                slack = 0.1 if math.isinf(end) and abs(here) > 1e7 else self.noise
                if (height := self._height(self._with(at, probe))) >= self.top - slack:
                    ends.append((end, height, limit))
            if len(ends) == 2:
                raise ValueError(_NOT_UNIQUE)
            for end, height, limit in ends:
                rise = height - self._height(self._with(at, float(axis.theta(limit * 0.9))))
                if math.isinf(end) or not rise < 1e-2:
                    raise ValueError(_NO_MAXIMUM.format(name, end))
                self.theta, found = self._with(at, end), True
            nudge = 1e-6 * self._width(at) + 4 * math.ulp(here)
            sides = [self._height(self._with(at, here + step)) for step in (-nudge, nudge)]
            found |= -math.inf in sides
        return found

    def information(self) -> Floats | None:
        """Minus the second derivatives; None at a corner, where they do not exist."""
        jitter = [self._height(self.theta * (1 + k * 1e-15)) for k in range(-4, 5)]
        if not (rounding := float(np.ptp(jitter))) < 1e-2:
            raise ValueError(
                "The likelihood seems to have no maximum: it rises until its value is lost in "
                f"rounding, near {self.theta}."
            )
        step = min(max(0.1, 300 * math.sqrt(rounding + math.ulp(self.top))), 2)
        basis = np.diag([self._width(at) for at in range(self.t.size)])
        curvatures, directions = np.linalg.eigh(self._curvature(basis, step))
        if not curvatures.min() > 0:
            raise ValueError(_NOT_UNIQUE)
        # Measured again in steps of one standard error, a smooth peak has curvature 1 every way.
        basis = basis @ directions / np.sqrt(curvatures)
        if any(self._height(self.theta + s) > self.top - 1e-4 for s in (*basis.T, *-basis.T)):
            raise ValueError(_NOT_UNIQUE)
        curvature = self._curvature(basis, step / 4)
        if not np.allclose(curvature, np.eye(self.t.size), atol=0.3):
            if curvatures.min() < 1e-4:
                raise ValueError(_NOT_UNIQUE)
            return None
        inverse = np.linalg.inv(basis)
        return np.asarray(inverse.T @ curvature @ inverse)

    def _curvature(self, basis: Floats, step: float) -> Any:
        def height(z: Floats) -> float:
            return self._height(self.theta + basis @ z) - self.top

        # Short enough steps to stay well inside the range.
        corners = [*np.eye(self.t.size), *-np.eye(self.t.size)]
        while step > 1e-9 and min(height(20 * step * corner) for corner in corners) < -1e3:
            step /= 2
        with np.errstate(all="ignore"):
            second = differentiate.hessian(
                lambda z: np.apply_along_axis(height, 0, z),
                np.zeros(self.t.size),
                initial_step=step,
                order=6,
                maxiter=1,
            ).ddf
        return np.nan_to_num(-(second + second.T) / 2)
