"""Whether chains can be trusted."""

import numpy as np

from estimand.stats.distributions import Joint, elements

_WORST_RHAT, _FEWEST_EFFECTIVE = 1.01, 400


class ChainWarning(UserWarning):
    """The chains disagree, or are worth too few independent draws to be trusted."""


def doubt_about(result: Joint) -> str | None:
    """The first reason for doubt, if there is one."""
    for name, draws in elements(result):
        if not np.ptp(draws.chains, axis=1).all():
            return f"A chain for {name} never moved."
        if (rhat := draws.rhat()) > _WORST_RHAT:
            return f"The chains for {name} disagree: R-hat is {rhat:.3f}, above {_WORST_RHAT}."
        if (ess := draws.ess()) < _FEWEST_EFFECTIVE:
            return f"The chains for {name} are worth only {ess:.0f} independent draws."
    return None
