"""Decisions in words, with who made each and when."""

from dataclasses import dataclass
from itertools import groupby

from estimand.classroom.marks import Decision, Mark, undone_actions
from estimand.classroom.storage import counted, shown, time_shown

from ._visit import Visit

AT_THE_DESK = "the desk"


@dataclass(frozen=True)
class Entry:
    action: int
    who: str
    at: str
    place: str
    lines: list[str]
    undone: bool


def history(visit: Visit, only: Mark | None = None) -> list[Entry]:
    """Newest first. An action that concerns several students is undone for all of them."""
    decisions, entries = visit.records.decisions, []
    undone = undone_actions(decisions)
    for action, group in groupby(reversed(decisions), lambda decision: decision.action):
        made = [each for each in group if each.kind != "undo"][::-1]
        if made and (not only or any(visit.records.concerns(d) == only.student.id for d in made)):
            lines = [describe(visit, each) for each in made]
            first = made[0]
            entries.append(
                Entry(action, first.who, time_shown(first.at), first.place, lines, action in undone)
            )
    return entries


def describe(visit: Visit, decision: Decision) -> str:
    mark = visit.marks.get(visit.records.concerns(decision) or "") if decision.student else None
    return f"{visit.called(mark) if mark else 'The class'}: {_words(visit, decision)}"


def _words(visit: Visit, decision: Decision) -> str:
    value, topic = decision.value, decision.topic
    if value is None:
        return f"cleared the {decision.kind}{f' for {topic}' * bool(topic)}."
    file = visit.records.submissions.get(decision.submission)
    name = visit.file_name(file) if file else ""
    match decision.kind:
        case "mark" if "ticks" in value:
            return f"ticked {', '.join(value['ticks']) or 'no item'} for {topic}."
        case "mark":
            return f"gave {shown(value['points'])} for {topic}."
        case "total":
            return f"set the total to {shown(value['points'])}."
        case "comments":
            return f"left {counted(len(value), 'comment')} on {topic}."
        case "days late":
            return f"counted {counted(value, 'day')} late."
        case "extension":
            return f"extended the deadline to {time_shown(value)}."
        case "owner" if not value["student"]:
            return f"set {name} aside."
        case "owner":
            return f"said that {name} is this student's."
        case "pick":
            return f"chose {name} to count."
        case "excused":
            return "excused the assignment."
        case "rubric":
            return f"made item {topic} worth {shown(value['worth'])}."
        case "late policy":
            penalty, most = shown(value["penalty"]), shown(value["most"])
            return f"set a late penalty of {penalty}% a day, up to {most}%."
        case "own rows":
            return f"kept {counted(len(value), 'row')} of their own in marks.csv."
    said = "" if visit.hidden else f" “{value}”"
    return {"accept": f"accepted the doubt{said}.", "hold": f"asked for a review{said}."}.get(
        decision.kind, f"set {topic or f'the {decision.kind}'}{said}."
    )
