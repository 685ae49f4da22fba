"""Copies a download's files into the store. Nothing that is there already is ever removed."""

from collections import defaultdict
from dataclasses import replace

from estimand.classroom.identity import Arrivals, File, Roster, Submission, describe
from estimand.classroom.limits import Limits
from estimand.classroom.marks import Store

from ._format_1 import recognise


def take_in(store: Store, files: list[File], limits: Limits) -> None:
    with store.transaction():
        records = store.records()
        before = records.submissions.values()
        arrivals = Arrivals(before, (file.name for file in files), Roster(records.roster))
        unheld: dict[str, list[Submission]] = defaultdict(list)
        for each in before:
            unheld[each.name] += [each] * (not each.digest)
        for file in files:
            new, content, notebook = describe(file, limits, records.assignment.code)
            known = recognise(unheld[file.name], new, notebook)
            if new.digest:
                store.add_file(new.digest, content)
            placed = replace(known, last_seen=arrivals.download) if known else arrivals.place(new)
            store.put_submissions([placed])
