"""Decides whose each file is: by a person's word, then by its name, then by the ID inside it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from ._ids import canonical
from ._roster import Roster
from ._senders import Sender, senders_of
from ._submission import Submission

# What a platform's gradebook says of each sender, by label: their ID, "" if it gives none, or None
# if it has no such person.
Enrolment = Mapping[str, str | None]


class Owners:
    """`said` holds what people have decided, by a file's first version."""

    def __init__(
        self,
        files: Sequence[Submission],
        names: Mapping[str, str],
        enrolment: Enrolment,
        said: Mapping[int, str],
    ) -> None:
        self._listed, self._enrolment = bool(names), enrolment
        self.senders = senders_of((file.name, canonical(file.claim)) for file in files)
        self._namesakes = Counter(sender.name for sender in set(self.senders.values()))
        heard = [*(file.claim for file in files), *said.values(), *enrolment.values()]
        self._spelt = {canonical(student): student for student in heard if student}
        self._known = Roster(names or dict.fromkeys(self._spelt.values(), ""))
        self._said = self._extended(files, said)
        self._named = self._named_from_outside(files)
        self._claims: dict[Sender, set[str]] = defaultdict(set)
        self._rivals: dict[tuple[str, bool], set[Sender]] = defaultdict(set)
        for file in files:
            if (sender := self.senders.get(file.name)) and (owner := self._apparent(file)):
                self._claims[sender].add(owner)
                self._rivals[owner, bool(sender.name)].add(sender)
        self._labels = _labels(files)
        self._beside = self._places_of_notebooks(files)
        self._twins: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        for file in files:
            if file.typed and not file.unreadable:
                self._twins[file.name, file.typed][self.of(file)] = file.claim

    def of(self, file: Submission) -> str:
        """A student's ID, or else a label made from the file's name."""
        return self.identified(file) or self._label(file)

    def identified(self, file: Submission) -> str:
        sender = self.senders.get(file.name)
        if not sender or file.first in self._said or file.first in self._named:
            return self._apparent(file)
        # All that one sender sent belongs together, and two senders are two people.
        claims = {self._apparent(file)} if file.claim else self._claims[sender]
        owner = next(iter(claims)) if len(claims) == 1 else ""
        return owner if len(self._rivals[owner, bool(sender.name)]) == 1 else ""

    def sender(self, file: Submission) -> Sender | None:
        """The platform's name for the file's owner, unless it seems to be someone else's."""
        sender = self.senders.get(file.name)
        stranger = self._named.get(file.first, self.of(file)) != self.of(file)
        return None if not sender or stranger or self._mismatch(file) else sender

    def is_vouched_for(self, file: Submission) -> bool:
        """Whether a roster or gradebook shows that the sender is one person, and not a group."""
        sender = self.sender(file)
        return bool(sender and (file.first in self._named or sender.label in self._enrolment))

    def doubts(self, file: Submission) -> Iterator[str]:
        if file.first in self._said:
            return
        owner, claim = self.of(file), self._student(file.claim)
        if not claim:
            yield f"{file.name} has no ID" + ", so its numbers are unknown" * (
                not self.identified(file)
            )
        elif claim != owner:
            whose = "someone else's" if claim in self._known.names else "not on the roster"
            whose = whose if self._listed or not self.identified(file) else "not its sender's"
            yield f"{file.name} has the ID {file.claim}, which is {whose}"
        elif self._listed and claim not in self._known.names:
            yield f"the ID {file.claim} is not on the roster"
        elif mismatch := self._mismatch(file):
            yield mismatch
        elif (sender := self.senders.get(file.name)) and len(self._claims[sender]) > 1:
            yield f"the sender of {file.name} sent another student's notebook too"
        elif canonical(file.worked_as) != canonical(claim) and not (
            self._listed or file.first in self._named
        ):
            yield f"the same work came before with the ID {file.worked_as}"
        elif twins := [
            i for o, i in self._twins[file.name, file.typed].items() if o != owner and i
        ]:
            yield f"{file.name} has also come, with the same work, under the ID {twins[0]}"
        if len(file.ids) > 1:
            yield f"{len(file.ids)} different IDs are typed in it, and the last was used"

    def _mismatch(self, file: Submission) -> str:
        if not (sender := self.senders.get(file.name)) or not sender.name:
            return ""
        if (enrolled := self._enrolment.get(sender.label, "")) is None:
            return f"it came from {sender.name}, who is not this student in the gradebook"
        name = self._known.names.get(self.of(file), "")
        # Moodle's blind marking gives everybody one name.
        blind = sender.name == "Participant" or self._namesakes[sender.name] > 2
        if name and not (enrolled or blind or sender.resembles(name)):
            return f"it came from {sender.name}, and the ID {file.claim} is {name}'s"
        return ""

    def _student(self, typed: str) -> str:
        return self._known.ids.get(typed) or self._spelt.get(canonical(typed), "")

    def _apparent(self, file: Submission) -> str:
        named = self._named.get(file.first)
        return self._student(self._said.get(file.first) or named or file.claim)

    def _label(self, file: Submission) -> str:
        if sender := self.senders.get(file.name):
            return sender.label
        beside = file.unreadable and (
            self._beside.get(_stem(file)) or self._beside.get(_folder(file))
        )
        return beside or self._labels[_stem(file)]

    def _places_of_notebooks(self, files: Sequence[Submission]) -> dict[str, str]:
        """A photo goes with the notebook of its name, or of its folder if each student has one."""
        notebooks = [(file, self.of(file)) for file in files if not file.unreadable]
        in_folder = defaultdict(set)
        for file, owner in notebooks:
            in_folder[_folder(file)].add(owner)
        own = {folder: found.pop() for folder, found in in_folder.items() if len(found) == 1}
        return (own if len(own) > 1 else {}) | {_stem(file): owner for file, owner in notebooks}

    def _extended(self, files: Sequence[Submission], said: Mapping[int, str]) -> dict[int, str]:
        """A word on one file holds for others from the same place with the same ID inside."""
        alike = {
            file.first: (origin, canonical(file.claim))
            for file in files
            if (origin := self.senders.get(file.name) or (file.claim and file.path))
        }
        settled = {alike[first]: student for first, student in said.items() if first in alike}
        return {first: settled[key] for first, key in alike.items() if key in settled} | {**said}

    def _named_from_outside(self, files: Sequence[Submission]) -> dict[int, str]:
        by_name = {f.first: self._known.named_by(f.name, self.senders.get(f.name)) for f in files}
        shared = Counter(n for n, _ in {(by_name[f.first], canonical(f.claim)) for f in files})
        named = {}
        for file in files:
            sender, student = self.senders.get(file.name), by_name[file.first]
            # A file's name overrules the ID inside it only with a roster, or one student could
            # type a word from classmates' file names. Nor does a word that many share, as a year.
            agrees = not file.claim or student == self._student(file.claim)
            if sender and (enrolled := self._enrolment.get(sender.label)):
                named[file.first] = self._student(enrolled)
            elif student and (agrees or (self._listed and shared[student] <= 2)):
                named[file.first] = student
        return named


def _labels(files: Sequence[Submission]) -> dict[str, str]:
    """Names that differ only in case or spaces would be one ID, so the later ones are numbered."""
    labels, times = {}, Counter[str]()
    for stem in dict.fromkeys(map(_stem, sorted(files, key=lambda file: file.first))):
        times[canonical(stem)] += 1
        labels[stem] = stem if times[canonical(stem)] == 1 else f"{stem} #{times[canonical(stem)]}"
    return labels


def _folder(file: Submission) -> str:
    return f"{PurePosixPath(file.name).parent}/"


def _stem(file: Submission) -> str:
    return str(PurePosixPath(re.sub(r"(?i)(?<=\.zip)/.*", "", file.name)).with_suffix(""))
