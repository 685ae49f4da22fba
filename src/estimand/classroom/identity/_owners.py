"""Decides whose each file is, and which one counts."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from estimand.classroom.storage import name_words

from ._entry import Entry
from ._ids import canonical
from ._roster import Roster
from ._submissions import Sender, sender_of


@dataclass
class Student:
    """`entry` is the file that counts, if any. Each doubt completes the sentence "Check: ..."."""

    id: str
    name: str = ""
    entry: Entry | None = None
    doubts: list[str] = field(default_factory=list)

    @property
    def sender(self) -> Sender | None:
        return sender_of(self.entry.name) if self.entry else None


def gather(entries: list[Entry], names: dict[str, str] | None) -> list[Student]:
    typed = {canonical(entry.ids[-1]): entry.ids[-1] for entry in entries if entry.ids}
    known = Roster(names or dict.fromkeys(typed.values(), ""))

    def claimed(entry: Entry) -> str | None:
        if not entry.ids:
            return None
        return known.ids.get(entry.ids[-1]) or typed[canonical(entry.ids[-1])]

    # All that one sender sent belongs together, whatever is typed inside it.
    bundles: dict[Sender | int, list[Entry]] = defaultdict(list)
    # But a class's own naming rule, such as stats_101_1_ana, can look like a single sender's.
    ids = Counter(
        sender for sender, _ in {(sender_of(e.name), claimed(e)) for e in entries if e.ids}
    )
    for at, entry in enumerate(entries):
        sender = sender_of(entry.name)
        bundles[sender if sender and ids[sender] < 3 else at].append(entry)
    owners = {}
    for origin, files in bundles.items():
        files.sort(key=lambda entry: (bool(entry.ids), entry.modified, entry.name))
        owners[origin] = known.named_by(files[-1].name), claimed(files[-1])
    # A file's name overrules the ID inside it only with a roster, or one student could type a word
    # from classmates' file names. Nor does a word that many files share, such as a year.
    claims = Counter(named for named, _ in set(owners.values()))
    for origin, (named, claim) in owners.items():
        if claim and named != claim and (not names or claims[named] > 2):
            owners[origin] = None, claim
    senders = Counter(n or c for origin, (n, c) in owners.items() if isinstance(origin, Sender))
    owned: dict[str, list[Entry]] = defaultdict(list)
    for origin, (named, claim) in owners.items():
        # Two senders are two people, even if they typed one ID.
        disputed = isinstance(origin, Sender) and senders[claim] > 1
        files = bundles[origin]
        owned[named or (None if disputed else claim) or _label(files[-1])] += files

    students = {student: Student(student, name) for student, name in (names or {}).items()}
    for owner, files in owned.items():
        student = students.setdefault(owner, Student(owner))
        # A PDF sent along with a notebook is not a second attempt.
        files = [e for e in files if not e.unreadable or e.name.endswith(".ipynb")] or files
        student.entry = entry = max(
            reversed(files),  # in a tie, the one that came last
            key=lambda e: (not e.unreadable, known.named_by(e.name) == owner, e.modified, e.name),
        )
        if not student.name and student.sender:
            student.name = student.sender.name
        if entry.unreadable:
            continue
        if len(files) > 1:
            student.doubts.append(f"{len(files)} files came, and {entry.name} was marked")
        student.doubts += _doubts(entry, owner, claimed(entry), known, bool(names))
        if claimed(entry) == owner and len(entry.ids[-1]) > len(owner) and entry.ids[-1].isdigit():
            student.id = entry.ids[-1]  # the roster has lost its leading zeros
    return sorted(students.values(), key=lambda student: canonical(student.id))


def _label(entry: Entry) -> str:
    if sender := sender_of(entry.name):
        return "-".join([*name_words(sender.name), sender.platform, sender.number])
    return str(PurePosixPath(entry.name).with_suffix(""))


def _doubts(entry: Entry, owner: str, claim: str | None, known: Roster, listed: bool) -> list[str]:
    doubts = ["this notebook is from another assignment"] * entry.other_assignment
    if entry.failure:
        return doubts
    if claim is None:
        guess = "" if entry.numbers_for == owner else ", so its numbers are unknown"
        doubts.append(f"{entry.name} has no ID{guess}")
    elif claim != owner:
        whose = "someone else's" if claim in known.names else "not on the roster"
        doubts.append(f"{entry.name} has the ID {entry.ids[-1]}, which is {whose}")
    elif listed and claim not in known.names:
        doubts.append(f"the ID {entry.ids[-1]} is not on the roster")
    if len(entry.ids) > 1:
        doubts.append(f"{len(entry.ids)} different IDs are typed in it, and the last was used")
    return doubts
