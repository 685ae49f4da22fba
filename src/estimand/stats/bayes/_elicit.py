"""From an expert's words to a prior."""

import math
from typing import Any, TypeVar, cast

from scipy import optimize, special

from estimand.stats.distributions import Beta, Gamma, Normal
from estimand.stats.numerics import checks

Member = TypeVar("Member", Beta, Gamma, Normal)
_FROM_SCIPY: dict[str, Any] = {"beta": Beta, "gamma": Gamma, "norm": Normal}


def elicit(
    family: type[Member], *, mean: float, between: tuple[float, float], prob: float = 0.95
) -> Member:
    """The member of a family that has this mean, and probability `prob` between two values.

    One end may be infinite, or the end of the family's range. Where two members fit, as can then
    happen, this is the narrower one.

    >>> prior = elicit(Beta, mean=0.55, between=(0.51, 0.59), prob=0.95)
    >>> round(prior.alpha, 2), round(prior.beta, 2)
    (326.03, 266.75)
    """
    family = _FROM_SCIPY.get(getattr(family, "name", ""), family)
    if family not in (Beta, Gamma, Normal):
        raise ValueError(f"family must be Beta, Gamma or Normal, with no brackets, not {family!r}.")
    check: Any = {Beta: checks.proportion, Gamma: checks.positive, Normal: checks.real}[family]
    mean, prob = check("mean", mean), checks.proportion("prob", prob)
    low, high = checks.interval("between", between)
    if family is Beta:
        checks.probabilities("between", [end for end in (low, high) if math.isfinite(end)])

    def excess(log_sd: float) -> float:
        return _chance(family, _parameters(family, mean, math.exp(log_sd)), low, high) - prob

    # By Chebyshev's inequality nothing narrower than this can fit, so the search only widens.
    gaps = [abs(end - mean) for end in (low, high) if math.isfinite(end) and end != mean] or [1]
    widest = {Beta: 0.9999 * math.sqrt(abs(mean * (1 - mean))), Gamma: 100 * mean}.get(family)
    stop = math.log(widest or 1e9 * max(gaps))
    log_sd = min(math.log(min(gaps) * math.sqrt(min(prob, 1 - prob)) / 2), stop - 1)
    too_sure = excess(log_sd) > 0
    while log_sd < stop:
        narrower, log_sd = log_sd, min(log_sd + 0.2, stop)
        if (excess(log_sd) > 0) != too_sure:
            sd = math.exp(optimize.brentq(excess, narrower, log_sd, xtol=1e-14))
            return cast("Any", family)(**_parameters(family, mean, sd))  # type: ignore[no-any-return]
    cause = "" if low < mean < high else " The mean is not inside that interval."
    raise ValueError(
        f"No {family.__name__} distribution has mean {mean:g} and probability {prob:g} between "
        f"{low:g} and {high:g}: every one has {'more' if too_sure else 'less'}.{cause}"
    )


def _parameters(family: type, mean: float, sd: float) -> dict[str, float]:
    if family is Beta:
        total = mean * (1 - mean) / sd**2 - 1
        return {"alpha": mean * total, "beta": (1 - mean) * total}
    if family is Gamma:
        return {"shape": (mean / sd) ** 2, "rate": mean / sd**2}
    return {"mu": mean, "sd": sd}


def _chance(family: type, parameters: dict[str, float], low: float, high: float) -> float:
    a, b = parameters.values()
    if family is Beta:
        return float(special.betainc(a, b, min(high, 1)) - special.betainc(a, b, max(low, 0)))
    if family is Gamma:
        return float(special.gammainc(a, b * max(high, 0)) - special.gammainc(a, b * max(low, 0)))
    return float(special.ndtr((high - a) / b) - special.ndtr((low - a) / b))
