"""Bayes' formula on finitely many hypotheses."""

from typing import Any

import numpy as np

from estimand.stats.data import Data, searchable
from estimand.stats.display import Table
from estimand.stats.distributions import Discrete, exact_logs, exact_or_floats
from estimand.stats.numerics import checks


class BayesTable(Table):
    """The working of Bayes' formula. `evidence` is the sum of the products."""

    def __init__(self, prior: Discrete, likelihoods: list[Any]) -> None:
        priors = list(prior.probabilities.values())
        products = [p * likelihood for p, likelihood in zip(priors, likelihoods, strict=True)]
        self.evidence = sum(products)
        logs = prior.log_probabilities + exact_logs(likelihoods)
        if logs.max() == -np.inf:
            raise ValueError(
                f"{IMPOSSIBLE} If the likelihoods underflowed, use update(), which works in logs."
            )
        if isinstance(self.evidence, float) and logs[logs > -np.inf].min() < -690:
            self.posterior = prior.reweighted(logs)  # a product has underflowed
        else:
            self.posterior = Discrete(dict(zip(prior.probabilities, products, strict=True)))
        super().__init__(
            {
                "Hypothesis": [*prior.probabilities, "Total"],
                "Prior": [*priors, 1],
                "Likelihood": [*likelihoods, ""],
                "Product": [*products, self.evidence],
                "Posterior": [*self.posterior.probabilities.values(), 1],
            }
        )


def bayes_table(prior: Discrete, likelihood: Any) -> BayesTable:
    """posterior = prior × likelihood / evidence, where the evidence is the sum of those products.

    `likelihood` gives the probability or density of the data under each hypothesis.

    >>> table = bayes_table(Discrete(["fair", "two heads"]), {"fair": 0.5, "two heads": 1})
    >>> table.evidence, table.posterior.mode()
    (0.75, 'two heads')
    """
    likelihood = checks.labelled("likelihood", likelihood)
    if not isinstance(prior, Discrete) or likelihood is None:
        raise ValueError("bayes_table takes a Discrete prior and a dictionary of likelihoods.")
    if unmatched := prior.probabilities.keys() ^ likelihood.keys():
        raise ValueError(f"The prior and the likelihood name different hypotheses: {unmatched}.")
    in_order = {hypothesis: likelihood[hypothesis] for hypothesis in prior.hypotheses}
    return BayesTable(prior, exact_or_floats("likelihood", in_order))


def update_discrete(prior: Discrete, data: Data) -> Discrete:
    data, values, logs = searchable(data), prior.values, prior.log_probabilities.copy()
    if len(data.names) > 1:
        raise ValueError(f"This prior is for one parameter, not for {' and '.join(data.names)}.")
    low, high = data.support
    # A grid that was meant to end at 1 may overshoot it by rounding.
    inside = values.clip(low, high)
    if (outside := values[abs(values - inside) > 4e-15 * abs(values).max()]).size:
        raise ValueError(
            f"The hypothesis {outside[0]:g} is outside the parameter's range, {low:g} to {high:g}."
        )
    possible = logs > -np.inf
    logs[possible] += data.heights(inside[possible, None])
    for value in values[~(logs < np.inf)][:1]:
        raise ValueError(f"The log-likelihood is NaN or infinite at {value:g}.")
    if logs.max() == -np.inf:
        raise ValueError(IMPOSSIBLE)
    return prior.reweighted(logs)


IMPOSSIBLE = "The data are impossible under every hypothesis that the prior allows."
