"""CSV files as people save them, and as a spreadsheet can safely open them."""

import csv
import io
import locale
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ._versioned_json import ClassroomError
from ._words import name_words

NUMBER = re.compile(r"\+?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d\d?)?")
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=\s*[=+\-@])")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.'’ \xa0\u202f])\d{3}(\1\d{3})*")
# What Excel and the platforms write. The Latin code pages cannot be told apart in a short file, so
# of those there are only Western Europe's, and this machine's own.
_ENCODINGS = """ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp874 cp932 cp949 gb18030
big5hkscs cp1251 cp1252 cp1253 cp1255 cp1256"""
_LONGEST = 50_000_000
_GUARD = re.compile(r"(^|[;\t\r\n])'(?=\s*[=+\-@])")


def heading_key(heading: str) -> str:
    return "".join(name_words(heading))


@dataclass
class Table:
    """Every row of the file, just as it was, and which of them is the header."""

    path: Path
    rows: list[list[str]]
    header_at: int
    delimiter: str
    encoding: str
    newline: str

    @property
    def header(self) -> list[str]:
        return [heading.strip() for heading in self.rows[self.header_at]]

    def column(self, *names: str) -> int | None:
        """The first of these that is a heading."""
        keys = [heading_key(heading) for heading in self.header]
        for key in map(heading_key, names):
            if keys.count(key) > 1:
                raise ClassroomError(
                    f"{self.path} has two columns called {self.header[keys.index(key)]}."
                )
            if key in keys:
                return keys.index(key)
        return None

    def records(self) -> Iterator[tuple[int, list[str]]]:
        """Each row under the header that is not blank, trimmed and padded, with its place."""
        width = len(self.header)
        for at, row in enumerate(self.rows[self.header_at + 1 :], self.header_at + 1):
            cells = [_GUARD.sub(r"\1", cell.strip()) for cell in row]
            if any(cells[width:]):
                raise self.fault(at, "it has more cells than the header. Is a comma not in quotes?")
            if any(cells) and cells != self.header:
                yield at, (cells + [""] * width)[:width]

    def fault(self, at: int, cause: str) -> ClassroomError:
        return ClassroomError(f"{self.path}, row {at + 1}: {cause}")

    def student(self, at: int, text: str) -> str:
        if re.fullmatch(r"\d[.,]?\d*E\+\d+", text, re.IGNORECASE):
            raise self.fault(at, f"a spreadsheet has rounded an ID to {text}. Keep IDs as text.")
        if grouped := _GROUPED.fullmatch(text):
            return text.replace(grouped[1], "")
        # How spreadsheets keep leading zeros, and how they write a whole number.
        return re.sub(r"""^="(.*)"$|^'(\d+)$|^(\d+)[.,]0+$""", lambda m: m[m.lastindex or 0], text)

    def number(self, at: int, text: str) -> float:
        if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
            raise self.fault(
                at, f"the comma in {text} is ambiguous. Write it with a point, or none."
            )
        if not NUMBER.fullmatch(text):
            raise self.fault(at, f"{text!r} is not a mark. Write a number, such as 2 or 1.5.")
        return float(text.replace(",", "."))

    def for_upload(self, rows: Iterable[Sequence[str]]) -> bytes:
        """Rows in this file's style, as far as a platform takes it: UTF-8, and no tabs or bars."""
        text, delimiter = io.StringIO(), ";" if self.delimiter == ";" else ","
        csv.writer(text, delimiter=delimiter, lineterminator=self.newline).writerows(rows)
        return text.getvalue().encode("utf-8-sig" if self.encoding == "utf-8-sig" else "utf-8")


def read_table(
    path: Path, find_header: Callable[[list[list[str]]], int | None], wanted: str
) -> Table:
    import chardet  # which a student's installation lacks

    if path.stat().st_size > _LONGEST:
        raise ClassroomError(
            f"{path} is over {_LONGEST // 10**6} MB, so it is not a class's table."
        )
    content = path.read_bytes()
    encoding = chardet.detect(
        content,
        include_encodings=[*_ENCODINGS.split(), locale.getencoding()],
        max_bytes=_LONGEST,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise ClassroomError(f"{path} is not a text file. In Excel, save it as “CSV UTF-8”.")
    text = content.decode(encoding)
    found = []
    for delimiter in ",;\t|":
        padded = f'{delimiter} "' in text  # otherwise a space belongs to its cell, and stays
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=padded
        )
        try:
            rows = list(reader)
        except csv.Error as error:
            raise ClassroomError(f"{path}, line {reader.line_num}: {error}") from None
        if (at := find_header(rows)) is not None:
            found.append((len(rows[at]), rows, at, delimiter))
    if not found:
        raise ClassroomError(f"{path} has no header row with {wanted}.")
    _, rows, at, delimiter = max(found, key=lambda reading: reading[0])
    table = Table(path, rows, at, delimiter, encoding.lower(), "\r\n" if "\r\n" in text else "\n")
    if text.count('"') % 2 and any("\n" in cell for cell in rows[-1]):
        raise table.fault(len(rows) - 1, "a quotation mark is never closed.")
    return table


def header_with(*needed: Sequence[str]) -> Callable[[list[list[str]]], int | None]:
    """Finds the first row that has one of the headings in each of these groups."""
    groups = [set(map(heading_key, group)) for group in needed]

    def find(rows: list[list[str]]) -> int | None:
        keyed = (set(map(heading_key, row)) for row in rows[:50])
        return next((at for at, keys in enumerate(keyed) if all(keys & g for g in groups)), None)

    return find


def csv_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    """An apostrophe keeps any text from being taken for a formula. The BOM is for Excel."""
    text = io.StringIO()
    csv.writer(text).writerows([_FORMULA.sub(r"\1'", cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")
