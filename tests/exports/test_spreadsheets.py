from datetime import datetime, time

import pytest

from tests.events import Event
from tests.exports.files import Files, csv_rows, open_day, workbook


def test_the_french_csv_is_as_french_excel_reads_it(mnemo):
    file = Files(Event(mnemo, open_day())).export("csv", language="fr")
    data = file.export_text.encode()
    assert data.startswith(b"\xef\xbb\xbfDate;D\xc3\xa9but;Fin;")
    assert data.count(b"\n") == data.count(b"\r\n") == 6
    headings, welcome, *_ = csv_rows(data, ";")
    assert dict(zip(headings, welcome, strict=True)) == {
        **dict.fromkeys(("Groupe", "Tour", "Animation", "Matériel", "Remarque"), ""),
        "Date": "2027-03-15",
        "Début": "09:00",
        "Fin": "09:15",
        "Séance": "Welcome",
        "Salle": "Great hall",
        "Effectif": "4",
        "Participants": "Łucja Żółć, Zoé d’Aubigné, Ελένη Παππά, Дмитрий Ёлкин",
        "Fuseau horaire": "Europe/Paris",
        "Édition": "1",
        "Décision": file.decision_id,
        "Vérifié le": file.checked_at,
    }


@pytest.mark.parametrize(
    ("name", "cell"),
    [("1-2", "'1-2"), ("2.10", "'2.10"), ("007", "'007"), ("3E2", "'3E2"), ("101", "101")],
)
def test_a_room_is_not_taken_for_a_date_or_another_number(mnemo, name, cell):
    event = Event(mnemo, open_day())
    event.change("hall", {"name": name})
    assert csv_rows(Files(event).data("csv"))[1][6] == cell


def test_no_cell_is_longer_than_excel_takes(mnemo):
    files = Files(Event(mnemo, open_day([f"{n:03} {'x' * 190}" for n in range(200)])))
    names = csv_rows(files.data("csv"))[1][10]
    assert 31_000 < len(names) < 32_767
    assert names.endswith(f"and {200 - names.count('x' * 190)} more")


def test_the_workbook_has_real_dates_and_a_row_for_each_place(mnemo):
    book = workbook(Files(Event(mnemo, open_day())).data("xlsx"))
    assert book.sheetnames == ["Timetable", "Participants", "About"]
    when = (datetime.fromisoformat("2027-03-15"), time(9), time(9, 15))
    assert list(book["Timetable"].values)[1][:4] == (*when, "Welcome")
    places = list(book["Participants"].values)[1:]
    assert len(places) == 12
    assert places[0] == ("Łucja Żółć", "Reds", *when, "Welcome", "Great hall", "p1")
