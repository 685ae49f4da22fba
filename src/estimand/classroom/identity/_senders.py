"""Who a course platform says sent a file, as it writes that into the file's name."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from estimand.classroom.storage import name_words

_MOODLE = re.compile(
    r"(?:^|/)(?P<prefix>(?P<name>[^/]*)_(?P<number>\d+)_assignsubmission_[a-z]+)"
    r"(?P<entry>(?<=onlinetext))?"
)
_CANVAS_FILE = r"(?P<attachment>\d+)_[^/]*?(?:\.zip/.*)?$"
_CANVAS_ENDING = rf"_(?:(?P<entry>text|link)\.html$|{_CANVAS_FILE})"
_CANVAS = [
    re.compile(rf"(?:^|/)(?P<prefix>{who}){_CANVAS_ENDING}", re.IGNORECASE)
    for who in (
        r"(?P<name>)(?P<late>LATE_)?anon_(?P<number>[a-z0-9]+)",
        r"(?P<name>[^/]*?)(?P<late>_LATE)?_(?P<number>\d+)",
    )
]


@dataclass(frozen=True)
class Sender:
    """An anonymous one on Canvas has no name, and its number is not the student's."""

    platform: str
    number: str
    name: str
    # The rest belongs to one file, and not to the person.
    prefix: str = field(default="", compare=False)
    attachment: str = field(default="", compare=False)
    late: bool = field(default=False, compare=False)
    typed_online: bool = field(default=False, compare=False)

    @property
    def label(self) -> str:
        return "-".join([*name_words(self.name), self.platform, self.number])

    def is_called(self, name: str) -> bool:
        return "".join(name_words(self.name)) in run_together(name)

    def resembles(self, name: str) -> bool:
        """People go by short forms and leave out middle names, so one shared word is enough."""
        letters = "".join(name_words(self.name))
        return self.is_called(name) or any(len(w) > 1 and w in letters for w in name_words(name))


def run_together(name: str) -> set[str]:
    """Moodle writes the first name first, and Canvas the last. Accented letters may be dropped."""
    spellings = name_words(name), name_words(name.encode("ascii", "ignore").decode())
    return {"".join(words[at:] + words[:at]) for words in spellings for at in range(len(words))}


@lru_cache(maxsize=20_000)
def sender_of(filename: str) -> Sender | None:
    for platform, pattern in [("moodle", _MOODLE), *(("canvas", each) for each in _CANVAS)]:
        if found := pattern.search(filename):
            said = found.groupdict()
            return Sender(
                platform,
                said["number"],
                said["name"],
                said["prefix"],
                said.get("attachment") or "",
                bool(said.get("late")),
                said["entry"] is not None,
            )
    return None


def senders_of(files: Iterable[tuple[str, str]]) -> dict[str, Sender]:
    """By file name, from pairs of a file's name and the ID inside it.

    A class's own naming rule, such as stats_101_1_ana, can look like Canvas's. But Canvas gives
    each upload a number of its own, and one person does not send many people's work.
    """
    found, ids, uploads = {}, defaultdict[Sender, set[str]](set), defaultdict(set)
    for name, student in files:
        if sender := sender_of(name):
            found[name] = sender
            ids[sender] |= {student} - {""}
            uploads[sender, sender.attachment].add(name.rpartition(sender.prefix)[2].split("/")[0])
    return {
        name: sender
        for name, sender in found.items()
        if not sender.attachment
        or (len(ids[sender]) < 3 and len(uploads[sender, sender.attachment]) == 1)
    }
