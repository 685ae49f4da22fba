"""What the desk holds while it is open, and the work that it does between requests."""

import threading
import time
from dataclasses import dataclass, field

from estimand.classroom.grading import LOCKED, MarksFolder, find_assignment, run_what_is_due
from estimand.classroom.limits import Limits
from estimand.classroom.running import Nurseries
from estimand.classroom.storage import ClassroomError

_QUIET_SECONDS, _LOOKING_SECONDS = 1.0, 120


@dataclass
class Desk:
    """`trouble` says why the files beside the store are out of date, if they are."""

    folder: MarksFolder
    who: str
    isolated: bool
    trouble: str = ""
    remarks: list[str] = field(default_factory=list)
    last_request: float = 0
    closing: threading.Event = field(default_factory=threading.Event)
    _looking: dict[str, tuple[str, str, float]] = field(default_factory=dict)
    _published: object = None

    def keep_files_current(self) -> None:
        """It waits for a pause, so that it never holds up the next answer."""
        while not self.closing.wait(_QUIET_SECONDS / 2):
            if time.monotonic() - self.last_request > _QUIET_SECONDS:
                self.publish()

    def publish(self) -> None:
        sheet = self.folder.sheet.path
        try:
            state = self.folder.store.records(), sheet.exists() and sheet.stat().st_mtime_ns
            if state != self._published:
                self.remarks = self.folder.publish(self.who) or self.remarks
                self.remarks = [remark for remark in self.remarks if remark != LOCKED]
                self.trouble = "" if self.folder.is_sheet_current else LOCKED
                self._published = None if self.trouble else state
        except (ClassroomError, OSError) as error:
            self.trouble = f"{error} Until then, marks are saved but marks.csv is out of date."

    def run_what_is_due(self) -> None:
        """Saying whose a notebook is can change the numbers that it is marked on."""
        store = self.folder.store
        limits = Limits(**store.fact("limits", {}))
        secrets = [self.folder.path, *filter(None, [find_assignment(self.folder.path, store)])]
        with self.folder.marking(), Nurseries(limits, secrets, isolated=self.isolated) as nurseries:
            run_what_is_due(store, nurseries, retry=False)

    def look_at(self, who: str, exercise: str, student: str) -> None:
        self._looking[who] = exercise, student, time.monotonic()

    def others_looking(self, who: str, exercise: str) -> dict[str, str]:
        """Who else has lately opened which student's answer."""
        since = time.monotonic() - _LOOKING_SECONDS
        return {
            student: other
            for other, (opened, student, at) in self._looking.copy().items()
            if other != who and opened == exercise and at > since
        }
