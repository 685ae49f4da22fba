"""Gathers several folders of marks into the term's table."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from estimand.classroom.marks import login
from estimand.classroom.outputs import Component, term_table
from estimand.classroom.storage import ClassroomError, counted, csv_bytes
from estimand.files import write_private

from ._folder import MarksFolder, require_new


def write_term(
    outs: Sequence[Path],
    table: Path,
    weights: Mapping[Path, float],
    drop: int,
    keep: Sequence[Path],
) -> list[str]:
    """Returns what the instructor should be told."""
    places = [out.resolve() for out in outs]
    weights = {out.resolve(): weight for out, weight in weights.items()}
    kept = {out.resolve() for out in keep}
    if stray := ({*weights, *kept} - set(places)):
        raise ClassroomError(f"{stray.pop()} is not one of the folders of marks that you listed.")
    require_new(table)
    components, said = [], []
    for place, name in zip(places, _names(places), strict=True):
        with MarksFolder.opened(place) as folder:
            said += folder.publish(login())
            components.append(
                Component(name, folder.marks(), weights.get(place, 1), place not in kept)
            )
    rows = term_table(components, drop)
    write_private(table, csv_bytes(rows))
    whole = sum(each.weight for each in components)
    shares = ", ".join(f"{each.name} {each.weight / whole:.0%}" for each in components)
    said.append(f"Wrote {counted(len(rows) - 1, 'student')} to {table}. Before any drop: {shares}.")
    return said + [f"Not final: {row[0]} {row[5]}" for row in rows[1:] if row[2] == "review"]


def _names(places: Sequence[Path]) -> list[str]:
    """Their own names, or longer ones if those are alike, as hw1/marked and hw2/marked are."""
    if max(Counter(place.name for place in places).values()) == 1:
        return [place.name for place in places]
    return [place.relative_to(os.path.commonpath(places)).as_posix() for place in places]
