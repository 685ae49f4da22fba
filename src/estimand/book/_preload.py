"""Imported by the fork server alone, so that no page's process has this work to do."""

import gc
import io

import matplotlib.figure

from estimand.pages import running  # noqa: F401
from estimand.pages.writers import site  # noqa: F401
from estimand.practice.exercises import PREAMBLE

exec(PREAMBLE, {})
_figure = matplotlib.figure.Figure()
_figure.suptitle("$x$")
_figure.savefig(io.BytesIO(), format="svg")
gc.freeze()  # or each page's first collection would copy all of this memory
