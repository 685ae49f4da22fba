"""Bayes' formula on finitely many hypotheses."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from estimand.stats.data import Data
from estimand.stats.display import Table
from estimand.stats.distributions import Discrete, exact_or_float, require_numerical


class BayesTable(Table):
    """The working of Bayes' formula. `evidence` is the sum of the products."""

    def __init__(self, prior: Discrete, likelihoods: list[Any]) -> None:
        priors = list(prior.probabilities.values())
        products = [p * likelihood for p, likelihood in zip(priors, likelihoods, strict=True)]
        self.evidence = sum(products)
        if not self.evidence:
            raise ValueError(
                f"{IMPOSSIBLE} If the likelihoods underflowed, use update(), which works in logs."
            )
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


def bayes_table(prior: Discrete, likelihood: Mapping[Any, Any]) -> BayesTable:
    """Bayes' formula, given the probability or density of the data under each hypothesis.

    >>> table = bayes_table(Discrete(["fair", "two heads"]), {"fair": 0.5, "two heads": 1})
    >>> table.evidence, table.posterior.mode()
    (0.75, 'two heads')
    """
    if not isinstance(prior, Discrete) or not isinstance(likelihood, Mapping):
        raise ValueError("bayes_table takes a Discrete prior and a dictionary of likelihoods.")
    if unmatched := prior.probabilities.keys() ^ likelihood.keys():
        raise ValueError(f"The prior and the likelihood name different hypotheses: {unmatched}.")
    return BayesTable(
        prior,
        [exact_or_float(f"The likelihood of {h}", likelihood[h]) for h in prior.probabilities],
    )


def update_discrete(prior: Discrete, data: Data) -> Discrete:
    require_numerical(prior)
    values, masses = np.array(list(prior.probabilities.items()), dtype=float).T
    low, high = data.support
    if outside := [value for value in values if not low <= value <= high]:
        raise ValueError(
            f"The hypothesis {outside[0]:g} is outside the parameter's range, {low:g} to {high:g}."
        )
    possible = masses > 0
    log_products = np.full(values.size, -np.inf)
    log_products[possible] = np.log(masses[possible]) + data.log_likelihood(values[possible])
    if log_products.max() == -np.inf:
        raise ValueError(IMPOSSIBLE)
    weights = np.exp(log_products - log_products.max())
    return Discrete(dict(zip(prior.probabilities, weights, strict=True)))


IMPOSSIBLE = "The data are impossible under every hypothesis that the prior allows."
