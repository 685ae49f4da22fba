"""Dates and times as people and platforms write them."""

import re
import warnings
from datetime import datetime

from ._versioned_json import ClassroomError


def read_time(text: str) -> datetime:
    """A time on the course's own clock. A date alone means the last minute of that day.

    >>> read_time("Monday, 1 February 2027, 11:58 PM") < read_time("2027-02-01")
    True
    """
    from dateutil import parser  # which a student's installation may lack

    year_first = bool(re.match(r"\s*\d{4}\D", text))
    try:
        with warnings.catch_warnings(action="error"):
            # Whatever the text leaves open differs between these two readings.
            one = parser.parse(text, default=datetime(2000, 1, 1))
            other = parser.parse(text, default=datetime(2004, 3, 3, 23), dayfirst=not year_first)
    except (ValueError, OverflowError, Warning):
        raise ClassroomError(
            f"{text!r} is not a time in English. Write it as 2027-02-01 23:59."
        ) from None
    if one.date() != other.date():
        raise ClassroomError(f"{text!r} could be more than one day. Write it as 2027-02-01 23:59.")
    if one.tzinfo:
        raise ClassroomError(f"{text!r} has a time zone. Give every time on the course's clock.")
    return one if one == other else other.replace(minute=59)


def time_shown(time: datetime | str) -> str:
    return str(time).replace("T", " ")[:16]
