"""Confidence intervals from a fit."""

from typing import Any

from estimand.stats.numerics import checks

from ._fit import Fit


def confidence_interval(
    fit: Fit, level: float = 0.95, *, of: Any = None, method: str = "profile"
) -> tuple[float, float]:
    """The values whose profile log-likelihood is within z²/2 of its top, with z = 1.96 for 95%.

    The profile maximises over every parameter but the one that `of` names. The interval stops at
    the edge of the support, and spans any second peak that is high enough. `method="wald"` gives
    estimate ± z · se. For `least_squares` the two agree, with Student's t in place of z.

    >>> from estimand import Trials, mle
    >>> [round(end, 3) for end in confidence_interval(mle(Trials(9, 10)), 0.95)]
    [0.628, 0.994]
    >>> [round(end, 3) for end in confidence_interval(mle(Trials(9, 10)), 0.95, method="wald")]
    [0.714, 1.086]
    """
    if not isinstance(fit, Fit):
        raise ValueError(
            f"fit must be a Fit, from mle or least_squares, not {type(fit).__name__}. "
            "For a posterior, use credible_interval."
        )
    if method not in ("profile", "wald"):
        raise ValueError(f'method must be "profile" or "wald", not {method!r}.')
    if of is None and len(fit.names) > 1:
        raise ValueError(f"Say which parameter, with of=: {', '.join(map(repr, fit.names))}.")
    name = fit.names[0] if of is None else of
    z = fit.multiplier(checks.proportion("level", level))
    if method == "profile" and fit.profile is not None:
        return fit.profile(checks.place_of(name, fit.names), z**2 / 2)
    estimate, se = fit[name]
    if fit.se is None:
        advice = 'On a boundary or corner, use method="profile".' if fit.profile else "Add rows."
        raise ValueError(f"This fit has no standard error. {advice}")
    return estimate - z * se, estimate + z * se
