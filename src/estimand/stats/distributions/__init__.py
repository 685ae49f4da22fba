"""The distributions that serve as priors and posteriors."""

from ._discrete import Discrete, exact_logs, exact_or_floats
from ._distribution import Approximation, Distribution, plain
from ._draws import Draws
from ._families import Beta, Family, Gamma, Normal
from ._from_scipy import as_ours, is_discrete, one_parameter_law, values_of
from ._joint import DrawsOfArray, Joint, elements
from ._joint_families import Dirichlet, NormalGamma
from ._shape_of_draws import Shape
from ._student_t import StudentT
from ._tabulated import Tabulated, Tabulation

__all__ = [
    "Approximation",
    "Beta",
    "Dirichlet",
    "Discrete",
    "Distribution",
    "Draws",
    "DrawsOfArray",
    "Family",
    "Gamma",
    "Joint",
    "Normal",
    "NormalGamma",
    "Shape",
    "StudentT",
    "Tabulated",
    "Tabulation",
    "as_ours",
    "elements",
    "exact_logs",
    "exact_or_floats",
    "is_discrete",
    "one_parameter_law",
    "plain",
    "values_of",
]
