"""Classical and Bayesian estimation, in lines that read like the mathematics."""

from .stats import *  # noqa: F403
from .stats import __all__ as __all__
