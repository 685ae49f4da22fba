"""Gathers each student's files, and says which one counts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ._doubts import Doubt
from ._ids import canonical
from ._owners import Enrolment, Owners
from ._senders import Sender
from ._submission import Submission


@dataclass(frozen=True)
class Student:
    """`files` has every version of all that they sent. If not `identified`, `id` is a label."""

    id: str
    name: str = ""
    files: list[Submission] = field(default_factory=list)
    counted: Submission | None = None
    doubts: list[Doubt] = field(default_factory=list)
    identified: bool = True
    sender: Sender | None = None
    vouched_for: bool = False

    @property
    def latest_versions(self) -> list[Submission]:
        return _not_replaced(self.files)

    @property
    def choice(self) -> str:
        """Changes when there is something new to choose from, or older work is sent again."""
        newest = max(self.files, key=lambda file: (file.modified, file.name), default=None)
        return " ".join([newest.work if newest else "", *sorted({f.work for f in self.files})])

    @property
    def extras(self) -> list[Submission]:
        return [f for f in self.latest_versions if not f.is_attempt and f != self.counted]


def gather(
    submissions: Sequence[Submission],
    names: Mapping[str, str],
    enrolment: Enrolment,
    said: Mapping[int, str],
    picked: Sequence[int],
) -> list[Student]:
    """`said` gives owners by a file's first version, with "" for a file that is set aside.

    `picked` lists the versions that a person has chosen to count, with the latest choice last.
    """
    kept = [each for each in submissions if said.get(each.first) != ""]
    latest = _latest(kept)
    owners = Owners(latest, names, enrolment, {first: s for first, s in said.items() if s})
    owner_of = {file.first: owners.of(file) for file in latest}
    owned: dict[str, list[Submission]] = defaultdict(list)
    for file in kept:
        owned[owner_of[file.first]].append(file)
    ranks = {number: rank for rank, number in enumerate(picked, start=1)}
    students = {student: Student(student, name) for student, name in names.items()}
    for owner, files in owned.items():
        students[owner] = _student(owner, names.get(owner, ""), files, owners, ranks)
    return sorted(students.values(), key=lambda student: canonical(student.id))


def _latest(files: Sequence[Submission]) -> list[Submission]:
    by_age = sorted(files, key=lambda file: (file.last_seen, file.number))
    return list({file.first: file for file in by_age}.values())


def _not_replaced(files: Sequence[Submission]) -> list[Submission]:
    return [file for file in files if not any(map(file.is_replaced_by, files))]


def _student(
    owner: str, name: str, files: list[Submission], owners: Owners, ranks: Mapping[int, int]
) -> Student:
    latest = _not_replaced(files)
    # Never the better of two, or a student could send several and keep the best.
    current = max(latest, key=lambda f: (*_standing(f, owner), f.modified, f.last_seen, f.name))
    picked = max(files, key=lambda file: ranks.get(file.number, 0))
    counted = picked if picked.number in ranks else current
    current = next(file for file in _latest(files) if file.first == counted.first)
    doubts = [Doubt("whose", text) for text in owners.doubts(current) if not counted.unreadable]
    doubts += _other_files(counted, latest)
    if counted.other_assignment:
        doubts.append(Doubt("run", "this notebook is from another assignment"))
    if canonical(counted.claim).lstrip("0") == owner and counted.claim.isdigit():
        owner = counted.claim  # the roster has lost its leading zeros
    sender = owners.sender(current)
    return Student(
        owner,
        name or (sender.name if sender else ""),
        files,
        counted,
        [replace(doubt, about=f"{doubt.about} {counted.work}") for doubt in doubts],
        bool(owners.identified(current)),
        sender,
        owners.is_vouched_for(current),
    )


def _standing(file: Submission, owner: str) -> tuple[bool, ...]:
    own_id = canonical(file.claim).lstrip("0") == canonical(owner).lstrip("0")
    return not file.unreadable, file.is_attempt, own_id, canonical(owner) in canonical(file.name)


def _other_files(counted: Submission, latest: list[Submission]) -> Iterator[Doubt]:
    others = [
        file
        for file in latest
        if (file.work, file.ids) != (counted.work, counted.ids)
        or (file.arrived == counted.arrived and file.first != counted.first)
    ]
    # Whatever came after the notebook may be meant to replace it.
    rivals = [
        file
        for file in others
        if not file.unreadable
        or file.arrived > counted.arrived
        or (file.is_attempt and file.arrived == counted.arrived and not counted.unreadable)
    ]
    if rivals:
        fate = "cannot be read" if counted.unreadable else "was marked"
        text = f"{len(rivals) + 1} files came, and {counted.name} {fate}"
        yield Doubt("which", text, " ".join(sorted(file.work for file in rivals)))
