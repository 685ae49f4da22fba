"""The distributions that serve as priors and posteriors."""

from ._discrete import Discrete, exact_or_float, require_numerical
from ._distribution import Distribution, plain
from ._draws import Draws
from ._families import Beta, Family, Gamma, Normal
from ._tabulated import Tabulated

__all__ = [
    "Beta",
    "Discrete",
    "Distribution",
    "Draws",
    "Family",
    "Gamma",
    "Normal",
    "Tabulated",
    "exact_or_float",
    "plain",
    "require_numerical",
]
