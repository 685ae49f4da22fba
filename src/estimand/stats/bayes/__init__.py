"""The ways from a prior and data to a posterior, and what to do with one."""

from ._bayes_table import BayesTable, bayes_table
from ._conjugate import update, update_path
from ._elicit import elicit
from ._gibbs import gibbs
from ._grid import on_grid
from ._intervals import credible_interval, hdi
from ._metropolis import metropolis
from ._predictive import predictive
from ._quadrature import quadrature
from ._trust import ChainWarning

__all__ = [
    "BayesTable",
    "ChainWarning",
    "bayes_table",
    "credible_interval",
    "elicit",
    "gibbs",
    "hdi",
    "metropolis",
    "on_grid",
    "predictive",
    "quadrature",
    "update",
    "update_path",
]
