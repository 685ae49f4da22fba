"""How late a submission was, from the platform's word or a person's. Never from a file's date."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from estimand.classroom.identity import Student, sender_of
from estimand.classroom.storage import counted, shown

from ._records import Decided, Records


@dataclass(frozen=True)
class LatePolicy:
    """`penalty` is the percentage of the marks earned that goes for each day or part of one."""

    due: str = ""
    penalty: float = 0
    most: float = 100


@dataclass(frozen=True)
class Lateness:
    """`days` is None if all that is known is that it was late."""

    days: int | None = 0
    percent: float = 0
    doubt: str = ""
    submitted: str = ""

    @property
    def extent(self) -> str:
        return "late" if self.days is None else f"{counted(self.days, 'day')} late"

    @property
    def sentence(self) -> str:
        return f"{self.extent.capitalize()}: {shown(self.percent)}% off." if self.percent else ""


def late_policy(records: Records) -> LatePolicy:
    return LatePolicy(**records.setting("late policy") or {})


def lateness(records: Records, student: Student, decided: Decided) -> Lateness:
    policy, file = late_policy(records), student.counted
    if not file or not policy.penalty:
        return Lateness()
    # A file that is only renamed or sent again keeps the time at which that work first came.
    same_work = {each.number: each for each in student.files if each.work == file.work}
    times = [(records.times or {}).get(str(number)) for number in same_work]
    submitted = min(filter(None, times), default="")
    senders = filter(None, (sender_of(each.name) for each in same_work.values()))
    flags = [sender.late for sender in senders if sender.platform == "canvas"]
    extension, said = decided.get(("extension", "")), decided.get(("days late", ""))
    due, days, doubt = extension.value if extension else policy.due, 0, ""
    if said and said.submission in same_work:
        days = said.value
    elif submitted and due:
        overdue = datetime.fromisoformat(submitted) - datetime.fromisoformat(due)
        days = max(0, math.ceil(overdue / timedelta(days=1)))
    elif flags and all(flags) and extension:
        doubt = "Canvas calls it late, and gives no time to set against the extension"
    elif flags and all(flags):
        doubt = "Canvas calls it late, but not by how long, so one day was counted"
        return Lateness(
            None, min(policy.penalty, policy.most), doubt * (policy.most > policy.penalty)
        )
    elif not flags and records.times is not None:
        doubt = "no time is known for this file, so it was taken to be on time"
    return Lateness(days, min(days * policy.penalty, policy.most), doubt, submitted)
