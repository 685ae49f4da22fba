"""A numerical posterior for several parameters."""

from collections.abc import Iterator
from typing import Any, NoReturn

import numpy as np

from estimand.stats.display import Table, to_precision
from estimand.stats.numerics import checks

from ._draws import Draws


class Joint(dict[str, Any]):
    """A dictionary of the parameters' own distributions, by name. It shows as a table.

    Draws keep their order, so `Draws(joint["a"].chains / joint["b"].chains)` is the law of a ratio.
    ArviZ reads it as it stands: `arviz.from_dict({"posterior": joint})`.
    """

    def __missing__(self, name: Any) -> NoReturn:
        raise checks.unknown_name(name, list(self))

    def table(self) -> Table:
        """Each parameter's mean, sd and 95% interval, and for draws their ESS and R-hat."""
        rows = [_summary(name, law) for name, law in elements(self)]
        return Table({heading: [row[heading] for row in rows] for heading in rows[0]})

    def __repr__(self) -> str:
        return repr(self.table())

    def _repr_markdown_(self) -> str:
        return repr(self)


class DrawsOfArray(list[Any]):
    """The Draws of each element of a parameter. As an array it is (chain, draw, element...)."""

    @property
    def chains(self) -> Any:
        return np.stack([each.chains for each in self], axis=2)

    @property
    def shape(self) -> tuple[int, ...]:
        return (*self[0].shape[:2], len(self), *self[0].shape[2:])

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self.chains.astype(dtype or float)


def elements(laws: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each single number's name and law."""
    for name, law in laws.items():
        if isinstance(law, list):
            yield from elements({f"{name}[{at}]": each for at, each in enumerate(law)})
        else:
            yield name, law


def _summary(name: str, law: Any) -> dict[str, Any]:
    low, high = law.unguarded_ppf([0.025, 0.975])
    answers = {"Mean": _answer(law.mean), "SD": _answer(law.std), "2.5%": low, "97.5%": high}
    row = {"Parameter": name} | {
        heading: "–" if value is None else to_precision(value, (high - low) / 4)
        for heading, value in answers.items()
    }
    if isinstance(law, Draws):
        ess, rhat = _answer(law.ess), _answer(law.rhat)
        row |= {"ESS": f"{ess:.0f}" if ess else "–", "R-hat": f"{rhat:.3f}" if rhat else "–"}
    return row


def _answer(question: Any) -> Any:
    try:
        return question()
    except ValueError:  # a heavy tail has no mean, and a stuck chain no ESS
        return None
