"""One colour and one line style for each role, in every figure and explorer."""

from typing import Any, NamedTuple


class Look(NamedTuple):
    color: str
    dashes: tuple[float, ...]  # in line widths; empty for a solid line
    marker: str


ROLES = {
    "prior": Look("#1f6fb5", (3.5, 2), "s"),
    "likelihood": Look("#b85c00", (5, 1.6, 1, 1.6), "^"),
    "posterior": Look("#7a3aa8", (), "o"),
    "truth": Look("#1c1c1c", (1, 1.6), "D"),
    "data": Look("#53606d", (), "o"),
    # Rival estimators, methods or people.
    "first": Look("#00806f", (), "o"),
    "second": Look("#c2306b", (6, 2), "s"),
    "third": Look("#8a6d00", (2, 1.4), "^"),
    # A miss or a failure, and background detail.
    "alert": Look("#cf2e1f", (3, 1.2), "D"),
    "faint": Look("#9aa3ad", (), "o"),
}


def look(role: str) -> Look:
    if role not in ROLES:
        raise ValueError(f"There is no role {role!r}. Choose from {', '.join(ROLES)}.")
    return ROLES[role]


def style(role: str) -> dict[str, Any]:
    """Matplotlib keywords for a role, as in `ax.plot(p, density, **style("prior"))`.

    The roles are prior, likelihood, posterior, truth and data; first, second and third for
    rivals; alert for a failure; and faint for background detail.
    """
    color, dashes, _ = look(role)
    return {"color": color, "linestyle": (0, dashes) if dashes else "-"}


def color(role: str) -> str:
    """A role's colour alone, for bars, points and shading."""
    return look(role).color


def use_style() -> None:
    """Make matplotlib draw as the book does, from now on."""
    import matplotlib.style

    matplotlib.style.use(settings())


def settings() -> dict[str, Any]:
    from cycler import cycler

    rivals = [style(role) for role in ("first", "second", "third", "data")]
    return {
        "figure.figsize": (7, 3.3),
        "figure.constrained_layout.use": True,
        "font.size": 10.5,
        "axes.prop_cycle": cycler(
            color=[rival["color"] for rival in rivals],
            linestyle=[rival["linestyle"] for rival in rivals],
        ),
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.edgecolor": "#6b7480",
        "axes.titlesize": 11,
        "axes.titlelocation": "left",
        "xtick.color": "#4a525c",
        "ytick.color": "#4a525c",
        "lines.linewidth": 2,
        "legend.frameon": False,
        "legend.handlelength": 2.8,
    }
