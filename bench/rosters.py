"""A sign-up form's answers, of any size, as CSV or XLSX."""

import csv
import io
import random
from datetime import UTC, datetime, timedelta

import xlsxwriter

TITLES = ["Bread, Butter and Jam", *(f"Workshop on subject {n}" for n in range(1, 20))]
_OPENING = datetime(2027, 3, 1, tzinfo=UTC)

Rows = list[list[str]]


def answers(people: int) -> Rows:
    """A form of 20 columns, with three ticked workshops for each fictional person."""
    draw = random.Random(people)
    rows = [["Timestamp", "Email", "First name", "Last name", "Which workshops?"]]
    rows[0] += [f"Question {n}" for n in range(15)]
    for n in range(people):
        sent = f"{_OPENING + timedelta(minutes=7 * n):%m/%d/%Y %H:%M:%S}"
        ticked = ", ".join(draw.sample(TITLES, 3))
        others = [f"Answer {draw.randrange(1000)} of some length" for _ in range(15)]
        rows.append([sent, f"person{n}@example.org", f"Zoé{n % 97}", f"Name{n}", ticked, *others])
    return rows


def as_csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def as_xlsx(rows: Rows) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return file.getvalue()
