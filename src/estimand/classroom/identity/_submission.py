"""What is known of one submitted file, and how it stands to those that came before."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from estimand.classroom.limits import Limits

from ._downloads import File
from ._ids import canonical
from ._notebooks import Notebook, UnreadableError, parse_notebook
from ._roster import Roster
from ._senders import sender_of


@dataclass(frozen=True)
class Submission:
    """Copies of one piece of work, renamed or with the ID corrected, share their `first`.

    `typed` is a hash of all that is typed in it but the ID. Decisions refer to `work`, which is the
    same hash unless the work was first marked in format 1.
    """

    name: str
    modified: str
    path: str = ""
    digest: str = ""  # of its bytes, or "" if we do not hold them
    typed: str = ""
    work: str = ""
    ids: list[str] = field(default_factory=list)
    worked_as: str = ""  # the ID whose numbers the work was done with
    other_assignment: bool = False
    unreadable: str = ""
    number: int = 0
    first: int = 0
    arrived: int = 0  # downloads are counted from 1
    last_seen: int = 0

    @property
    def claim(self) -> str:
        return self.ids[-1] if self.ids else ""

    @property
    def is_attempt(self) -> bool:
        """A PDF or photo sent along with a notebook is not."""
        return not self.unreadable or self.name.endswith(".ipynb")

    def is_replaced_by(self, other: "Submission") -> bool:
        """Of one student's files: it was changed in its folder, or was sent again whole."""
        in_place = bool(self.path) and self.path == other.path and not other.unreadable
        mended = bool(self.unreadable) and self.name == other.name and not other.unreadable
        later = (other.last_seen, other.number) > (self.last_seen, self.number)
        return later and (self.first == other.first or in_place or mended)


def describe(file: File, limits: Limits, code: str) -> tuple[Submission, bytes, Notebook | None]:
    content, submission = b"", Submission(file.name, file.modified, file.path)
    try:
        content = file.read(limits)
        digest = hashlib.sha256(content).hexdigest()
        submission = replace(submission, digest=digest, typed=digest[:32], work=digest[:32])
        notebook = parse_notebook(content)
    except UnreadableError as problem:
        return replace(submission, unreadable=str(problem)), content, None
    submission = replace(
        submission,
        typed=notebook.typed,
        work=notebook.typed,
        ids=notebook.ids,
        worked_as="".join(notebook.ids[-1:]),
        other_assignment=notebook.assignment_code not in (None, code),
    )
    return submission, content, notebook


class Arrivals:
    """Places the files of one download among all that came before it."""

    def __init__(
        self, before: Collection[Submission], names: Iterable[str], roster: Roster
    ) -> None:
        self._names, self._roster = set(names), roster
        self.download = 1 + max((each.last_seen for each in before), default=0)
        self._numbered = max((each.number for each in before), default=0)
        self._alike: dict[str, list[Submission]] = defaultdict(list)
        for each in sorted(before, key=lambda each: -each.last_seen):
            for key in {each.name, each.digest, each.path} - {""}:
                self._alike[key].append(each)

    def place(self, new: Submission) -> Submission:
        """The submission as it is to be stored: an old one seen again, a copy of one, or new."""
        keys = (new.name, new.path, new.digest)
        alike = [old for key in keys for old in self._alike.get(key, [])]
        for old in alike:
            # A file that is too large to read this time is known by its date.
            same = old.digest == new.digest if new.digest else old.modified == new.modified
            if old.name == new.name and same:
                modified, path = max(old.modified, new.modified), new.path or old.path
                return replace(old, last_seen=self.download, modified=modified, path=path)
        self._numbered += 1
        new = replace(new, number=self._numbered, first=self._numbered)
        new = replace(new, arrived=self.download, last_seen=self.download)
        if not (earlier := next((old for old in alike if self._is_same_work(new, old)), None)):
            return new
        # Correcting an ID says whose the work is. It was still done with the other's numbers.
        worked_as = earlier.worked_as or new.worked_as
        return replace(
            new,
            first=earlier.first,
            work=earlier.work,
            worked_as=worked_as,
            arrived=earlier.arrived,
        )

    def _is_same_work(self, new: Submission, old: Submission) -> bool:
        """Saved again, renamed, or with an ID corrected that was nobody else's."""
        if not new.typed or new.typed != old.typed:
            return False
        if new.name != old.name and not (new.path and new.path == old.path):
            return self._is_renamed(new, old)
        same_id = canonical(old.claim) == canonical(new.claim)
        return same_id or self._roster.ids.get(old.claim) is None

    def _is_renamed(self, new: Submission, old: Submission) -> bool:
        if (
            old.name in self._names
            or old.digest != new.digest
            or sender_of(old.name) != sender_of(new.name)
        ):
            return False
        short, long = sorted((PurePosixPath(s.name).parts for s in (new, old)), key=len)
        one_folder = len({each.path.removesuffix(each.name) for each in (new, old)}) == 1
        # Empty files are all alike, and a name that was a student's stays that student's.
        nobodys = not new.unreadable and (old.claim or not self._roster.named_by(old.name, None))
        return long[-len(short) :] == short or bool(one_folder and new.path and nobodys)
